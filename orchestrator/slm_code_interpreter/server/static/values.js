// Shows results: tables, single values and the outputs of a run.

import { count, el, icon } from "./dom.js";

const TABLE_MIME = "application/vnd.slm.table+json";
const FIRST_ROWS = 50;
const SHORT_TEXT = 60;

const isScalar = (value) => value === null || typeof value !== "object";
const isTable = (value) =>
  Array.isArray(value?.columns) && Array.isArray(value.rows) && value.rows.every(Array.isArray);
const asText = (cell) => (isScalar(cell) ? String(cell) : JSON.stringify(cell));

/** Whole numbers stay as they are, since they may be years or codes. */
function numberFormat(numbers) {
  const fits = (digits) => numbers.every((n) => Number(n.toFixed(digits)) === +n.toPrecision(13));
  if (numbers.every(Number.isInteger)) return String;
  const rounded = {
    maximumFractionDigits: 4,
    maximumSignificantDigits: 4,
    roundingPriority: "morePrecision",
  };
  const usual = new Intl.NumberFormat(undefined, fits(2) ? { minimumFractionDigits: 2 } : rounded);
  return (n) => (n && Math.abs(n) < 1e-6 ? n.toExponential(2) : usual.format(n));
}

export function table({ columns, rows, truncated }, shown = FIRST_ROWS) {
  const formats = columns.map((_, at) => {
    const numbers = rows.map((row) => row[at]).filter((cell) => typeof cell === "number");
    return numbers.length > 0 && numberFormat(numbers);
  });
  const cell = (tag, value, at) => {
    const className = value === null ? "missing" : "";
    const isNumber = typeof value === "number" && formats[at];
    const text = isNumber ? formats[at](value) : asText(value ?? "–");
    const title = isNumber ? String(value) : "";
    return el(formats[at] ? `${tag}.numeric` : tag, { title }, el("span", { className }, text));
  };
  const line = (tag, cells) => el("tr", cells.map((value, at) => cell(tag, value, at)));
  const body = rows.slice(0, shown).map((row) => line("td", row));
  const grid = el("table", el("thead", line("th", columns)), el("tbody", body));
  const showAll = () => node.replaceWith(table({ columns, rows, truncated }, Infinity));
  const node = el(
    "div.table",
    el("div.scroll", grid),
    rows.length > shown
      ? el("button.quiet", { onclick: showAll }, `Show ${count(rows.length, "row")}`)
      : truncated && el("p", "More rows are not shown. Ask to save the table to a file."),
  );
  return node;
}

export function answerValue({ value, text, table: labelled }) {
  if (isTable(value)) return table(value);
  if (labelled?.columns.length > 1) return table(labelled);
  const entries = isScalar(value) || Array.isArray(value) ? [] : Object.entries(value);
  // A browser reorders keys that look like integers, which would undo a ranking.
  if (entries.length > 1 && entries.every(([key, cell]) => isScalar(cell) && !/^\d+$/.test(key))) {
    return table({ columns: [" ", "value"], rows: entries });
  }
  if (text.includes("\n")) return el("pre.output", text);
  return el(text.length <= SHORT_TEXT && value !== null ? "p.figure" : "p.prose", text);
}

export function chart(source, name, url) {
  const image = el("img", { src: source, alt: name ? `Chart ${name}` : "Picture" });
  image.onerror = () => node.replaceWith(el("p.status", `${name} is no longer here.`));
  const label = `Download ${name}`;
  const link = { href: url, download: "", title: label, ariaLabel: label };
  const node = el("figure", image, url && el("a.button", link, icon("download")));
  return node;
}

/** HTML from the sandbox is shown as its text. SVG goes in an <img>, where no script runs. */
export function output({ type, text, data, image }, fileUrl) {
  const mime = ["image/png", "image/jpeg"].find((name) => name in data);
  if (mime) return chart(`data:${mime};base64,${data[mime]}`, image, image && fileUrl(image));
  const svg = data["image/svg+xml"];
  if (svg) return chart(`data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`);
  if (isTable(data[TABLE_MIME])) return table(data[TABLE_MIME]);
  return el(`pre.output.${type}`, text || data["text/markdown"] || data["text/html"]);
}
