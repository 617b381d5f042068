// Builds elements. Strings only ever become text, so nothing from a file or a sandbox can be markup.

export const byId = (id) => document.getElementById(id);

/** `el("p.note", {title}, "text", child)`. Children that are false or missing are left out. */
export function el(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  if (contents[0]?.constructor === Object) Object.assign(node, contents.shift());
  return fill(node, contents);
}

export function fill(node, ...contents) {
  node.replaceChildren(...contents.flat(Infinity).filter(Boolean));
  return node;
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  use.setAttribute("href", `#i-${name}`);
  svg.ariaHidden = "true";
  return fill(svg, use);
}

export function quietButton(symbol, label, onclick) {
  return el("button.quiet", { type: "button", onclick }, icon(symbol), label);
}

export function iconButton(symbol, label, onclick) {
  return el("button.quiet", { title: label, ariaLabel: label, onclick }, icon(symbol));
}

export const working = (text) => el("p.status", el("span.spinner"), text);

/** Runs the action unless the button is busy. A disabled button would lose the focus. */
export async function whileBusy(button, action) {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await action();
  } finally {
    button.ariaBusy = null;
  }
}

const SYMBOLS = { info: "info", assumption: "info", change: "edit", warning: "warning", error: "warning" };

export function notice(tone, ...contents) {
  return el(`div.notice.${tone}`, icon(SYMBOLS[tone]), el("div", ...contents));
}

export function toast(error) {
  const node = notice("error", error.message);
  node.append(iconButton("close", "Dismiss", () => node.remove()));
  fill(byId("toasts"), node);
}

export function confirmDeletion(title, detail) {
  const dialog = byId("confirm");
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("p").textContent = detail;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** Make these the children. Those that stay are not moved, so they keep focus and scroll. */
export function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  nodes.forEach((node, at) => {
    if (parent.children[at] !== node) parent.insertBefore(node, parent.children[at] ?? null);
  });
}

export function fitHeight(textarea) {
  textarea.style.height = "auto";
  textarea.style.height = `${textarea.scrollHeight}px`;
}

export const count = (number, noun) =>
  `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

export function showSize(bytes) {
  const power = Math.min(3, Math.floor(Math.log10(bytes || 1) / 3));
  return `${Number((bytes / 1000 ** power).toFixed(1))} ${["B", "kB", "MB", "GB"][power]}`;
}
