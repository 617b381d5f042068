// Wires the page together: the list of sessions, the composer, files, and signing in.

import { call } from "./api.js";
import { arrange, byId, confirmDeletion, el, fill, fitHeight, icon } from "./dom.js";
import { iconButton, notice, showSize, toast } from "./dom.js";
import { Session } from "./session.js";

const MODES = {
  ask: { label: "Question", placeholder: "Ask a question", hint: "Enter to send" },
  python: { label: "Python code", placeholder: "df.describe()", hint: "Ctrl+Enter to run" },
};
const PARTS = { sandbox: "the sandbox", model: "the model" };
const THEMES = ["System", "Light", "Dark"];
const MAX_LISTED_FILES = 500;

const [input, composer, scroller] = ["input", "composer", "scroller"].map(byId);
let session;
let server;
let atEnd = true;

function open() {
  session?.leave();
  const opened = (session = new Session(/^#(\w+)$/.exec(location.hash)?.[1], render));
  byId("sidebar").hidePopover();
  render("sent");
  input.focus();
  if (!opened.id) return listSessions();
  opened.refresh().catch((error) => {
    if (error.status === 404 && opened === session) {
      history.replaceState(null, "", "#");
      open();
    }
    toast(error);
  });
}

function render(what) {
  if (what === "created") history.replaceState(null, "", `#${session.id}`);
  if (what === "history") listFiles(), listSessions();
  if (what === "sent") fill(byId("toasts")), (atEnd = true);
  if (what?.announce) byId("announcer").textContent = what.announce.slice(0, 300);

  const nodes = session.nodes();
  const { title, turn_count, id } = session.detail;
  arrange(byId("timeline"), nodes);
  byId("welcome").hidden = nodes.length > 0 || session.id !== id;
  byId("title").textContent = title || "New session";
  document.title = title ? `${title} · SLM Code Interpreter` : "SLM Code Interpreter";
  byId("tools").hidden = !session.id;
  byId("notebook").href = `${session.url}/notebook`;
  if (["send", "stop"].includes(document.activeElement.id)) input.focus();
  byId("send").hidden = session.busy;
  byId("stop").hidden = !session.busy;
  const chip = (text) => el("button", { onclick: () => session.ask(text) }, text);
  fill(byId("suggestions"), !turn_count && !session.busy && session.suggestions.map(chip));
}

async function listSessions() {
  const listed = await call("GET", "/api/v1/sessions").catch(() => null);
  if (!listed) return;
  const link = ({ id, title }) => {
    const ariaCurrent = id === session.id ? "page" : null;
    return el("a", { href: `#${id}`, title, ariaCurrent }, title || "Empty session");
  };
  const days = Map.groupBy(listed.sessions, ({ used_at }) => dayName(new Date(used_at)));
  const focused = byId("sessions").querySelector(":focus")?.hash;
  fill(byId("sessions"), [...days].map(([day, those]) => [el("h2", day), those.map(link)]));
  if (focused) byId("sessions").querySelector(`[href="${focused}"]`)?.focus();
}

function dayName(time) {
  const daysAgo = Math.round((new Date().setHours(0, 0, 0, 0) - time.setHours(0, 0, 0, 0)) / 864e5);
  if (daysAgo < 7) return ["Today", "Yesterday"][Math.max(0, daysAgo)] ?? "This week";
  return time.toLocaleDateString(undefined, { month: "long", year: "numeric" });
}

function listFiles() {
  const { files } = session;
  const item = ({ path, size }) =>
    el(
      "li",
      el("a", { href: session.fileUrl(path), download: "" }, icon("download"), el("span", path)),
      el("small", showSize(size)),
      iconButton("trash", `Delete ${path}`, () => deleteFile(path).catch(toast)),
    );
  const more = files.length - MAX_LISTED_FILES;
  byId("file-count").textContent = files.length || "";
  fill(
    byId("file-list"),
    files.slice(0, MAX_LISTED_FILES).map(item),
    more > 0 && el("li.status", `And ${more.toLocaleString()} more.`),
    files.length === 0 && el("li.status", "Uploads, charts and files that code makes are kept here."),
  );
}

async function deleteFile(path) {
  if (!(await confirmDeletion(`Delete ${path}?`, "Any table read from it goes too."))) return;
  await call("DELETE", session.fileUrl(path));
  await session.refresh();
  byId("files").showPopover();
}

async function deleteSession() {
  const detail = "Its conversation, variables and files are removed for good.";
  if (!(await confirmDeletion("Delete this session?", detail))) return;
  await call("DELETE", session.url);
  location.hash = "";
}

async function submit(event) {
  event.preventDefault();
  const text = input.value;
  if (!text.trim() || session.busy) return;
  setInput("");
  const accepted = await (composer.mode.value === "ask" ? session.ask(text) : session.run(text));
  if (!accepted && !input.value) setInput(text);
}

function setInput(text) {
  input.value = text;
  fitHeight(input);
}

function applyMode() {
  const mode = composer.mode.value;
  const { label, placeholder, hint } = MODES[mode];
  Object.assign(input, { ariaLabel: label, placeholder, className: mode });
  input.spellcheck = mode === "ask";
  byId("hint").textContent = hint;
}

function applyTheme(theme) {
  localStorage.theme = document.documentElement.dataset.theme = theme;
  byId("theme").lastChild.textContent = `${theme} theme`;
}

function addFiles(files) {
  for (const file of files) session.upload(file, server.max_upload_size);
  input.focus();
}

function showProgress({ part, message, fraction, failed }) {
  if (failed) return notice("error", el("strong", `Could not prepare ${PARTS[part]}.`), el("p", message));
  const bar = el("progress", { ariaLabel: message, ...(fraction === null ? {} : { value: fraction }) });
  return el("div.preparing", el("strong", `Preparing ${PARTS[part]}`), el("span", message), bar);
}

/** Only on a change, or a screen reader would say them again each second. */
function showBanners(nodes) {
  const text = nodes.map((node) => node.textContent).join("");
  if (text !== byId("banners").textContent) fill(byId("banners"), nodes);
}

/** Follows the server's start-up, and notices when it goes away and comes back. */
async function watchServer() {
  let settled = false;
  try {
    server = await call("GET", "/page/state");
    byId("app").hidden = false;
    Object.assign(byId("sign-out"), { hidden: !server.key, title: `Signed in as ${server.key}` });
    showBanners(server.preparing.map(showProgress));
    if (!session) open();
    settled = server.preparing.length === 0;
  } catch (error) {
    if (error.status === 401) return;
    showBanners([notice("warning", `${error.message} Trying again.`)]);
  }
  setTimeout(watchServer, settled ? 10_000 : 1000);
}

function showSignIn() {
  byId("app").hidden = true;
  byId("sign-in").hidden = false;
  byId("sign-in").key.focus();
}

async function signIn(event) {
  event.preventDefault();
  try {
    await call("POST", "/page/sign-in", { form: { key: event.target.key.value } });
    location.reload();
  } catch (error) {
    fill(byId("sign-in-error"), notice("error", error.message));
  }
}

composer.onsubmit = submit;
composer.onchange = applyMode;
input.oninput = () => fitHeight(input);
input.onkeydown = (event) => {
  const plain = composer.mode.value === "ask" && !event.shiftKey && !event.isComposing;
  if (event.key === "Enter" && (plain || event.ctrlKey || event.metaKey)) submit(event);
};
onkeydown = (event) => {
  const closesSomething = document.querySelector(":popover-open, :modal");
  if (event.key === "Escape" && session?.busy && !closesSomething) session.stop();
};
byId("stop").onclick = () => session.stop();
byId("delete").onclick = () => deleteSession().catch(toast);
byId("new-session").onclick = () => byId("sidebar").hidePopover();
byId("theme").onclick = () => applyTheme(THEMES[(THEMES.indexOf(localStorage.theme) + 1) % 3]);
byId("sign-in").onsubmit = signIn;
byId("sign-out").onclick = () =>
  call("POST", "/page/sign-out").then(() => location.assign("/"), toast);
addEventListener("signedout", showSignIn);
addEventListener("hashchange", open);

byId("attach").onclick = byId("drop-zone").onclick = () => byId("picker").click();
byId("picker").onchange = ({ target }) => (addFiles([...target.files]), (target.value = ""));
byId("app").ondragover = (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("drop-veil").hidden = false;
};
byId("drop-veil").ondragleave = () => (byId("drop-veil").hidden = true);
byId("app").ondrop = (event) => {
  byId("drop-veil").hidden = true;
  if (event.dataTransfer.files.length === 0) return;
  event.preventDefault();
  addFiles(event.dataTransfer.files);
};

// New content keeps the view at the end, until a person scrolls up or opens something.
let lastTop = 0;
scroller.onscroll = () => {
  const gap = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  atEnd = gap < 20 || (atEnd && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
};
scroller.addEventListener("click", () => (atEnd = false), { capture: true });
const follower = new ResizeObserver(() => atEnd && (scroller.scrollTop = scroller.scrollHeight));
for (const node of [scroller, byId("timeline")]) follower.observe(node);

applyMode();
applyTheme(localStorage.theme ?? THEMES[0]);
watchServer();
