// Shows a turn: as it happens, and from the history.

import { codeBlock, highlighted } from "./code.js";
import { count, el, fill, icon, notice, quietButton, whileBusy, working } from "./dom.js";
import { chart, output, preformatted, printable, result } from "./values.js";
import { openTable } from "./viewer.js";

const CANCELLED = "The turn was cancelled.";
const LANGUAGES = { python: "Python", javascript: "JavaScript" };
const MAX_LIVE_TEXT = 50_000;
const MAX_FILE_LINKS = 100;

const question = (turn) => turn.kind === "ask" && el("h2.question", turn.input);
const words = (text) => text && el("p.prose.words", text);
const labelled = (tone, label, ...contents) => notice(tone, el("strong", label), " ", contents);
const warnings = (texts) => texts.map((text) => labelled("warning", "Check this:", text));
const ownCode = (turn, onRun) =>
  turn.kind === "execute" && codeBlock(turn.input, `Your ${LANGUAGES[turn.language]}`, { onRun });

function retries(attempts) {
  const item = ({ code, reason }) => el("li", code && highlighted(code), el("p", printable(reason)));
  const summary = el("summary", `${count(attempts.length, "attempt")} set aside`);
  return attempts.length > 0 && el("details.retries", summary, el("ol", attempts.map(item)));
}

function change(text, session) {
  const names = ["df", ...session.tables.map((table) => table.variable)];
  const name = names.find((variable) => text.startsWith(`${variable}:`));
  const upload = session.detail.uploads.find(({ tables }) => tables.length === 1 && tables[0].variable === name);
  const node = labelled("change", "Changed", upload ? upload.name + text.slice(name.length) : text);
  if (name) node.append(quietButton("table", "Open", () => openTable(upload?.name ?? name, session.tableUrl(name))));
  return node;
}

function answerParts({ id, answer }, session) {
  const madeFiles = answer.images[0] || answer.files[0];
  const hasValue = answer.value !== null || !(madeFiles || answer.changes[0] || answer.explanation);
  const cause = printable(answer.error ?? "").split("\n").find((line) => /^(?!Traceback)\S/.test(line));
  return [
    answer.success && hasValue && result(answer, session.tableUrl(id)),
    answer.error === CANCELLED && el("p.status", "Stopped."),
    !answer.success &&
      answer.error !== CANCELLED &&
      notice("error", el("strong", answer.text), el("p", cause)),
    answer.images.map((name) => chart(session.fileUrl(name), name, session)),
    words(answer.explanation.slice(answer.assumptions.length).trim()),
    answer.assumptions && notice("assumption", answer.assumptions),
    answer.changes.map((text) => change(text, session)),
  ];
}

/** Folded away, unless the turn was stopped and they are all that there is to see. */
function steps({ answer, retries: attempts }, session) {
  if (!answer?.code) return retries(attempts);
  const traceback = answer.error?.includes("\n") && preformatted(answer.error, "error");
  const more = [answer.stdout.trim() && preformatted(answer.stdout.trim()), traceback, retries(attempts)];
  const label = attempts.length > 0 ? `Steps, after ${count(attempts.length, "other attempt")}` : "Steps";
  return codeBlock(answer.code, label, { onRun: session.run, more, open: answer.error === CANCELLED });
}

function executionParts({ id, execution }, session) {
  const { outputs, error, seconds, result: value } = execution;
  if (outputs.length === 0 && !value) return el("p.status", error ?? `Ran in ${seconds.toFixed(2)} s, with no output.`);
  const shown = (piece, at) =>
    !(value && piece.type === "execute_result") && output(piece, session, session.tableUrl(`${id}.${at}`));
  return [outputs.map(shown), value && result(value, session.tableUrl(id))];
}

function fileLinks(names, session) {
  const link = (name) =>
    session.tiedTo(name, el("a.button", { href: session.fileUrl(name), download: "" }, icon("download"), name));
  const more = names.length - MAX_FILE_LINKS;
  const rest = more > 0 && el("span.status", `And ${more.toLocaleString()} more, under Files.`);
  return names.length > 0 && el("div.links", names.slice(0, MAX_FILE_LINKS).map(link), rest);
}

