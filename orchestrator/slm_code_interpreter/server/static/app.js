// Wires the page together: the open session, the composer, the server's state, and signing in.

import { call } from "./api.js";
import { arrange, byId, confirmDeletion, el, fill, fitHeight, notice, toast } from "./dom.js";
import { showFiles } from "./files.js";
import { keepOnlyFor } from "./memory.js";
import { Session } from "./session.js";
import { showSessions } from "./sidebar.js";

const MODES = {
  ask: { label: "Question", placeholder: "Ask a question", hint: "Enter to send" },
  python: { label: "Python code", placeholder: "df.describe()", hint: "Ctrl+Enter to run" },
};
const PARTS = { sandbox: "the sandbox", model: "the model" };
const THEMES = ["System", "Light", "Dark"];

const [input, composer, scroller] = ["input", "composer", "scroller"].map(byId);
const sessions = new Map(); // One that is left may still have an upload or a question to send.
const otherTabs = new BroadcastChannel("changes");
let session;
let server;
let atEnd = true;

function open() {
  const id = /^#(\w+)$/.exec(location.hash)?.[1];
  session?.leave();
  session = sessions.get(id) ?? new Session(id, onChange);
  if (id) sessions.set(id, session);
  byId("viewer").close();
  byId("files").close();
  showDraft();
  render("sent");
  input.focus();
  session.enter();
  listSessions();
}

function onChange(changed, what) {
  if (what === "created") sessions.set(changed.id, changed);
  if (["created", "started", "history"].includes(what)) listSessions(), otherTabs.postMessage(null);
  if (changed !== session) return;
  if (what === "created") history.replaceState(null, "", `#${session.id}`);
  if (what !== "gone") return render(what);
  const { draft } = session;
  history.replaceState(null, "", "#");
  open();
  if (draft.text) (session.draft = draft), showDraft();
  toast(new Error("That session is no longer here. It may have been deleted in another window."));
}

function render(what) {
  if (what === "sent") fill(byId("toasts")), (atEnd = true);
  if (what?.announce) byId("announcer").textContent = what.announce.slice(0, 300);

  const nodes = session.nodes();
  const { title, turn_count, id } = session.detail;
  const hadFocus = document.activeElement;
  arrange(byId("timeline"), nodes);
  showFiles(session);
  byId("welcome").hidden = nodes.length > 0 || session.id !== id;
  byId("title").textContent = title || "New session";
  document.title = title ? `${title} · SLM Code Interpreter` : "SLM Code Interpreter";
  byId("tools").hidden = byId("rename").hidden = !session.id;
  byId("notebook").href = `${session.url}/notebook`;
  byId("report").href = `${session.url}/report`;
  byId("send").hidden = session.busy;
  byId("stop").hidden = !session.busy;
  showSuggestions(turn_count || session.busy ? [] : session.suggestions);
  if (!hadFocus.checkVisibility()) restoreFocus(hadFocus.dataset.place);
}

/** A control that has been drawn again is known by its `data-place`. */
function restoreFocus(place) {
  const again = place && byId("timeline").querySelector(`[data-place="${CSS.escape(place)}"]`);
  if (again) again.closest("details").open = true;
  (again || input).focus();
}

function showSuggestions(questions) {
  const chip = (text) => el("button", { onclick: () => session.ask(text) }, text);
  if (questions.join("") !== byId("suggestions").textContent) fill(byId("suggestions"), questions.map(chip));
}

async function listSessions() {
  const listed = await call("GET", "/api/v1/sessions").catch(() => null);
  if (listed) showSessions(listed.sessions, session.id);
  return listed?.sessions;
}

/** Notices what another window or program has done to the open session. */
async function catchUp() {
  const current = session;
  const listed = current && (await listSessions());
  if (!listed || current !== session || !current.detail.id || current.busy) return;
  const now = listed.find(({ id }) => id === current.id);
  const differs = (key) => String(now[key]) !== String(current.detail[key]);
  if (!now || Object.keys(now).some(differs)) current.refresh();
}

async function deleteSession() {
  const detail = "Its conversation, variables and files are removed for good.";
  if (!(await confirmDeletion("Delete this session?", detail))) return;
  await call("DELETE", session.url).catch((error) => error.status === 404 || Promise.reject(error));
  sessions.delete(session.id);
  otherTabs.postMessage(null);
  location.hash = "";
}

