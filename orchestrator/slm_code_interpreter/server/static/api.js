// Calls to the server. A failure is an Error with the server's own sentence, and a `status`.

const UNREACHABLE = "The server cannot be reached.";

/** An integer too long for JavaScript, such as an id, stays text and keeps its digits. */
function parse(text) {
  return JSON.parse(text, (_, value, { source } = {}) =>
    /^-?\d{16,}$/.test(source) && !Number.isSafeInteger(value) ? source : value,
  );
}

function failure(status, text) {
  let message = status ? `The server answered ${status}.` : UNREACHABLE;
  try {
    message = JSON.parse(text).error ?? message;
  } catch {
    // A proxy's error page, or no reply at all.
  }
  if (status === 401) dispatchEvent(new Event("signedout"));
  return Object.assign(new Error(message), { status });
}

async function send(method, url, { json, form } = {}) {
  const body = json ? JSON.stringify(json) : form && new URLSearchParams(form);
  const headers = json ? { "Content-Type": "application/json" } : {};
  const reply = await fetch(url, { method, body, headers }).catch(() => {
    throw failure(0);
  });
  if (!reply.ok) throw failure(reply.status, await reply.text());
  return reply;
}

export async function call(method, url, options) {
  const reply = await send(method, url, options);
  return reply.status === 204 ? null : parse(await reply.text());
}

/** Unlike a link, it can wait for a file that is still to be made, and tell of a failure. */
export async function download(url) {
  const reply = await send("GET", url);
  const header = reply.headers.get("Content-Disposition");
  const encoded = /filename\*=UTF-8''(.+)/.exec(header)?.[1];
  const link = document.createElement("a");
  link.download = encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/.exec(header)[1];
  link.href = URL.createObjectURL(await reply.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Once the server has accepted the turn, gives its `events`, and a way to `cancel` reading them. */
export const startTurn = async (url, json) => stream(await send("POST", url, { json: { ...json, stream: true } }));
export const followTurn = async (url) => stream(await send("GET", url));

function stream(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  return { events: readEvents(reader), cancel: () => reader.cancel().catch(() => {}) };
}

async function* readEvents(reader) {
  let rest = "";
  for (let piece; !(piece = await reader.read()).done; ) {
    const lines = piece.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) if (line.startsWith("data: ")) yield parse(line.slice(6));
  }
}

/** Unlike fetch, XMLHttpRequest tells how much has been sent. */
export function sendFile(url, file, onProgress) {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const form = new FormData();
    form.append("file", file);
    request.open("POST", url);
    request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onloadend = () =>
      request.status === 201 ? resolve() : reject(failure(request.status, request.responseText));
    request.send(form);
  });
}
