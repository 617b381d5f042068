// One session as the page holds it. The server's history is the truth, and is read after each step.

import { call, sendFile, startTurn } from "./api.js";
import { el, showSize, toast } from "./dom.js";
import { LiveTurn, storedTurn } from "./turns.js";
import { sendingCard, suggestions, uploadCard } from "./uploads.js";

const PAGE_OF_TURNS = 30;
const POLL_MS = 1000;

export class Session {
  detail = { title: "", uploads: [], turns: [], turn_count: 0 };
  files = [];
  suggestions = [];
  #limit = PAGE_OF_TURNS;
  #live = null;
  #sending = new Set();
  #fresh = new Set();
  #nodes = new Map();
  #uploads = Promise.resolve();
  #creating = null;
  #reads = 0;
  #poll = null;
  #left = new AbortController();

  /** With no `id`, the session is made on the server when it is first needed. */
  constructor(id, onChange) {
    this.id = id;
    this.changed = (what) => this.#left.signal.aborted || onChange(what);
  }

  get url() {
    return `/api/v1/sessions/${this.id}`;
  }

  get busy() {
    return this.#live !== null || this.detail.turns.some((turn) => turn.status === "running");
  }

  fileUrl = (name) => `${this.url}/files/${name.split("/").map(encodeURIComponent).join("/")}`;
  ask = (text) => this.#take({ kind: "ask", input: text }, "messages", { instruction: text });
  run = (code, language = "python") =>
    this.#take({ kind: "execute", input: code, language }, "execute", { code, language });

  canUndo = (turn) => turn.id === this.detail.undoable_turn;

  async undo() {
    if (this.busy) return toast(new Error("A turn is running: wait for it, or stop it."));
    try {
      const { stdout } = await call("POST", `${this.url}/undo`);
      await this.refresh();
      this.changed({ announce: `Undone. ${stdout}` });
      this.changed("sent");
    } catch (error) {
      toast(error);
    }
  }

  stop() {
    if (this.#live) this.#live.stopped = true; // It may not have been sent yet.
    if (this.id) call("POST", `${this.url}/cancel`).catch(toast);
  }

  /** A turn that is running goes on, into the history. */
  leave() {
    this.#left.abort();
    clearTimeout(this.#poll);
  }

  async refresh(ended = () => {}) {
    const read = ++this.#reads;
    let again = false;
    try {
      const [detail, { files }] = await Promise.all([
        call("GET", `${this.url}?limit=${this.#limit}`),
        call("GET", `${this.url}/files`),
      ]);
      if (read === this.#reads) Object.assign(this, { detail, files });
      again = this.detail.turns.some((turn) => turn.status === "running");
    } catch (error) {
      again = !error.status || error.status >= 429; // The server is away, or busy.
      throw error;
    } finally {
      ended();
      this.changed("history");
      clearTimeout(this.#poll);
      if (again && !this.#live && !this.#left.signal.aborted) {
        this.#poll = setTimeout(() => this.refresh().catch(() => {}), POLL_MS);
      }
    }
  }

  nodes() {
    const { uploads, turns, turn_count } = this.detail;
    const isLive = (turn) => turn.id > this.#live?.after && turn.input === this.#live.turn.input;
    const state = (turn) => [turn.id, turn.status, turn.retries.length, this.canUndo(turn)];
    const known = this.#nodes;
    this.#nodes = new Map();
    const entry = (time, key, make) => {
      this.#nodes.set(key, known.get(key) ?? make());
      return { time: Date.parse(time), node: this.#nodes.get(key) };
    };
    const entries = [
      ...uploads.map((upload) =>
        entry(upload.uploaded_at, JSON.stringify(upload), () =>
          uploadCard(upload, this, this.#fresh.delete(upload.name) || turn_count === 0),
        ),
      ),
      ...turns
        .filter((turn) => !isLive(turn))
        .map((turn) =>
          entry(turn.started_at, JSON.stringify(state(turn)), () => storedTurn(turn, this)),
        ),
    ];
    const showEarlier = () => ((this.#limit *= 2), this.refresh().catch(toast));
    return [
      turn_count > turns.length && el("button.earlier", { onclick: showEarlier }, "Show earlier turns"),
      ...entries.sort((a, b) => a.time - b.time).map(({ node }) => node),
      ...this.#sending,
      this.#live?.node,
    ].filter(Boolean);
  }

  upload(file, maxSize) {
    if (file.size > maxSize) {
      return toast(new Error(`${file.name} is larger than this server's limit, ${showSize(maxSize)}.`));
    }
    const { node, onProgress } = sendingCard(file);
    this.#sending.add(node);
    this.changed("sent");
    this.#uploads = this.#uploads.then(async () => {
      try {
        await this.#create();
        await sendFile(`${this.url}/files`, file, onProgress);
        this.#fresh.add(file.name);
      } catch (error) {
        toast(error);
      }
      await this.refresh(() => this.#sending.delete(node)).catch(() => {});
    });
  }

  async readAgain(name, read) {
    await call("POST", `${this.url}/restore`, { json: { name, read } });
    this.#fresh.add(name);
    await this.refresh();
    this.changed("sent");
  }

  async preview(variable) {
    const rows = await call("POST", `/page/sessions/${this.id}/preview`, { form: { variable } });
    this.suggestions = suggestions(rows);
    this.changed();
    // A question is likely to follow, and the model can read about the tables meanwhile.
    call("POST", `/page/sessions/${this.id}/warm-up`).catch(() => {});
    return rows;
  }

  async #create() {
    if (this.id) return;
    this.#creating ??= call("POST", "/api/v1/sessions").finally(() => (this.#creating = null));
    this.id = (await this.#creating).id;
    this.changed("created");
  }

  /** True once the server has accepted the turn, so that what was typed can be cleared. */
  async #take(turn, route, body) {
    if (this.busy) {
      toast(new Error("A turn is running: wait for it, or stop it."));
      return false;
    }
    this.#live = Object.assign(new LiveTurn(turn, this), { after: this.detail.turns.at(-1)?.id ?? 0 });
    this.changed("sent");
    try {
      await this.#create();
      await this.#uploads;
      if (this.#live.stopped) throw new Error("Stopped before it was sent.");
      this.#follow(await startTurn(`${this.url}/${route}`, body, this.#left.signal));
      return true;
    } catch (error) {
      this.#live = null;
      this.changed();
      if (!this.#left.signal.aborted) toast(error);
      return false;
    }
  }

  async #follow(events) {
    try {
      for await (const event of events) {
        this.#live.onEvent(event);
        if (event.type === "answer") this.changed({ announce: event.answer.text });
        if (event.type === "execution") this.changed({ announce: event.execution.error ?? "Done." });
      }
    } catch {
      // The connection broke. The history tells how the turn went on.
    }
    await this.refresh(() => (this.#live = null)).catch(() => {});
  }
}
