// Runs one cell with `require` and top-level `await`, and reports a failure as a short traceback.
const fs = require("fs");
const vm = require("vm");
const { createRequire } = require("module");

const { SLM_CELL: cell, SLM_ERROR: report } = process.env;
const code = fs.readFileSync(cell, "utf8");

function fail(error) {
  const number = /cell\.m?js:(\d+)/.exec(error?.stack ?? "")?.[1];
  const source = code.split("\n")[number - 1]?.trim().slice(0, 300);
  const place = source ? `  line ${number}\n    ${source}\n` : "";
  fs.writeFileSync(report, place + String(error).slice(0, 2000));
  process.exit(1);
}

async function run() {
  if (cell.endsWith(".mjs")) return import(cell);
  // A plain script is not strict, as a module would be.
  return vm.runInThisContext(`(async () => {\n${code}\n})()`, { filename: cell, lineOffset: -1 });
}

// Otherwise a flood of output piles up in memory, and an exit loses it.
for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
globalThis.require = createRequire(`${process.cwd()}/`);
globalThis.module = { exports: {} };
process.on("uncaughtException", fail);
run().catch(fail);