function renameSession() {
  const [dialog, renamed] = [byId("renaming"), session];
  const field = dialog.querySelector("input");
  field.value = session.detail.title;
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue === "yes" && renamed.rename(field.value);
  dialog.showModal();
  field.select();
}

async function submit(event) {
  event.preventDefault();
  const [asked, text, mode] = [session, input.value, composer.mode.value];
  if (!text.trim() || asked.busy) return;
  asked.draft = { text: "", mode };
  showDraft();
  const accepted = await (mode === "ask" ? asked.ask(text) : asked.run(text));
  if (accepted || asked.draft.text) return;
  asked.draft = { text, mode };
  if (asked === session) showDraft();
}

function showDraft() {
  ({ text: input.value, mode: composer.mode.value } = session.draft);
  applyMode();
}

function applyMode() {
  const mode = composer.mode.value;
  const { label, placeholder, hint } = MODES[mode];
  Object.assign(input, { ariaLabel: label, placeholder, className: mode });
  input.spellcheck = mode === "ask";
  byId("hint").textContent = hint;
  fitHeight(input);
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
    const earlier = server;
    server = await call("GET", "/page/state");
    if (earlier && earlier.key !== server.key) return startAfresh();
    keepOnlyFor(server.key);
    byId("app").hidden = false;
    Object.assign(byId("sign-out"), { hidden: !server.key, title: `Signed in as ${server.key}` });
    showBanners(server.preparing.map(showProgress));
    if (!session) open();
    else if (!document.hidden) catchUp();
    settled = server.preparing.length === 0;
  } catch (error) {
    if (error.status === 401) return;
    showBanners([notice("warning", `${error.message} Trying again.`)]);
  }
  setTimeout(watchServer, settled ? 10_000 : 1000);
}

/** Someone has signed in or out, so nothing that is on screen may stay. */
function startAfresh() {
  byId("app").hidden = true;
  keepOnlyFor(null);
  location.replace("/");
}

function showSignIn() {
  if (session) return location.reload();
  byId("sign-in").hidden = false;
  byId("sign-in").key.focus();
}

async function signIn(event) {
  event.preventDefault();
  try {
    await call("POST", "/page/sign-in", { form: { key: event.target.key.value } });
    otherTabs.postMessage("person");
    location.reload();
  } catch (error) {
    fill(byId("sign-in-error"), notice("error", error.message));
  }
}

async function signOut() {
  await call("POST", "/page/sign-out");
  otherTabs.postMessage("person");
  startAfresh();
}

composer.onsubmit = submit;
composer.oninput = () => {
  session.draft = { text: input.value, mode: composer.mode.value };
  applyMode();
};
input.onkeydown = (event) => {
  const plain = composer.mode.value === "ask" && !event.shiftKey && !event.isComposing;
  if (event.key === "Enter" && (plain || event.ctrlKey || event.metaKey)) submit(event);
};
onkeydown = (event) => {
  const closesSomething = document.querySelector(":popover-open, :modal");
  if (event.key === "Escape" && session?.busy && !closesSomething) session.stop();
};
// Stop takes the place of Send, and would get the second half of a double click.
byId("stop").onclick = (event) => event.detail < 2 && session.stop();
byId("delete").onclick = () => deleteSession().catch(toast);
byId("rename").onclick = renameSession;
byId("show-files").onclick = () => (fill(byId("file-problem")), byId("files").showModal());
byId("sample").onclick = () => session.addSample();
byId("sidebar").onclick = ({ target }) => target.closest("a") && byId("sidebar").hidePopover();
byId("theme").onclick = () => applyTheme(THEMES[(THEMES.indexOf(localStorage.theme) + 1) % 3]);
byId("sign-in").onsubmit = signIn;
byId("sign-out").onclick = () => signOut().catch(toast);
for (const button of document.querySelectorAll("dialog .close")) button.onclick = () => button.closest("dialog").close();
for (const dialog of ["files", "viewer"].map(byId)) {
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close()); // Its backdrop.
}
otherTabs.onmessage = ({ data }) => (data === "person" ? startAfresh() : catchUp());
addEventListener("signedout", showSignIn);
addEventListener("hashchange", () => session && open());
addEventListener("focus", catchUp);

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

applyTheme(localStorage.theme ?? THEMES[0]);
watchServer();
