// The two commands.

const vscode = require("vscode");

const { Runner } = require("./runner");
const { taskFor } = require("./selection");

function activate(context) {
  const runner = new Runner(context);
  const commands = { executeSelection, ask };
  for (const [name, command] of Object.entries(commands)) {
    context.subscriptions.push(
      vscode.commands.registerCommand(`slmCodeInterpreter.${name}`, () => command(runner)),
    );
  }
}

async function executeSelection(runner) {
  const editor = vscode.window.activeTextEditor;
  const task = editor && taskFor(selectedText(editor), editor.document.languageId);
  if (!task?.code && !task?.instruction) {
    vscode.window.showInformationMessage("Select a prompt or some code first.");
    return;
  }
  const result = await runner.run(task);
  if (task.language === "python" && result?.status === "error") {
    await offerRepair(runner, task.code, result.error);
  }
}

/** With no selection, the cursor's line. */
function selectedText({ document, selection }) {
  if (selection.isEmpty) return document.lineAt(selection.active.line).text;
  // A block that is selected from its first word would lose that one line's indent.
  const before = document.lineAt(selection.start.line).text.slice(0, selection.start.character);
  return (before.trim() ? "" : before) + document.getText(selection);
}

async function offerRepair(runner, code, error) {
  if (await vscode.window.showWarningMessage("The code failed.", "Ask the Model to Fix It")) {
    await runner.run({ instruction: `Fix this code and run it.\n${code}\nIt failed:\n${error}` });
  }
}

async function ask(runner) {
  const instruction = await vscode.window.showInputBox({
    title: "SLM Code Interpreter",
    prompt: "What should the code work out or draw?",
    ignoreFocusOut: true,
  });
  if (instruction?.trim()) await runner.run({ instruction });
}

module.exports = { activate };