function undoTurn({ input, execution }) {
  return el(
    "article.turn",
    notice("change", el("strong", input.replace("# Undo", "Undone")), el("p", execution.stdout)),
    warnings(execution.warnings),
  );
}

export function storedTurn(turn, session) {
  if (turn.execution?.undo) return undoTurn(turn);
  const outcome = turn.answer ?? turn.execution;
  // The second half of a double click must not take back another turn.
  const undo = (event) => event.detail < 2 && whileBusy(event.currentTarget, () => session.undo());
  const unanswered = turn.kind === "ask" && turn.status !== "running" && !turn.answer?.success;
  const actions = [
    session.canUndo(turn) && quietButton("undo", "Undo this change", undo),
    unanswered && quietButton("run", "Ask again", () => session.ask(turn.input)),
  ].filter(Boolean);
  return el(
    "article.turn",
    question(turn),
    ownCode(turn, (code) => session.run(code, turn.language)),
    turn.answer && answerParts(turn, session),
    turn.execution && executionParts(turn, session),
    outcome && [fileLinks(outcome.files, session), warnings(outcome.warnings)],
    turn.status === "running" && working("Working"),
    turn.status === "interrupted" &&
      notice("error", el("strong", "This turn was interrupted."), el("p", turn.error)),
    steps(turn, session),
    actions.length > 0 && el("div.links", actions),
  );
}

export class LiveTurn {
  #attempts = [];
  #reply = "";
  #code = "";
  #printed = "";
  #parts = {
    retries: el("div"),
    code: el("div"),
    outputs: el("div.stack"),
    words: el("div"),
    status: el("div"),
  };

  constructor(turn, session) {
    this.turn = turn;
    this.session = session;
    this.node = el("article.turn", question(turn), ownCode(turn), Object.values(this.#parts));
    this.#say(turn.kind === "ask" ? "Reading the question" : "Running");
  }

  onEvent(event) {
    if (event.type === "queue") {
      this.#say(`Waiting for the model, behind ${count(event.ahead, "question")}`);
    } else if (event.type === "token") {
      this.#reply += event.text;
      this.#showReply();
    } else if (event.type === "code") {
      this.#reply = "";
      this.#write(event.code, "Running");
    } else if (event.type === "retry") {
      this.#attempts.push({ code: this.#code, reason: event.reason });
      fill(this.#parts.retries, retries(this.#attempts));
      this.#write((this.#reply = ""), "Trying another way");
    } else if (event.type === "output") {
      this.#append(event.output);
    } else if (event.type === "result") {
      fill(this.#parts.code);
      fill(this.#parts.outputs, result(event.result));
      this.#say("Checking it in a second way");
    }
  }

  /** Words go under the result that they are about. */
  #showReply() {
    const [, code] = this.#reply.split(/`+\w*\n/);
    if (code !== undefined) return this.#write(code.replace(/\n`+\s*$/, ""), "Writing code");
    fill(this.#parts.words, !this.#reply.startsWith("`") && words(this.#reply));
    this.#say("Writing");
  }

  #write(code, status) {
    this.#code = code;
    fill(this.#parts.words);
    fill(this.#parts.code, code && codeBlock(code, "Steps"));
    fill(this.#parts.outputs);
    this.#say(status);
  }

  #append(piece) {
    const last = this.#parts.outputs.lastChild;
    if (piece.type.startsWith("std") && last?.classList.contains(piece.type)) {
      this.#printed = (this.#printed + piece.text).slice(-MAX_LIVE_TEXT);
      last.textContent = printable(this.#printed);
      requestAnimationFrame(() => (last.scrollTop = last.scrollHeight));
    } else {
      this.#printed = piece.text;
      this.#parts.outputs.append(output(piece, this.session));
    }
  }

  #say(status) {
    if (this.#parts.status.textContent !== status) fill(this.#parts.status, working(status));
  }
}
