// A block of code, which can be copied, or edited and run again.

import { el, fill, icon, quietButton, toast } from "./dom.js";

const KEYWORDS = `and as assert async await break class const continue def del elif else except
  finally for from function if import in is lambda let not or pass raise return try while with
  yield None True False`.split(/\s+/);
const TOKENS = new RegExp(
  [
    /(?<comment>#.*)/.source,
    /(?<string>"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/.source,
    /(?<number>\b\d[\d_.]*)/.source,
    `(?<keyword>\\b(?:${KEYWORDS.join("|")})\\b)`,
    /(?<call>\b\w+(?=\())/.source,
  ].join("|"),
  "g",
);
const MAX_HIGHLIGHTED = 20_000;
const MAX_OPEN_LINES = 14;

export function highlighted(code) {
  const pieces = [];
  let end = 0;
  for (const match of code.slice(0, MAX_HIGHLIGHTED).matchAll(TOKENS)) {
    const kind = Object.keys(match.groups).find((name) => match.groups[name]);
    pieces.push(code.slice(end, match.index), el(`span.${kind}`, match[0]));
    end = match.index + match[0].length;
  }
  return el("pre", el("code", pieces, code.slice(end)));
}

/** With `onRun`, the code is finished and may be edited. `more` folds away with it. */
export function codeBlock(code, label, { onRun, more, open } = {}) {
  open ??= !onRun || code.split("\n").length <= MAX_OPEN_LINES;
  const details = el("details", { open }, el("summary", label), highlighted(code), more);
  const editButton = quietButton("edit", "Edit", () => edit().catch(toast));
  const shown = [details, onRun && el("div.actions", navigator.clipboard && copyButton(code), editButton)];
  const block = el("div.code", shown);
  let draft;

  /** Esc keeps the edit for later, and only Cancel drops it. */
  function leave() {
    editButton.lastChild.data = draft && draft.text() !== code ? "Go on editing" : "Edit";
    fill(block, shown);
    editButton.focus({ preventScroll: true }); // A run's result comes at the end of the page.
  }

  async function edit() {
    const { editor } = await import("./editor.js");
    const drop = () => ((draft = null), leave());
    const run = async () => (await onRun(draft.text())) && drop();
    draft ??= editor(code, { onRun: run, onLeave: leave });
    const row = [
      el("small.wide", "Tab indents. Esc leaves, and keeps your edit."),
      el("button.quiet", { onclick: drop }, "Cancel"),
      el("button.primary", { onclick: run, title: "Ctrl+Enter" }, icon("run"), "Run"),
    ];
    fill(block, draft.node, el("div.row", row));
    draft.focus();
  }

  return block;
}

function copyButton(code) {
  const button = quietButton("copy", "Copy", async () => {
    await navigator.clipboard.writeText(code);
    button.lastChild.data = "Copied";
    setTimeout(() => (button.lastChild.data = "Copy"), 1500);
  });
  return button;
}
