// The panel of a session's files.

import { call } from "./api.js";
import { byId, confirmDeletion, el, fill, icon, iconButton, notice, showSize } from "./dom.js";

const MAX_LISTED = 500;

let drawn;

export function showFiles(session) {
  const { files } = session;
  const names = new Set(files.map(({ path }) => path));
  for (const node of session.busy ? [] : byId("timeline").querySelectorAll("[data-file]")) {
    node.inert = !names.has(node.dataset.file);
  }
  const state = JSON.stringify([session.id, files]);
  if (state === drawn) return;
  drawn = state;
  const item = ({ path, size }, at) =>
    el(
      "li",
      el("a", { href: session.fileUrl(path), download: "" }, icon("download"), el("span", path)),
      el("small", showSize(size)),
      iconButton("trash", `Delete ${path}`, () => deleteFile(session, path, at)),
    );
  const more = files.length - MAX_LISTED;
  byId("file-count").textContent = files.length || "";
  fill(
    byId("file-list"),
    files.slice(0, MAX_LISTED).map(item),
    more > 0 && el("li.status", `And ${more.toLocaleString()} more.`),
    files.length === 0 && el("li.status", "Uploads, charts and files that code makes are kept here."),
  );
}

async function deleteFile(session, path, at) {
  if (!(await confirmDeletion(`Delete ${path}?`, "Any table read from it goes too."))) return;
  const failure = await call("DELETE", session.fileUrl(path)).catch((error) => error.status !== 404 && error);
  fill(byId("file-problem"), failure && notice("error", failure.message));
  await session.refresh();
  const buttons = [...byId("files").querySelectorAll("button")]; // The first one closes the panel.
  (buttons[at + 1] ?? buttons.at(-1)).focus();
}
