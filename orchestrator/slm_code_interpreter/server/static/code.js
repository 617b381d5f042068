// A block of code, which can be copied, or edited and run again.

import { el, fill, fitHeight, icon, quietButton } from "./dom.js";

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

/** With `onRun`, the code is finished and may be edited. */
export function codeBlock(code, label, onRun) {
  const block = el("div.code");
  const actions = () => [navigator.clipboard && copyButton(code), editButton];
  const editButton = quietButton("edit", "Edit", edit);

  function show() {
    const open = !onRun || code.split("\n").length <= MAX_OPEN_LINES;
    const details = el("details", { open }, el("summary", label), highlighted(code));
    fill(block, details, onRun && el("div.actions", actions()));
  }

  function edit() {
    // A question's result is its `answer`, but plain code shows only its last expression.
    const hidesAnswer = /^answer\s*=/m.test(code) && !/^answer\s*$/m.test(code);
    const editor = el("textarea", {
      value: hidesAnswer ? `${code.trimEnd()}\nanswer` : code,
      rows: 1,
      ariaLabel: "Code",
      spellcheck: false,
      autocapitalize: "off",
      oninput: () => fitHeight(editor),
      onkeydown(event) {
        if (event.key === "Escape") leave();
        else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) run();
        else return;
        event.stopPropagation();
      },
    });
    const leave = () => (show(), editButton.focus());
    const run = async () => (await onRun(editor.value)) && show();
    const buttons = [
      el("button.quiet", { onclick: leave }, "Cancel"),
      el("button.primary", { onclick: run, title: "Ctrl+Enter" }, icon("run"), "Run"),
    ];
    fill(block, editor, el("div.row", buttons));
    fitHeight(editor);
    editor.focus();
  }

  show();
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
