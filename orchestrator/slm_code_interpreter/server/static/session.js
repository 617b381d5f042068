// One session as the page holds it. The server's history is the truth, and is read after each step.

import { call, followTurn, sendFile, startTurn } from "./api.js";
import { el, showSize, toast } from "./dom.js";
import { recall, remember } from "./memory.js";
import { LiveTurn, storedTurn } from "./turns.js";
import { refusedCard, sendingCard, uploadCard } from "./uploads.js";

const PAGE_OF_TURNS = 30;
const POLL_MS = 1000;
const RUNNING = "A turn is running: wait for it, or stop it.";

export class Session {
  detail = { title: "", uploads: [], turns: [], turn_count: 0 };
  files = [];
  #limit = PAGE_OF_TURNS;
  #live = null;
  #sending = new Set();
  #fresh = new Set();
  #questions = new Map(); // Suggestions, by their table.
  #nodes = new Map();
  #uploads = Promise.resolve();
  #creating = null;
  #reads = 0;
  #poll = null;
  #shown = new AbortController();

  /** With no `id`, the session is made on the server when it is first needed. */
  constructor(id, onChange) {
    this.id = id;
    this.changed = (what) => onChange(this, what);
  }

  get url() {
    return `/api/v1/sessions/${this.id}`;
  }

  get busy() {
    return this.#live !== null || this.detail.turns.some((turn) => turn.status === "running");
  }

  get tables() {
    return this.detail.uploads.flatMap((upload) => upload.tables);
  }

  /** For the longest table, since the others mostly describe its keys. */
  get suggestions() {
    const tables = this.tables.toSorted((a, b) => b.rows - a.rows);
    return tables.map(({ variable }) => this.#questions.get(variable)).find((found) => found?.length) ?? [];
  }

  /** What is typed in the composer. */
  get draft() {
    return recall(`draft ${this.id}`) ?? { text: "", mode: "ask" };
  }

  set draft(draft) {
    remember(`draft ${this.id}`, draft);
  }

  /** Files that the server never took, and so has no record of. */
  get #refused() {
    return recall(`refused ${this.id}`) ?? [];
  }

