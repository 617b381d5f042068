// Finds the data file that the user has open.

const { createHash } = require("node:crypto");
const path = require("node:path");
const vscode = require("vscode");

const TABLE = /\.(csv|tsv|xlsx?|xlsm|xlsb|ods|parquet|jsonl|ndjson)$/i;
// Most JSON in an editor is configuration, so it counts only while it has the focus.
const JSON_FILE = /\.json$/i;

/** The focused one, else one that is visible, else the last among the tabs. */
async function openDataFile() {
  const { all: groups, activeTabGroup } = vscode.window.tabGroups;
  const focused = activeTabGroup.activeTab;
  const tabs = [
    focused,
    ...groups.map((group) => group.activeTab),
    ...groups.flatMap((group) => group.tabs).reverse(),
  ];
  const uri = tabs.find((tab) => {
    const name = tab?.input?.uri?.path ?? "";
    return TABLE.test(name) || (tab === focused && JSON_FILE.test(name));
  })?.input.uri;
  return uri && describe(uri);
}

async function describe(uri) {
  const name = path.posix.basename(uri.path);
  const unsaved = vscode.workspace.textDocuments.find(
    (document) => document.isDirty && `${document.uri}` === `${uri}`,
  );
  if (unsaved) {
    const bytes = Buffer.from(unsaved.getText());
    return { name, version: createHash("sha256").update(bytes).digest("hex"), read: () => bytes };
  }
  const { mtime, size } = await vscode.workspace.fs.stat(uri);
  return { name, version: `${uri} ${mtime} ${size}`, read: () => vscode.workspace.fs.readFile(uri) };
}

module.exports = { openDataFile };
