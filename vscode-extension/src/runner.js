// Takes one task through the server, and shows how it goes.

const path = require("node:path");
const vscode = require("vscode");

const { Client, ServerDown } = require("./client");
const { openDataFile } = require("./data-file");
const { WorkspaceSession } = require("./session");
const { Transcript } = require("./transcript");

const NAME = "SLM Code Interpreter";
const SETTINGS = "slmCodeInterpreter";
const START_ADVICE = 'Start one in a terminal with "slm-interpreter serve".';

class Runner {
  #context;
  #channel = vscode.window.createOutputChannel(NAME);
  #transcript = new Transcript((text) => this.#channel.append(text));
  #lastRun = Promise.resolve();

  constructor(context) {
    this.#context = context;
    context.subscriptions.push(this.#channel);
  }

  /** Runs take turns, so that their output is not mixed. Gives the result, if there is one. */
  async run(task) {
    const options = { location: vscode.ProgressLocation.Notification, title: NAME, cancellable: true };
    const run = this.#lastRun.then(() =>
      vscode.window.withProgress(options, (_, token) => this.#turn(task, token)),
    );
    this.#lastRun = run.catch(() => {});
    try {
      return await run;
    } catch (error) {
      this.#transcript.line(error.message);
      return (await this.#remedy(error)) ? this.run(task) : undefined;
    }
  }

  async #turn(task, token) {
    this.#channel.show(true);
    this.#transcript.begin(task);
    const url = settings().get("serverUrl");
    const client = new Client(url, await this.#context.secrets.get(url));
    const session = await WorkspaceSession.open(client, this.#context.workspaceState);
    const cancel = () => client.cancel(session.id).catch(() => {});
    const listener = token.onCancellationRequested(cancel);
    try {
      if (settings().get("uploadOpenFile")) await this.#uploadOpenFile(session);
      if (token.isCancellationRequested) return this.#transcript.line("Cancelled.");
      const events = await client.begin(session.id, task);
      if (token.isCancellationRequested) cancel(); // The first may have come before the turn.
      let result;
      for await (const event of events) {
        this.#transcript.event(event);
        result = event.answer ?? event.execution;
      }
      await this.#showFiles(session, result);
      return result;
    } finally {
      listener.dispose();
    }
  }

  async #uploadOpenFile(session) {
    let file;
    try {
      file = await openDataFile();
      const upload = file && (await session.uploadIfChanged(file));
      if (upload) this.#transcript.upload(upload);
    } catch (error) {
      // The task may have nothing to do with that file.
      this.#transcript.line(`Warning: ${file?.name ?? "the open file"} was not loaded. ${error.message}`);
    }
  }

  async #showFiles({ client, id }, { images, files }) {
    for (const name of [...images, ...files]) {
      this.#transcript.line(`Saved ${name}: ${client.fileUrl(id, name)}`);
    }
    const folder = this.#context.storageUri ?? this.#context.globalStorageUri;
    for (const name of images) {
      const copy = vscode.Uri.joinPath(folder, path.win32.basename(id), path.win32.basename(name));
      await vscode.workspace.fs.writeFile(copy, await client.download(id, name));
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true, preview: false };
      await vscode.commands.executeCommand("vscode.open", copy, place);
    }
  }

  /** Says what went wrong. True if the user wants another try. */
  async #remedy(error) {
    if (error.status === 401) return this.#askForKey(error.message);
    if (!(error instanceof ServerDown)) {
      vscode.window.showErrorMessage(plainText(error.message));
      return false;
    }
    this.#transcript.line(START_ADVICE);
    const message = plainText(`${error.message} ${START_ADVICE}`);
    const choice = await vscode.window.showErrorMessage(message, "Try Again", "Change Address");
    if (choice === "Change Address") {
      vscode.commands.executeCommand("workbench.action.openSettings", `${SETTINGS}.serverUrl`);
    }
    return choice === "Try Again";
  }

  async #askForKey(reason) {
    const url = settings().get("serverUrl");
    const key = await vscode.window.showInputBox({
      title: `Key for ${url}`,
      prompt: plainText(reason),
      password: true,
      ignoreFocusOut: true,
      validateInput: (text) => (/^[\w-]*$/.test(text.trim()) ? undefined : "That is not a key."),
    });
    if (key) await this.#context.secrets.store(url, key.trim());
    return Boolean(key);
  }
}

function settings() {
  return vscode.workspace.getConfiguration(SETTINGS);
}

/** A notification would make [text](command:...) a link that runs a command. */
function plainText(text) {
  return text.replaceAll("](", "] (");
}

module.exports = { Runner };