  set #refused(files) {
    remember(`refused ${this.id}`, files);
  }

  fileUrl = (name, route = "files") => `${this.url}/${route}/${name.split("/").map(encodeURIComponent).join("/")}`;
  tableUrl = (name) => `${this.url}/tables/${encodeURIComponent(name)}`;
  ask = (text) => this.#take({ kind: "ask", input: text }, "messages", { instruction: text });
  run = (code, language = "python") =>
    this.#take({ kind: "execute", input: code, language }, "execute", { code, language });

  canUndo = (turn) => turn.id === this.detail.undoable_turn;

  /** So that the node is marked once that file is deleted. */
  tiedTo = (name, node) => ((node.dataset.file = name), node);

  async undo() {
    if (this.busy) return toast(new Error(RUNNING));
    try {
      const { stdout } = await call("POST", `${this.url}/undo`);
      await this.refresh();
      this.changed({ announce: `Undone. ${stdout}` });
      this.changed("sent");
    } catch (error) {
      this.#report(error);
    }
  }

  async rename(title) {
    await call("PATCH", this.url, { json: { title } }).catch((error) => this.#report(error));
    await this.refresh();
  }

  stop() {
    if (this.#live) this.#live.stopped = true; // It may not have been sent yet.
    if (this.id) call("POST", `${this.url}/cancel`).catch((error) => this.#report(error));
  }

  enter() {
    this.#shown = new AbortController();
    return this.id && this.refresh();
  }

  /** Uploads and turns go on. Only their streams end, since a browser has few connections. */
  leave() {
    this.#shown.abort();
    clearTimeout(this.#poll);
  }

  /** `ended` is called just before the page is drawn again. */
  async refresh(ended = () => {}) {
    const read = ++this.#reads;
    let again = false;
    try {
      const [detail, { files }] = await Promise.all([
        call("GET", `${this.url}?limit=${this.#limit}`),
        call("GET", `${this.url}/files`),
      ]);
      if (read === this.#reads) Object.assign(this, { detail, files });
    } catch (error) {
      again = !error.status || error.status >= 429; // The server is away, or busy.
      if (error.status === 404) return ended(), this.changed("gone");
      if (!again) toast(error);
    }
    ended();
    this.changed("history");
    clearTimeout(this.#poll);
    if (this.#live || this.#shown.signal.aborted) return;
    const running = this.detail.turns.find((turn) => turn.status === "running");
    if (again || (running && !(await this.#resume(running)))) this.#poll = setTimeout(() => this.refresh(), POLL_MS);
  }

  nodes() {
    const { uploads, turns, turn_count } = this.detail;
    const isLive = (turn) => turn.id > this.#live?.after && turn.input === this.#live.turn.input;
    const state = (turn) => [turn.id, turn.status, turn.retries.length, this.canUndo(turn)];
    const known = this.#nodes;
    this.#nodes = new Map();
    const entry = (time, facts, make) => {
      const key = JSON.stringify(facts);
      this.#nodes.set(key, known.get(key) ?? make());
      return { time: Date.parse(time), node: this.#nodes.get(key) };
    };
    const dismiss = (file) => (this.#forgetRefusal(file.name), this.changed());
    const entries = [
      ...uploads.map((upload) =>
        entry(upload.uploaded_at, upload, () =>
          uploadCard(upload, this, this.#fresh.delete(upload.name) || turn_count === 0),
        ),
      ),
      ...this.#refused.map((file) => entry(file.time, file, () => refusedCard(file, () => dismiss(file)))),
      ...turns
        .filter((turn) => !isLive(turn))
        .map((turn) => entry(turn.started_at, state(turn), () => storedTurn(turn, this))),
    ];
    const showEarlier = () => ((this.#limit *= 2), this.refresh());
    return [
      turn_count > turns.length && entry(0, "earlier", () => el("button.earlier", { onclick: showEarlier }, "Show earlier turns")).node,
      ...entries.sort((a, b) => a.time - b.time).map(({ node }) => node),
      ...this.#sending,
      this.#live?.node,
    ].filter(Boolean);
  }

  upload(file, maxSize) {
    this.#add(file.name, (onProgress) => {
      if (file.size > maxSize) throw new Error(`It has ${showSize(file.size)}, and this server's limit is ${showSize(maxSize)}.`);
      return sendFile(`${this.url}/files`, file, onProgress);
    });
  }

  addSample() {
    this.#add("sales.csv", (onProgress) => (onProgress(1), call("POST", `/page/sessions/${this.id}/sample`)));
  }

  async readAgain(name, read) {
    await call("POST", `${this.url}/restore`, { json: { name, read } });
    this.#fresh.add(name);
    await this.refresh();
  }

  async overview(variable) {
    const overview = await call("GET", `${this.tableUrl(variable)}/overview`);
    this.#questions.set(variable, overview.questions);
    this.changed();
    // A question is likely to follow, and the model can read about the tables meanwhile.
    call("POST", `/page/sessions/${this.id}/warm-up`).catch(() => {});
    return overview;
  }

  #add(name, send) {
    const { node, onProgress } = sendingCard(name);
    this.#sending.add(node);
    this.changed("sent");
    this.#uploads = this.#uploads.then(async () => {
      let cause;
      try {
        await this.#create();
        this.#forgetRefusal(name);
        await send(onProgress);
        this.#fresh.add(name);
      } catch (error) {
        cause = error.message;
      }
      const ended = () => {
        this.#sending.delete(node);
        const isRecorded = this.detail.uploads.some((upload) => upload.name === name && cause?.startsWith(upload.error));
        if (cause && !isRecorded) this.#refused = [...this.#refused, { name, cause, time: new Date() }];
      };
      if (this.id) await this.refresh(ended);
      else ended(), this.changed();
    });
  }

  #forgetRefusal(name) {
    this.#refused = this.#refused.filter((file) => file.name !== name);
  }

  async #create() {
    this.#creating ??= this.id ?? call("POST", "/api/v1/sessions").then(
      ({ id }) => {
        const { draft } = this;
        this.draft = null;
        Object.assign(this, { id, draft }).changed("created");
      },
      (error) => {
        this.#creating = null;
        throw error;
      },
    );
    await this.#creating;
  }

  /** A missing session has a plainer message than the server's. */
  #report(error) {
    if (error.status === 404) this.refresh();
    else toast(error);
  }

  /** True once the server has accepted the turn, so that what was typed can be cleared. */
  async #take(turn, route, body) {
    if (this.busy) {
      toast(new Error(RUNNING));
      return false;
    }
    this.#live = Object.assign(new LiveTurn(turn, this), { after: this.detail.turns.at(-1)?.id ?? 0 });
    this.changed("sent");
    try {
      await this.#create();
      await this.#uploads;
      if (this.#live.stopped) throw new Error("Stopped before it was sent.");
      this.#follow(await startTurn(`${this.url}/${route}`, body));
      return true;
    } catch (error) {
      this.#live = null;
      this.changed();
      this.#report(error);
      return false;
    }
  }

  /** False if the turn has just ended, or runs in another process. */
  async #resume(turn) {
    const stream = await followTurn(`${this.url}/turns/${turn.id}/events`).catch(() => null);
    if (!stream) return false;
    if (this.#live) return stream.cancel(), true;
    this.#live = Object.assign(new LiveTurn(turn, this), { after: turn.id - 1 });
    this.changed();
    this.#follow(stream);
    return true;
  }

  async #follow({ events, cancel }) {
    const { signal } = this.#shown;
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    this.changed("started");
    try {
      for await (const event of events) {
        this.#live.onEvent(event);
        if (event.type === "answer") this.changed({ announce: event.answer.text });
        if (event.type === "execution") this.changed({ announce: event.execution.error ?? "Done." });
      }
    } catch {
      // The connection broke. The history tells how the turn went on.
    }
    signal.removeEventListener("abort", cancel);
    await this.refresh(() => (this.#live = null));
  }
}
