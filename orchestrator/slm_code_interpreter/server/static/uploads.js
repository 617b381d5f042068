// Shows how a file was read, and lets a person correct the reading.

import { call } from "./api.js";
import { count, el, fill, icon, iconButton, notice, showSize, whileBusy, working } from "./dom.js";
import { meaningsForm } from "./meanings.js";
import { table } from "./table.js";
import { openTable } from "./viewer.js";

const FIRST_ROWS = 5;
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

/** Notes name the options as the API does. */
function inFormWords(note) {
  return note
    .replace(/(?<=(?:day|year)_first to )(true|false)/g, (choice) => (choice === "true" ? "Yes" : "No"))
    .replace(/(?<=^|Set )(header_row|day_first|year_first)\b/g, (name) => `“${name[0].toUpperCase()}${name.slice(1).replace("_", " ")}”`);
}

function heading(symbol, name, detail) {
  return el("header", el("span.tile", icon(symbol)), el("div", el("h2", name), detail));
}

export function sendingCard(name) {
  const bar = el("progress", { value: 0, ariaLabel: `Sending ${name}` });
  const detail = el("p", "Sending");
  return {
    node: el("article.upload", heading("file", name, detail), bar),
    onProgress(fraction) {
      bar.value = fraction;
      if (fraction < 1) return;
      bar.removeAttribute("value");
      detail.textContent = "Reading";
    },
  };
}

export function refusedCard({ name, cause }, dismiss) {
  const header = heading("warning", name, el("p", "Not added"));
  header.append(iconButton("close", `Dismiss ${name}`, dismiss));
  return el("article.upload.failed", header, notice("error", inFormWords(cause)));
}

/** Rows come from the sandbox, so they are fetched only if `fresh`, or when a person asks. */
export function uploadCard(upload, session, fresh) {
  const kind = upload.tables.length > 0 ? "table" : "file";
  const about = upload.preview || (kind === "file" && "kept as a file, with no table");
  const text = upload.text_variable && [" · its text is ", el("code", upload.text_variable)];
  const detail = el("p", showSize(upload.size), about && ` · ${about}`, text);
  return el(
    upload.error ? "article.upload.failed" : "article.upload",
    heading(upload.error ? "warning" : kind, upload.name, detail),
    upload.error && notice("error", inFormWords(upload.error)),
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
    const [url, findings] = [session.tableUrl(variable), el("div.findings")];
    fill(preview, working("Loading the first rows"));
    try {
      const first = await call("GET", `${url}/rows?limit=100`);
      const options = { pageSize: FIRST_ROWS, onOpen: (order) => openTable(sheet ?? variable, url, { order }) };
      fill(preview, table({ ...first, url }, options), findings);
      const { summary, oddities } = await session.overview(variable);
      const odd = oddities.length > 0 && notice("warning", el("strong", "Worth a look"), el("ul", oddities.map((text) => el("li", text))));
      fill(findings, summary && el("p", summary), odd);
    } catch (error) {
      fill(findings.isConnected ? findings : preview, notice("warning", error.message));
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
    notes.map((note) => notice("info", inFormWords(note))),
  );
}

function sheetOverrides({ name, read }, sheet, session) {
  return overridesForm(`${name}/${sheet}`, `Change how ${sheet} is read`, SHEET_OVERRIDES, read.sheets?.[sheet] ?? {}, (own) =>
    session.readAgain(name, { ...read, sheets: { ...read.sheets, [sheet]: own } }),
  );
}

function fileOverrides({ name, read, tables }, session) {
  const title = tables.length > 1 ? "Change how the whole file is read" : "Change how it is read";
  return overridesForm(name, title, FILE_OVERRIDES, read, (chosen) => {
    // A new header row joins stacked tables, so the names in `sheets` may no longer exist.
    const sheets = chosen.header_row === read.header_row ? read.sheets : null;
    return session.readAgain(name, { ...chosen, sheets });
  });
}

function overridesForm(place, title, overrides, current, readAgain) {
  const readers = {};
  const fields = overrides.map(({ name, label, type = "text", choices }) => {
    const value = current[name];
    const option = ([text, choice]) => el("option", { selected: choice === value }, text);
    const input = choices
      ? el("select", el("option", "Detect"), Object.entries(choices).map(option))
      : el("input", { type, min: 0, value: value ?? "", placeholder: "Detect" });
    const typed = () => (type === "number" ? input.valueAsNumber : input.value);
    readers[name] = () => (choices ? choices[input.value] : input.value ? typed() : null);
    input.dataset.place = `${name} ${place}`;
    return el("label", label, input);
  });
  const [button, problem] = [el("button", "Read again"), el("div", { role: "alert" })];
  button.dataset.place = `read ${place}`;
  async function onsubmit(event) {
    event.preventDefault();
    const read = Object.fromEntries(Object.entries(readers).map(([name, get]) => [name, get()]));
    await whileBusy(button, () => readAgain(read)).catch((error) => fill(problem, notice("error", inFormWords(error.message))));
  }
  const caution = el("p", "This starts from the file as you sent it, and drops changes made since.");
  const form = el("form", { onsubmit }, el("div.fields", fields), problem, el("div.row", caution, button));
  return el("details.overrides", el("summary", title), form);
}
