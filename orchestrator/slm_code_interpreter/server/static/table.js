// A table that can be sorted, paged through, copied and downloaded.

import { call, download } from "./api.js";
import { count, el, fill, iconButton, notice, quietButton, whileBusy } from "./dom.js";
import { asText, columnFormat } from "./numbers.js";

const MOST_COPIED = 1000;
const FORMULA = /^\s*(=.|[-+@].*(\w\(|[|!=])|[-+][\d.]+[+*^]\d)/s;
const collator = new Intl.Collator(undefined, { numeric: true });

export const isTable = (value) =>
  Array.isArray(value?.columns) && Array.isArray(value.rows) && value.rows.every(Array.isArray);

function sorted(rows, { sort, descending }) {
  if (sort === undefined) return rows;
  const compare = (a, b) =>
    typeof a === "number" && typeof b === "number" ? a - b : collator.compare(asText(a), asText(b));
  const gaps = rows.filter((row) => row[sort] === null);
  const others = rows.filter((row) => row[sort] !== null);
  return [...others.sort((a, b) => compare(a[sort], b[sort]) * (descending ? -1 : 1)), ...gaps];
}

/** As text for a spreadsheet, and as a table for a document. A text never becomes a formula. */
function copy(rows) {
  const safe = (cell) => (typeof cell === "string" && FORMULA.test(cell) ? `'${cell}` : asText(cell ?? ""));
  const quoted = (text) => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const texts = rows.map((row) => row.map(safe));
  const flavours = {
    "text/plain": texts.map((row) => row.map(quoted).join("\t")).join("\n"),
    "text/html": el("table", texts.map((row, at) => el("tr", row.map((text) => el(at ? "td" : "th", text))))).outerHTML,
  };
  const blobs = Object.entries(flavours).map(([type, text]) => [type, new Blob([text], { type })]);
  return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
}

/**
 * `rows` are the first of `total`, and the server has the others at `url`.
 * `about` has something for under each column's name, and `onOpen(order)` shows the table full size.
 */
export function table({ columns, rows, total = rows.length, url }, { pageSize = 10, about = [], order, onOpen } = {}) {
  let view = { offset: 0, order: {} };
  let latest = 0;
  const [body, range, problem] = [el("tbody"), el("span.range", { role: "status" }), el("div", { role: "alert" })];
  const formatsFor = (cells) => columns.map((name, at) => columnFormat(name, cells.map((row) => row[at])));
  const lastOffset = Math.max(0, Math.ceil(total / pageSize) - 1) * pageSize;
  const report = (error) => fill(problem, error && notice("error", error.message));
  const reporting = (action) => (event) => whileBusy(event.currentTarget, action).then(report, report);

  async function read({ offset, order }, limit) {
    const isHere = rows.length >= total || (order.sort === undefined && offset + limit <= rows.length);
    if (isHere) return sorted(rows, order).slice(offset, offset + limit);
    return (await call("GET", `${url}/rows?${new URLSearchParams({ offset, limit, ...order })}`)).rows;
  }

  async function go(change) {
    const [wanted, request] = [{ ...view, ...change }, ++latest];
    const page = await read(wanted, pageSize);
    if (request === latest) show((view = wanted), page);
  }

  function show({ offset, order }, page) {
    const formats = formatsFor([...rows, ...page]);
    const cell = (value, at) => {
      const title = typeof value === "number" ? String(value) : "";
      const text = el(value === null ? "span.missing" : "span", formats[at]?.show(value));
      return el(formats[at]?.isNumeric ? "td.numeric" : "td", { title }, text);
    };
    fill(body, page.map((row) => el("tr", row.map(cell))));
    headings.forEach((heading, at) => {
      heading.ariaSort = at === order.sort ? (order.descending ? "descending" : "ascending") : null;
    });
    const [first, last] = [offset + 1, offset + page.length].map((n) => n.toLocaleString());
    range.textContent = total > pageSize ? `${first}–${last} of ${total.toLocaleString()}` : count(total, "row");
    steps.forEach((button, at) => (button.ariaDisabled = offset === (at < 2 ? 0 : lastOffset)));
    scroll.scrollTop = 0;
  }

  /** Up, then down, then as it came. */
  function sortBy(sort) {
    const { order } = view;
    const next = order.sort !== sort ? { sort, descending: false } : order.descending ? {} : { sort, descending: true };
    return go({ offset: 0, order: next });
  }

  async function copyRows() {
    await copy([columns, ...(await read({ ...view, offset: 0 }, MOST_COPIED))]);
    range.textContent = `Copied ${total > MOST_COPIED ? "the first " : ""}${count(Math.min(total, MOST_COPIED), "row")}`;
  }

  const headings = formatsFor(rows).map(({ isNumeric }, at) => {
    const button = el("button", { onclick: reporting(() => sortBy(at)), title: "Sort" }, String(columns[at]).trim() || "(no name)");
    return el(isNumeric ? "th.numeric" : "th", { scope: "col" }, button, about[at]);
  });
  const step = (symbol, label, to) =>
    iconButton(symbol, label, reporting(() => go({ offset: Math.max(0, Math.min(lastOffset, to())) })));
  const steps = [
    step("first", "First page", () => 0),
    step("previous", "Previous page", () => view.offset - pageSize),
    step("next", "Next page", () => view.offset + pageSize),
    step("last", "Last page", () => lastOffset),
  ];
  const save = (label, format) =>
    Object.assign(quietButton("download", label, reporting(() => download(`${url}/file?${new URLSearchParams({ format, ...view.order })}`))), {
      ariaLabel: `Download as ${label}`,
    });
  const scroll = el("div.scroll", el("table", el("thead", el("tr", headings)), body));
  const tools = [
    navigator.clipboard && iconButton("copy", "Copy the table", reporting(copyRows)),
    url && [save("CSV", "csv"), save("Excel", "xlsx")],
    onOpen && iconButton("expand", "Open the table", () => onOpen(view.order)),
  ];
  show(view, rows.slice(0, pageSize));
  if (order?.sort !== undefined) go({ order }).catch(report);
  const pager = el("div.pager", range, total > pageSize && steps);
  return el("div.table", scroll, el("div.bar", pager, el("div.tools", tools)), problem);
}
