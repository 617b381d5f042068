// Shows a turn: as it happens, and from the history.

import { codeBlock, highlighted } from "./code.js";
import { count, el, fill, icon, notice, quietButton } from "./dom.js";
import { answerValue, chart, output } from "./values.js";

const CANCELLED = "The turn was cancelled.";
const LANGUAGES = { python: "Python", javascript: "JavaScript" };
const MAX_LIVE_TEXT = 50_000;

const working = (text) => el("p.status", el("span.spinner"), text);
const question = (turn) => turn.kind === "ask" && el("h2.question", turn.input);
const words = (text) => el("p.prose.words", text);
const sameText = (first, second) => first.trim() === second.trim();
const ownCode = (turn, onRun) =>
  turn.kind === "execute" && codeBlock(turn.input, `Your ${LANGUAGES[turn.language]}`, onRun);

function retries(attempts) {
  const item = ({ code, reason }) => el("li", code && highlighted(code), el("p", reason));
  const summary = el("summary", `${count(attempts.length, "attempt")} set aside`);
  return attempts.length > 0 && el("details.retries", summary, el("ol", attempts.map(item)));
}

function answerParts(answer, { fileUrl, run }) {
  const printed = answer.stdout.trim();
  const madeFiles = answer.images[0] || answer.files[0];
  const hasValue = answer.value !== null || !(madeFiles || answer.changes[0] || answer.explanation);
  const showsText = answer.success && hasValue;
  const cause = answer.error?.includes("\n") ? "pre" : "p";
  return [
    answer.code && codeBlock(answer.code, "Python", run),
    printed && !(showsText && sameText(printed, answer.text)) && el("pre.output", printed),
    showsText && answerValue(answer),
    answer.changes.map((change) => notice("info", `Changed ${change}`)),
    answer.error === CANCELLED && el("p.status", "Stopped."),
    !answer.success &&
      answer.error !== CANCELLED &&
      notice("error", el("strong", answer.text), el(cause, answer.error)),
    answer.images.map((name) => chart(fileUrl(name), name, fileUrl(name))),
    answer.explanation && words(answer.explanation),
  ];
}

function executionParts({ outputs, error, seconds }, { fileUrl }) {
  if (outputs.length > 0) return outputs.map((piece) => output(piece, fileUrl));
  return el("p.status", error ?? `Ran in ${seconds.toFixed(2)} s, with no output.`);
}

function undoTurn({ input, execution }) {
  return el(
    "article.turn",
    notice("info", el("strong", input.replace("# Undo", "Undone")), el("p", execution.stdout)),
    execution.warnings.map((warning) => notice("warning", warning)),
  );
}

/** `session` gives `fileUrl(name)`, `ask(text)`, `run(code, language)`, `canUndo` and `undo`. */
export function storedTurn(turn, session) {
  if (turn.execution?.undo) return undoTurn(turn);
  const result = turn.answer ?? turn.execution;
  const undoOnce = ({ currentTarget: button }) => {
    button.disabled = true; // A double click must not take back two turns.
    session.undo().finally(() => (button.disabled = false));
  };
  const fileLink = (name) =>
    el("a.button", { href: session.fileUrl(name), download: "" }, icon("download"), name);
  const unanswered = turn.kind === "ask" && turn.status !== "running" && !turn.answer?.success;
  return el(
    "article.turn",
    question(turn),
    ownCode(turn, (code) => session.run(code, turn.language)),
    retries(turn.retries),
    turn.answer && answerParts(turn.answer, session),
    turn.execution && executionParts(turn.execution, session),
    result?.files.length > 0 && el("div.links", result.files.slice(0, 20).map(fileLink)),
    result?.warnings.map((warning) => notice("warning", warning)),
    turn.status === "running" && working("Working"),
    turn.status === "interrupted" &&
      notice("error", el("strong", "This turn was interrupted."), el("p", turn.error)),
    session.canUndo(turn) && el("div.links", quietButton("undo", "Undo this change", undoOnce)),
    unanswered && el("div.links", quietButton("run", "Ask again", () => session.ask(turn.input))),
  );
}

export class LiveTurn {
  #attempts = [];
  #reply = "";
  #code = "";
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
    fill(this.#parts.code, code && codeBlock(code, "Python"));
    fill(this.#parts.outputs);
    this.#say(status);
  }

  #append(piece) {
    const last = this.#parts.outputs.lastChild;
    if (piece.type.startsWith("std") && last?.classList.contains(piece.type)) {
      last.textContent = (last.textContent + piece.text).slice(-MAX_LIVE_TEXT);
      requestAnimationFrame(() => (last.scrollTop = last.scrollHeight));
    } else {
      this.#parts.outputs.append(output(piece, this.session.fileUrl));
    }
  }

  #say(status) {
    if (this.#parts.status.textContent !== status) fill(this.#parts.status, working(status));
  }
}
