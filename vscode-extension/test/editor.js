// Stands in for VS Code: the extension runs unchanged, and this records what a user would see.

const Module = require("node:module");

const manifest = require("../package.json");

const vscode = { window: {}, workspace: {}, commands: {} };
const load = Module._load;
Module._load = (name, ...rest) => (name === "vscode" ? vscode : load(name, ...rest));
const { activate } = require(`../${manifest.main}`);

const uri = (path) => ({ path, toString: () => path });

class Editor {
  output = "";
  messages = [];
  replies = []; // To input boxes and buttons, in order.
  opened = [];
  files = new Map();
  documents = [];
  onOutput = () => {};
  cancel = () => {};
  #commands = new Map();
  #group = { tabs: [] };

  constructor(serverUrl, { state = new Map(), secrets = new Map() } = {}) {
    this.settings = { serverUrl, uploadOpenFile: true };
    this.state = state;
    this.#standIn();
    activate({
      subscriptions: [],
      storageUri: uri("/storage"),
      workspaceState: { get: (key) => state.get(key), update: (key, to) => state.set(key, to) },
      secrets: { get: (key) => secrets.get(key), store: (key, to) => secrets.set(key, to) },
    });
  }

  open(path, text) {
    this.files.set(path, Buffer.from(text));
    this.#group.tabs.push((this.#group.activeTab = { input: { uri: uri(path) } }));
  }

  edit(path, text) {
    this.documents.push({ uri: uri(path), isDirty: true, getText: () => text });
  }

  ask(instruction, ...replies) {
    this.replies = [instruction, ...replies];
    return this.#command("Ask Agent to Write & Run...");
  }

  execute(text, languageId = "python", ...replies) {
    this.replies = replies;
    vscode.window.activeTextEditor = {
      selection: { start: { line: 0, character: 0 } },
      document: { languageId, getText: () => text, lineAt: () => ({ text }) },
    };
    return this.#command("Execute Selected Prompt / Code");
  }

  /** Runs a command by its title in the palette, and gives the output that it added. */
  async #command(name) {
    const { commands } = manifest.contributes;
    const { command } = commands.find(({ title }) => title === `SLM Code Interpreter: ${name}`);
    this.output = "";
    await this.#commands.get(command)();
    return this.output;
  }

  #standIn() {
    const show = async (message) => this.messages.push(message) && this.replies.shift();
    const append = (text) => {
      this.output += text;
      this.onOutput();
    };
    Object.assign(vscode, {
      ProgressLocation: {},
      ViewColumn: {},
      Uri: { joinPath: (base, ...parts) => uri([base, ...parts].join("/")) },
    });
    Object.assign(vscode.commands, {
      registerCommand: (name, command) => this.#commands.set(name, command),
      executeCommand: (_, target) => this.opened.push(`${target}`),
    });
    Object.assign(vscode.window, {
      tabGroups: { all: [this.#group], activeTabGroup: this.#group },
      createOutputChannel: (name) => (this.channel = { name, append, show() {} }),
      showInputBox: async () => this.replies.shift(),
      showInformationMessage: show,
      showWarningMessage: show,
      showErrorMessage: show,
      withProgress: (_, work) => work({}, this.#cancellation()),
    });
    Object.assign(vscode.workspace, {
      textDocuments: this.documents,
      getConfiguration: () => ({ get: (name) => this.settings[name] }),
      fs: {
        stat: async ({ path }) => ({ mtime: 0, size: this.files.get(path).length }),
        readFile: async ({ path }) => this.files.get(path),
        writeFile: async ({ path }, bytes) => this.files.set(path, Buffer.from(bytes)),
      },
    });
  }

  #cancellation() {
    const token = {
      onCancellationRequested: (listener) => {
        this.cancel = () => (token.isCancellationRequested = true) && listener();
        return { dispose() {} };
      },
    };
    return token;
  }
}

module.exports = { Editor };
