// Shows a table or a chart full size.

import { call } from "./api.js";
import { byId, count, el, fill, notice, working } from "./dom.js";
import { table } from "./table.js";

const PAGE_SIZE = 100;
const TYPES = { number: "Number", date: "Date", text: "Text", boolean: "Yes or no" };

/** Gives the place for the content, which is its own: a late reply cannot fill a later viewer. */
export function openViewer(title, ...tools) {
  const content = el("div.content", { tabIndex: 0, role: "group", ariaLabel: title });
  byId("viewer-title").textContent = title;
  fill(byId("viewer-tools"), tools);
  fill(byId("viewer-body"), content);
  byId("viewer").showModal();
  return content;
}

/** `known` is a result's first rows, which still show if the server has no more. */
export async function openTable(title, url, { known, order } = {}) {
  const content = fill(openViewer(title), working("Opening"));
  const places = [];
  try {
    const rows = known ?? { ...(await call("GET", `${url}/rows?limit=${PAGE_SIZE}`)), url };
    places.push(...rows.columns.map(() => el("div.about")));
    fill(content, table(rows, { pageSize: Math.min(PAGE_SIZE, rows.rows.length || 1), about: places, order }));
    const overview = await call("GET", `${url}/overview`);
    overview.columns.forEach((column, at) => places[at] && fill(places[at], aboutColumn(column, overview)));
  } catch (error) {
    if (places.length === 0) fill(content);
    content.append(notice("warning", error.message));
  }
}

function aboutColumn({ type, missing, distinct, low, high, distribution }, { rows, sample_size }) {
  const most = Math.max(...distribution.map((bar) => bar.count), 1);
  const figure = (bar) => (sample_size ? `about ${Math.round((100 * bar.count) / sample_size)}%` : bar.count.toLocaleString());
  const label = (bar) => `${bar.label}: ${figure(bar)}`;
  const sized = (node, bar) => (node.style.setProperty("--share", bar.count / most), node);
  const isRange = ["number", "date"].includes(type);
  const bars = isRange
    ? distribution.map((bar) => sized(el("i", { title: label(bar) }), bar))
    : distribution.slice(0, 3).map((bar) => sized(el("div", { title: label(bar) }, el("b", bar.label), figure(bar)), bar));
  const share = missing / rows >= 0.01 ? ` (${Math.floor((100 * missing) / rows)}%)` : "";
  return [
    el("p", TYPES[type], " · ", missing ? el("em", `${count(missing, "gap")}${share}`) : "no gaps"),
    el(isRange ? "div.histogram" : "div.commonest", { role: "img", ariaLabel: distribution.map(label).join(", ") || "No values" }, bars),
    el("p", isRange && low ? `${low} to ${high}` : `${sample_size ? "At least " : ""}${count(distinct, "different value")}`),
  ];
}
