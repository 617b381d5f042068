// Writes turns to the output channel as they happen.

class Transcript {
  #write;
  #midLine = false;
  #reply = "";

  constructor(write) {
    this.#write = write;
  }

  begin(task) {
    this.line(`\n${(task.instruction ?? task.code).trimEnd().replace(/^/gm, "> ")}`);
  }

  upload({ name, tables }) {
    if (!tables.length) this.line(`Uploaded ${name}`);
    for (const { variable, rows, columns, notes } of tables) {
      this.line(`Uploaded ${name} as ${variable}: ${rows} rows, ${columns.length} columns`);
      for (const note of notes) this.line(`Note: ${note}`);
    }
  }

  event(event) {
    if (event.type === "token") {
      this.#reply += event.text;
      return this.#append(event.text);
    }
    const reply = this.#endReply();
    if (event.type === "queue") this.line(`Waiting for the model, with ${event.ahead} ahead`);
    if (event.type === "code") this.#code(event.code, reply);
    if (event.type === "output") this.#output(event.output);
    if (event.type === "retry") this.line(`Attempt ${event.attempt}: ${lastLine(event.reason)}`);
    if (event.type === "answer") this.#answer(event.answer);
    if (event.type === "execution" && !event.execution.outputs.length) this.line("Done.");
    for (const warning of (event.answer ?? event.execution)?.warnings ?? []) {
      this.line(`Warning: ${warning}`);
    }
  }

  line(text) {
    this.#append(`${this.#midLine ? "\n" : ""}${text}\n`);
  }

  /** The model is stopped as soon as its code is whole, which may be before the closing fence. */
  #endReply() {
    const reply = this.#reply;
    this.#reply = "";
    if (reply.split("```").length % 2 === 0) this.line("```");
    else if (reply && this.#midLine) this.#append("\n");
    return reply;
  }

  /** What runs may be a repair of the reply, or another draft. */
  #code(code, reply) {
    if (!reply.includes(code)) this.line(`Running:\n\`\`\`python\n${code}\n\`\`\``);
  }

  #output({ type, text }) {
    if (type === "stdout" || type === "stderr") this.#append(text);
    else if (text) this.line(text.trimEnd());
  }

  #answer({ success, text, error, value, stdout, images, files }) {
    if (!success) return this.line(text === error ? text : `${text} ${lastLine(error)}`);
    if (value !== null) return this.line(`Answer:${text.includes("\n") ? "\n" : " "}${text}`);
    if (!stdout && !images.length && !files.length) this.line(text);
  }

  #append(text) {
    if (!text) return;
    this.#write(text);
    this.#midLine = !text.endsWith("\n");
  }
}

function lastLine(text) {
  return text.trim().split("\n").pop();
}

module.exports = { Transcript };
