// Shows a turn: as it happens, and from the history.

import { codeBlock, highlighted } from "./code.js";
import { count, el, fill, icon, notice, quietButton } from "./dom.js";
import { answerValue, chart, output } from "./values.js";

const CANCELLED = "The turn was cancelled.";
const LANGUAGES = { python: "Python", javascript: "JavaScript" };
const MAX_LIVE_TEXT = 50_000;

const working = (text) => el("p.status", el("span.spinner"), text);
const question = (turn) => turn.kind === "ask" && el("h2.question", turn.input);
const ownCode = (turn, onRun) =>
  turn.kind === "execute" && codeBlock(turn.input, `Your ${LANGUAGES[turn.language]}`, onRun);

function retries(attempts) {
  const item = ({ code, reason }) => el("li", code && highlighted(code), el("p", reason));
  const summary = el("summary", `${count(attempts.length, "attempt")} set aside`);
  return attempts.length > 0 && el("details.retries", summary, el("ol", attempts.map(item)));
}

function answerParts(answer, { fileUrl, run }) {
  const printed = answer.stdout.trim();
  const hasValue = answer.value !== null || printed || !(answer.images[0] || answer.files[0]);
  const cause = answer.error?.includes("\n") ? "pre" : "p";
  return [
    answer.code && codeBlock(answer.code, "Python", run),
    printed && printed !== answer.text && el("pre.output", printed),
    answer.success && hasValue && answerValue(answer),
    answer.error === CANCELLED && el("p.status", "Stopped."),
    !answer.success &&
      answer.error !== CANCELLED &&
      notice("error", el("strong", answer.text), el(cause, answer.error)),
    answer.images.map((name) => chart(fileUrl(name), name, fileUrl(name))),
  ];
}

function executionParts({ outputs, error, seconds }, { fileUrl }) {
  if (outputs.length > 0) return outputs.map((piece) => output(piece, fileUrl));
  return el("p.status", error ?? `Ran in ${seconds.toFixed(2)} s, with no output.`);
}

/** `session` gives `fileUrl(name)`, `ask(text)` and `run(code, language)`. */
export function storedTurn(turn, session) {
  const result = turn.answer ?? turn.execution;
  const fileLink = (name) =>
    el("a.button", { href: session.fileUrl(name), download: "" }, icon("download"), name);
  const unanswered = turn.kind === "ask" && turn.status !== "running" && !turn.answer?.code;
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
    unanswered && el("div.links", quietButton("run", "Ask again", () => session.ask(turn.input))),
  );
}

export class LiveTurn {
  #attempts = [];
  #reply = "";
  #code = "";
  #parts = { retries: el("div"), code: el("div"), outputs: el("div.stack"), status: el("div") };

  constructor(turn, session) {
    this.turn = turn;
    this.session = session;
    this.node = el("article.turn", question(turn), ownCode(turn), Object.values(this.#parts));
    this.#say(turn.kind === "ask" ? "Reading the question" : "Running");
  }

  hear(event) {
    if (event.type === "queue") {
      this.#say(`Waiting for the model, behind ${count(event.ahead, "question")}`);
    } else if (event.type === "token") {
      this.#reply += event.text;
      this.#write(this.#reply.replace(/^\s*`+\w*\n?|\n`+\s*$/g, ""), "Writing code");
    } else if (event.type === "code") {
      this.#write(event.code, "Running");
    } else if (event.type === "retry") {
      this.#attempts.push({ code: this.#code, reason: event.reason });
      fill(this.#parts.retries, retries(this.#attempts));
      this.#write((this.#reply = ""), "Trying another way");
    } else if (event.type === "output") {
      this.#append(event.output);
    }
  }

  #write(code, status) {
    this.#code = code;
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
