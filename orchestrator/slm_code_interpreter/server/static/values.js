// Shows results: tables, lists, single values, charts and the outputs of a run.

import { download } from "./api.js";
import { el, fill, icon, quietButton, whileBusy } from "./dom.js";
import { columnFormat } from "./numbers.js";
import { isTable, table } from "./table.js";
import { openTable, openViewer } from "./viewer.js";

const TABLE_MIME = "application/vnd.slm.table+json";
const FULL_TABLE_MIME = "application/vnd.slm.full-table+json";
const ESCAPE_CODES = /\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))/g;
const SHORT_TEXT = 60;
const MOST_ITEMS = 1000;
const MOST_UNPAGED = 14; // So that the months of a year are on one page.

const isScalar = (value) => value === null || typeof value !== "object";

/** As a terminal would leave it: with no colour codes, and a progress bar's last state. */
export const printable = (text) =>
  text
    .replace(ESCAPE_CODES, "")
    .split(/\r?\n/)
    .map((line) => line.split("\r").findLast(Boolean) ?? "")
    .join("\n");

export const preformatted = (text, kind = "stdout") => el(`pre.output.${kind}`, { tabIndex: 0 }, printable(text));

/** With no `url`, its turn is still running, and only the rows in hand can be shown. */
function resultTable({ columns, rows }, fullTable, url) {
  const known = { columns, rows, url, total: (url && fullTable?.rows) || rows.length };
  const pageSize = Math.min(rows.length <= MOST_UNPAGED ? MOST_UNPAGED : 10, rows.length || 1);
  return table(known, { pageSize, onOpen: url && ((order) => openTable("Result", url, { known, order })) });
}

/** Of an answer, or of a cell. */
export function result({ value, text, table: labelled, full_table }, url) {
  const grid = labelled ?? (isTable(value) && value);
  if (grid && !(isScalar(value) && grid.rows.length === 1)) return resultTable(grid, full_table, url);
  if (Array.isArray(value) && value.length > 0 && value.length <= MOST_ITEMS && value.every(isScalar)) {
    const { show } = columnFormat("", value);
    return el("ul.items", { tabIndex: 0 }, value.map((item) => el("li", show(item))));
  }
  const entries = isScalar(value) || Array.isArray(value) ? [] : Object.entries(value);
  // A browser reorders keys that look like integers, which would undo a ranking.
  if (entries.length > 1 && entries.every(([key, cell]) => isScalar(cell) && !/^\d+$/.test(key))) {
    return el("dl.pairs", entries.map(([key, cell]) => [el("dt", key), el("dd", columnFormat(key, [cell]).show(cell))]));
  }
  if (typeof value === "boolean") return el("p.figure", value ? "Yes" : "No");
  if (typeof value === "number") {
    return el("p.figure", { title: text }, columnFormat(grid?.columns?.[0] ?? "", [value]).show(value));
  }
  if (text.includes("\n")) return preformatted(text);
  return el(text.length <= SHORT_TEXT && value !== null ? "p.figure" : "p.prose", printable(text));
}

/** A chart with a `name` is a file of the session. */
export function chart(source, name, session) {
  const picture = () => el("img", { src: source, alt: name ? `Chart ${name}` : "Picture" });
  function downloads() {
    const problem = el("span.status", { role: "alert" });
    const link = { href: session.fileUrl(name), download: "", ariaLabel: `Download ${name}` };
    const saveSvg = ({ currentTarget }) =>
      whileBusy(currentTarget, () => download(session.fileUrl(name, "svg"))).catch((error) => fill(problem, error.message));
    const svg = Object.assign(quietButton("download", "SVG", saveSvg), { ariaLabel: "Download as SVG" });
    const links = [el("a.button.quiet", link, icon("download"), name.split(".").at(-1).toUpperCase()), svg];
    return [problem, links.map((node) => session.tiedTo(name, node))];
  }
  const zoom = ({ target }) => target.classList.toggle("zoomed");
  const open = () => fill(openViewer(name ?? "Picture", name && downloads()), Object.assign(picture(), { onclick: zoom }));
  const image = Object.assign(picture(), { onclick: open });
  image.onerror = () => node.replaceWith(el("p.status", `${name ?? "The picture"} is no longer here.`));
  const node = el("figure", image, el("div.bar", el("div.tools", name && downloads(), quietButton("expand", "Full size", open))));
  return node;
}

/** HTML from the sandbox is shown as its text. SVG goes in an <img>, where no script runs. */
export function output({ type, text, data, image }, session, tableUrl) {
  const mime = ["image/png", "image/jpeg"].find((name) => name in data);
  if (mime) return chart(`data:${mime};base64,${data[mime]}`, image, session);
  const svg = data["image/svg+xml"];
  if (svg) return chart(`data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`);
  if (isTable(data[TABLE_MIME])) return resultTable(data[TABLE_MIME], data[FULL_TABLE_MIME], tableUrl);
  return preformatted(text || data["text/markdown"] || data["text/html"] || "", type);
}
