// The server's HTTP API.

class ServerDown extends Error {}

class ServerError extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

class Client {
  constructor(url, key) {
    this.url = url.replace(/\/+$/, "");
    this.headers = key ? { Authorization: `Bearer ${key}` } : {};
  }

  async createSession() {
    const reply = await this.#send("POST", "");
    return (await reply.json()).id;
  }

  /** The names of a session's uploads, or undefined if there is no such session. */
  async uploadsOf(session) {
    try {
      const reply = await this.#send("GET", `/${session}?limit=0`);
      return (await reply.json()).uploads.map((upload) => upload.name);
    } catch (error) {
      if (error.status !== 404) throw error;
    }
  }

  async upload(session, name, bytes) {
    const body = new FormData();
    body.set("file", new Blob([bytes]), "upload");
    body.set("name", name); // A form's file name would have its quotes escaped.
    return (await this.#send("POST", `/${session}/files`, { body })).json();
  }

  async download(session, path) {
    const reply = await this.#send("GET", fileRoute(session, path));
    return new Uint8Array(await reply.arrayBuffer());
  }

  fileUrl(session, path) {
    return this.#address(fileRoute(session, path));
  }

  async cancel(session) {
    await this.#send("POST", `/${session}/cancel`);
  }

  /** Begins a turn for an `instruction`, or for `code` and its `language`. Gives its events. */
  async begin(session, task) {
    const reply = await this.#send("POST", `/${session}/${task.code ? "execute" : "messages"}`, {
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ ...task, stream: true }),
    });
    return this.#events(reply);
  }

  async *#events(reply) {
    let pending = "";
    try {
      for await (const text of reply.body.pipeThrough(new TextDecoderStream())) {
        const lines = text.split("\n");
        lines[0] = pending + lines[0];
        pending = lines.pop();
        for (const line of lines.filter((line) => line.startsWith("data: "))) {
          const event = JSON.parse(line.slice("data: ".length));
          if (event.type === "error") throw new ServerError(event.error);
          yield event;
          if (event.answer || event.execution) return;
        }
      }
    } catch (error) {
      if (error instanceof ServerError) throw error;
    }
    throw new ServerDown(`The server at ${this.url} stopped before the run ended.`);
  }

  async #send(method, route, { headers, body } = {}) {
    const request = { method, body, headers: { ...this.headers, ...headers } };
    const reply = await fetch(this.#address(route), request).catch(() => {
      throw new ServerDown(`No SLM Code Interpreter server answers at ${this.url}.`);
    });
    if (reply.ok) return reply;
    const failure = await reply.json().catch(() => undefined);
    if (typeof failure?.error === "string") throw new ServerError(failure.error, reply.status);
    throw new ServerDown(`${this.url} is no SLM Code Interpreter server (HTTP ${reply.status}).`);
  }

  #address(route) {
    return `${this.url}/api/v1/sessions${route}`;
  }
}

function fileRoute(session, path) {
  return `/${session}/files/${path.split("/").map(encodeURIComponent).join("/")}`;
}

module.exports = { Client, ServerDown };
