// Against real servers, which tests/compat/test_vscode.py starts with a scripted model.

const assert = require("node:assert/strict");
const { once } = require("node:events");
const http = require("node:http");
const { test } = require("node:test");

const { Editor } = require("./editor");
const { taskFor } = require("../src/selection");

const { SERVER, KEYED_SERVER, KEY } = process.env;
const PETS = "pet,age\nRex,3\nTom,5\n";

const state = new Map(); // One workspace, and so one sandbox, for most tests.
const reopen = () => new Editor(SERVER, { state });
const sessionOf = (editor) => [...editor.state.values()][0].id;

test("a prompt shows its reasoning, code, error, retry and answer", async () => {
  const editor = reopen();
  const output = await editor.ask("Multiply 6 by 7");
  assert.equal(editor.channel.name, "SLM Code Interpreter");
  assert.match(output, /^\n> Multiply 6 by 7\n<thought>Easy.<\/thought>\n```python\n.*\n```\nTraceback/);
  assert.match(output, /Attempt 2: NameError.*\n```python\nanswer = 6 \* 7\n```\nAnswer: 42\n$/);
});

test("selected code runs as it is, and its variables outlast a reload", async () => {
  assert.equal(await reopen().execute("x = 10"), "\n> x = 10\nDone.\n");
  assert.equal(await reopen().execute("x + 5"), "\n> x + 5\n15\n");
  assert.match(await reopen().execute("console.log(2 * 21)", "javascript"), /\n42\n$/);
});

test("code that fails can be handed to the model", async () => {
  const output = await reopen().execute("print(sixty)", "python", "Ask the Model to Fix It");
  assert.match(output, /NameError[^]*> Fix this code[^]*Answer: 60\n$/);
});

test("output comes while the code runs, and Cancel stops it", async () => {
  const editor = reopen();
  editor.onOutput = () => editor.output.endsWith("\nbegun\n") && editor.cancel();
  assert.match(await editor.execute("print('begun')\nwhile True: pass"), /cancelled/);
});

test("the open data file is uploaded when it is new or has changed", async () => {
  const editor = reopen();
  editor.open('/data/宠物 "1".csv', PETS);
  editor.open("/package.json", "[]");
  editor.open("/main.py", "");
  const output = await editor.execute("# What is the total age?");
  assert.match(output, /Uploaded 宠物 "1".csv as df: 2 rows, 2 columns\n[^]*Answer: 8\n$/);
  assert.equal(await editor.execute("len(df)"), "\n> len(df)\n2\n");
  editor.edit('/data/宠物 "1".csv', `${PETS}Fido,10\n`);
  editor.settings.uploadOpenFile = false;
  assert.match(await editor.execute("len(df)"), /\n2\n$/);
  editor.settings.uploadOpenFile = true;
  assert.match(await editor.execute("len(df)"), /\n3\n$/);
});

test("a data file that cannot be read is named, and the run goes on", async () => {
  const editor = reopen();
  editor.open("/broken.parquet", "PAR1 and no more");
  assert.match(await editor.execute("1 + 1"), /Warning: .*broken.parquet.*\n2\n$/);
});

test("a chart opens as an image, and a file gets a link", async () => {
  const editor = reopen();
  const output = await editor.execute("open('a #1.txt', 'w').write('hi'); plt.plot([1, 2])");
  assert.equal(editor.opened.length, 1);
  assert.equal(editor.files.get(editor.opened[0]).toString("ascii", 1, 4), "PNG");
  assert.equal(await (await fetch(output.match(/Saved a #1.txt: (.*)/)[1])).text(), "hi");
});

test("a session that was deleted is replaced", async () => {
  const editor = reopen();
  const deleted = sessionOf(editor);
  await fetch(`${SERVER}/api/v1/sessions/${deleted}`, { method: "DELETE" });
  assert.match(await editor.execute("x"), /NameError/);
  assert.notEqual(sessionOf(editor), deleted);
});

test("a key is asked for until it is right, and then kept", async () => {
  const secrets = new Map();
  const editor = new Editor(KEYED_SERVER, { secrets });
  assert.match(await editor.execute("1 + 1", "python", "wrong", KEY), /not known here[^]*\n2\n$/);
  assert.deepEqual([...secrets], [[KEYED_SERVER, KEY]]);
});

test("a server that is down, or is something else, gets advice", async () => {
  const other = http.createServer((_, reply) => reply.writeHead(404).end()).listen(0, "127.0.0.1");
  await once(other, "listening");
  const editor = new Editor(`http://127.0.0.1:${other.address().port}`);
  await editor.ask("Add 1 and 1", "Change Address");
  assert.match(editor.messages[0], /is no SLM Code Interpreter server/);
  assert.deepEqual(editor.opened, ["slmCodeInterpreter.serverUrl"]);
  other.close().closeAllConnections();
  await editor.ask("Add 1 and 1", "Try Again");
  assert.equal(editor.messages.length, 3);
  assert.match(editor.messages[2], /^No .* answers at http:.* "slm-interpreter serve"/);
});

test("an empty selection or prompt sends nothing", async () => {
  const editor = new Editor(SERVER);
  assert.deepEqual([await editor.execute("# "), await editor.ask(undefined)], ["", ""]);
  assert.deepEqual([editor.messages, editor.state.size], [["Select a prompt or some code first."], 0]);
});

test("prompts are told from code", () => {
  const code = [
    "import pandas as pd",
    "# Add them up\ntotal = a + b  # all of them",
    "print('two words')",
    "for row in rows:\n    print(row)",
    '"""A module of mine.\n"""\nx = 1',
    "!echo two words",
    "销量 = 3",
  ];
  const prompts = [
    "print the first 5 primes",
    "What's the mean?",
    "for each region show the total",
    "Plot sin(x) from 0 to 10",
    "计算第10个斐波那契数",
  ];
  assert.deepEqual(code.filter((text) => !taskFor(text, "python").code), []);
  assert.deepEqual(prompts.filter((text) => taskFor(text, "python").code), []);
  assert.deepEqual(taskFor("// Add\n// them", "javascript"), { instruction: "Add\nthem" });
  assert.deepEqual(taskFor(" x = 1\n", "markdown"), { instruction: "x = 1" });
});
