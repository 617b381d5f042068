"""Records what a release promises: `python record.py COMMIT`, with that release importable.

It writes COMMIT.txt, the public surface, and COMMIT.tar.gz, a store that the release has used.
"""

import asyncio
import contextlib
import dataclasses
import importlib
import inspect
import json
import sys
import tarfile
import tempfile
import time
from pathlib import Path

import requests
import typer.main
from pydantic import BaseModel

import slm_code_interpreter as package
from slm_code_interpreter.cli.commands import app
from slm_code_interpreter.compat.mcp.server import make_server
from slm_code_interpreter.server.serving import serve
from slm_code_interpreter.storage.keys import Keys

HERE = Path(__file__).parent
ELSEWHERE = {
    "code_interpreter": ["SLMCodeInterpreter"],
    "compat.qwen_agent": ["CodeInterpreter", "LocalModel"],
    "executor": ["run_code_safely"],
    "interpreter": ["Interpreter"],
    "server": ["run_server"],
    "session": ["Session"],
}


class FixedModel:
    code = "answer = df['age'].sum()"

    def generate(self, request):
        yield f"```python\n{self.code}\n```"


def surface():
    """One line for each name, argument, flag and route."""
    with (
        tempfile.TemporaryDirectory() as root,
        serve(FixedModel(), work_root=root, port=0, sandbox="unsafe", warm_pool=0) as server,
    ):
        commands = flags(typer.main.get_command(app), "slm-interpreter")
        return {*names(), *commands, *routes(server.url), *tools(server.interpreter)}


def names():
    for module, listed in {"": package.__all__, **ELSEWHERE}.items():
        module = f"{package.__name__}.{module}".rstrip(".")
        for name in listed:
            yield from members(f"{module}.{name}", getattr(importlib.import_module(module), name))


def members(name, value):
    yield name
    if inspect.isfunction(value):
        yield from parameters(name, value)
    if not inspect.isclass(value):
        return
    if issubclass(value, Exception):
        yield from (f"{name} is a {base.__name__}" for base in value.__mro__[1:-3])
    elif issubclass(value, BaseModel):
        yield from (f"{name}.{field}" for field in value.model_fields)
    elif dataclasses.is_dataclass(value):
        yield from parameters(name, value)
    else:
        made_by_users = value.__name__ not in ("Session", "RunningTurn", "Model")
        for member, inner in vars(value).items():
            if member[0] != "_" or (member == "__init__" and made_by_users):
                yield from members(f"{name}.{member}", inner)


def parameters(name, function):
    found = inspect.signature(function).parameters.values()
    variable = (inspect.Parameter.VAR_KEYWORD, inspect.Parameter.VAR_POSITIONAL)
    required = [p.name for p in found if p.default is p.empty and p.kind not in variable]
    yield f"{name} requires {required}"
    for position, parameter in enumerate(found):
        yield f"{name} takes {parameter.replace(annotation=parameter.empty)}"
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"{name} has {parameter.name} at {position}"


def flags(command, name):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    for inner_name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{name} {inner_name}")


def routes(url):
    document = requests.get(f"{url}/api/v1/openapi.json").json()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            yield (route := f"{method.upper()} {path}")
            yield from (f"{route} takes {p['name']}" for p in operation.get("parameters", []))
    for name, schema in document["components"]["schemas"].items():
        yield from (f"schema {name}.{field}" for field in schema.get("properties", {}))
    yield from (f"GET {path}" for path in ("/", "/metrics") if requests.get(url + path).ok)


def tools(interpreter):
    for tool in asyncio.run(make_server(interpreter, []).list_tools()):
        yield from (f"mcp {tool.name} {name}" for name in ["", *tool.input_schema["properties"]])


def use(home):
    """Leaves in `home` a store, a config, and `expected.json`: all that the release reads back."""
    (home / "config.yaml").write_text("config_version: 1\ntimeout: 45\nmax_queue: 7\n")
    root, model = home / "root", FixedModel()
    with contextlib.closing(Keys(root)) as keys:
        key = keys.create("team")
    with serve(model, work_root=root, port=0, sandbox="local", warm_pool=0) as server:
        session = server.interpreter.new_session(owner="team")
        session.upload(b"pet;age\nRex;3\nTom;5\nTom;5\n", name="pets.csv", read={"separator": ";"})
        session.execute("import os, threading; threading.Timer(0.2, os._exit, [1]).start()")
        time.sleep(2)
        session.ask("What is the total age?")
        session.execute("df = df.drop_duplicates(); limits = {'age': 4}; df.plot()")
        session.execute("df.to_csv('clean.csv', index=False); 1 / 0")
        agent = requests.post(
            f"{server.url}/api/v1/agent/configs",
            json={
                "name": "terse",
                "system_prompt": "Sei knapp, bitte schön.",
                "tool_choice": "none",
            },
            headers={"Authorization": f"Bearer {key}"},
        ).json()
        expected = {
            "key": key,
            "agent": agent["id"],
            "session": session.id,
            "turns": [turn.model_dump(mode="json") for turn in session.history()],
            "uploads": [upload.model_dump(mode="json") for upload in session.uploads()],
            "files": session.files(),
        }
    (home / "expected.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    (HERE / f"{sys.argv[1]}.txt").write_text("".join(f"{line}\n" for line in sorted(surface())))
    with tempfile.TemporaryDirectory() as home:
        use(Path(home))
        with tarfile.open(HERE / f"{sys.argv[1]}.tar.gz", "w:gz") as archive:
            archive.add(home, ".")
