// The code editor. It is loaded when it is first wanted.

import { el } from "./dom.js";
import * as cm from "./vendor/codemirror.js";

const { tags } = cm;
const COLOURS = cm.HighlightStyle.define([
  { tag: tags.comment, color: "var(--soft)" },
  { tag: tags.string, color: "var(--string)" },
  { tag: tags.number, color: "var(--number)" },
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: "var(--call)" },
]);
const LOOK = cm.EditorView.theme({
  "&": { maxHeight: "60dvh" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "var(--mono)" },
  "& .cm-content.cm-lineWrapping": { padding: "0.75rem 0", caretColor: "var(--text)" },
  "& .cm-scroller .cm-gutters": { paddingLeft: "0.4rem", border: "0", background: "none", color: "var(--soft)" },
});

export function editor(code, { onRun, onLeave }) {
  const node = el("div.editor");
  const key = (name, action) => ({ key: name, run: () => (action(), true), stopPropagation: true });
  const keys = [key("Mod-Enter", onRun), key("Ctrl-Enter", onRun), key("Escape", onLeave)];
  const view = new cm.EditorView({
    doc: code,
    // In a shadow root, its styles need no <style> element, which our content policy forbids.
    parent: node.attachShadow({ mode: "open" }),
    extensions: [
      cm.keymap.of([...keys, cm.indentWithTab, ...cm.defaultKeymap, ...cm.historyKeymap]),
      cm.EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
      cm.EditorView.lineWrapping,
      cm.bracketMatching(),
      cm.history(),
      cm.indentOnInput(),
      cm.indentUnit.of("    "),
      cm.lineNumbers(),
      cm.pythonLanguage,
      cm.syntaxHighlighting(COLOURS),
      LOOK,
    ],
  });
  return { node, text: () => view.state.doc.toString(), focus: () => view.focus() };
}
