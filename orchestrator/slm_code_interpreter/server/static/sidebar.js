// The list of sessions.

import { byId, count, el, fill } from "./dom.js";

let drawn;

function dayName(time) {
  const daysAgo = Math.round((new Date().setHours(0, 0, 0, 0) - new Date(time).setHours(0, 0, 0, 0)) / 864e5);
  if (daysAgo < 7) return ["Today", "Yesterday"][Math.max(0, daysAgo)] ?? "This week";
  return new Date(time).toLocaleDateString(undefined, { month: "long", year: "numeric" });
}

function link({ id, title, used_at, upload_names: names }, currentId) {
  const isRecent = ["Today", "Yesterday"].includes(dayName(used_at));
  const style = isRecent ? { timeStyle: "short" } : { day: "numeric", month: "short" };
  const files = names.length > 2 ? `${names[0]} and ${count(names.length - 1, "other file")}` : names.join(", ");
  const about = el("small", el("span", files), el("time", new Date(used_at).toLocaleString(undefined, style)));
  const ariaCurrent = id === currentId ? "page" : null;
  return el("a", { href: `#${id}`, title, ariaCurrent }, el("span", title || "Empty session"), about);
}

export function showSessions(sessions, currentId) {
  const state = JSON.stringify([sessions, currentId, new Date().getDate()]);
  if (state === drawn) return;
  drawn = state;
  const days = Map.groupBy(sessions, ({ used_at }) => dayName(used_at));
  const focused = byId("sessions").querySelector(":focus")?.hash;
  fill(byId("sessions"), [...days].map(([day, those]) => [el("h2", day), those.map((one) => link(one, currentId))]));
  if (focused) byId("sessions").querySelector(`[href="${focused}"]`)?.focus();
}
