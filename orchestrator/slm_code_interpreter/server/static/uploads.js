// Shows how a file was read, and lets a person correct the reading.

import { count, el, fill, icon, notice, showSize } from "./dom.js";
import { meaningsForm } from "./meanings.js";
import { table } from "./values.js";

const SHEET_OVERRIDES = [
  { name: "header_row", label: "Header row (0 for none)", type: "number" },
  { name: "decimal", label: "Decimal mark", choices: { "1.5": ".", "1,5": "," } },
  { name: "day_first", label: "Day first", choices: { "Yes: 31/12": true, "No: 12/31": false } },
  { name: "year_first", label: "Year first", choices: { "Yes: 99/12/31": true, "No: 31/12/99": false } },
];
const FILE_OVERRIDES = [
  ...SHEET_OVERRIDES,
  { name: "separator", label: "Separator" },
  { name: "encoding", label: "Encoding" },
  { name: "sheet", label: "Read only this sheet" },
];

function heading(symbol, name, detail) {
  return el("header", el("span.tile", icon(symbol)), el("div", el("h2", name), detail));
}

export function sendingCard(file) {
  const bar = el("progress", { value: 0, ariaLabel: `Sending ${file.name}` });
  const detail = el("p", "Sending");
  return {
    node: el("article.upload", heading("file", file.name, detail), bar),
    onProgress(fraction) {
      bar.value = fraction;
      if (fraction < 1) return;
      bar.removeAttribute("value");
      detail.textContent = "Reading";
    },
  };
}

/** Rows come from the sandbox, so they are fetched only if `fresh`, or when a person asks. */
export function uploadCard(upload, session, fresh) {
  const kind = upload.tables.length > 0 ? "table" : "file";
  const about = upload.preview || (kind === "file" && "kept as a file, with no table");
  const text = upload.text_variable && [" · its text is ", el("code", upload.text_variable)];
  const detail = el("p", showSize(upload.size), about && ` · ${about}`, text);
  return el(
    "article.upload",
    heading(kind, upload.name, detail),
    upload.tables.map((one, at) => [
      tableSection(one, session, fresh && at === 0),
      meaningsForm(one, session),
      one.sheet && sheetOverrides(upload, one.sheet, session),
    ]),
    fileOverrides(upload, session),
  );
}

function tableSection({ variable, sheet, rows, columns, notes }, session, open) {
  const preview = el("div");
  async function load({ target }) {
    if (!target.open) return;
    fill(preview, el("p.status", el("span.spinner"), "Loading the first rows"));
    try {
      fill(preview, table(await session.preview(variable)));
    } catch (error) {
      fill(preview, notice("warning", error.message));
    }
  }
  const shape = `${count(rows, "row")}, ${count(columns.length, "column")}`;
  const summary = el(
    "summary",
    sheet && el("strong", sheet),
    el("span", shape),
    el("code", { title: "Its name in code" }, variable),
    el("span.columns", columns.join(", ")),
  );
  return el(
    "section",
    el("details", { open, ontoggle: load }, summary, preview),
    notes.map((note) => notice("info", note)),
  );
}

function sheetOverrides({ name, read }, sheet, session) {
  return overridesForm(`Change how ${sheet} is read`, SHEET_OVERRIDES, read.sheets?.[sheet] ?? {}, (own) =>
    session.readAgain(name, { ...read, sheets: { ...read.sheets, [sheet]: own } }),
  );
}

function fileOverrides({ name, read, tables }, session) {
  const title = tables.length > 1 ? "Change how the whole file is read" : "Change how it is read";
  return overridesForm(title, FILE_OVERRIDES, read, (chosen) => {
    // A new header row joins stacked tables, so the names in `sheets` may no longer exist.
    const sheets = chosen.header_row === read.header_row ? read.sheets : null;
    return session.readAgain(name, { ...chosen, sheets });
  });
}

function overridesForm(title, overrides, current, readAgain) {
  const readers = {};
  const fields = overrides.map(({ name, label, type = "text", choices }) => {
    const value = current[name];
    const option = ([text, choice]) => el("option", { selected: choice === value }, text);
    const input = choices
      ? el("select", el("option", "Detect"), Object.entries(choices).map(option))
      : el("input", { type, min: 0, value: value ?? "", placeholder: "Detect" });
    const typed = () => (type === "number" ? input.valueAsNumber : input.value);
    readers[name] = () => (choices ? choices[input.value] : input.value ? typed() : null);
    return el("label", label, input);
  });
  const [button, problem] = [el("button", "Read again"), el("div", { role: "alert" })];
  async function onsubmit(event) {
    event.preventDefault();
    const read = Object.fromEntries(Object.entries(readers).map(([name, get]) => [name, get()]));
    button.disabled = true;
    await readAgain(read).catch((error) => fill(problem, notice("error", error.message)));
    button.disabled = false;
  }
  const caution = el("p", "This starts from the file as you sent it, and drops changes made since.");
  const form = el("form", { onsubmit }, el("div.fields", fields), problem, el("div.row", caution, button));
  return el("details.overrides", el("summary", title), form);
}

/** First questions, made from a table's own columns. */
export function suggestions({ columns, rows }) {
  const all = (test) => columns.filter((_, at) => rows.length && rows.every((row) => test(row[at])));
  const isKey = (name) => /(^|[\s_])(id|no|year|code|zip)$/i.test(name);
  const amount = all((cell) => typeof cell === "number").findLast((name) => !isKey(name));
  const texts = all((cell) => typeof cell === "string" && !/^\d{4}-\d\d/.test(cell));
  const repeats = (name) => new Set(rows.map((row) => row[columns.indexOf(name)])).size < rows.length;
  const group = texts.find(repeats);
  return [
    amount && `Average ${amount}`,
    amount && group && `Draw a bar chart of ${amount} by ${group}`,
    group && `Count the rows for each ${group}`,
  ].filter(Boolean);
}
