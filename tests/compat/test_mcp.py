import base64
import io
import sys
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from PIL import Image

from helpers import PETS, eventually, fenced
from slm_code_interpreter import InvalidInput
from slm_code_interpreter.compat.mcp.host_files import HostFiles


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "pets.csv").write_bytes(PETS)
    return folder


@pytest.fixture(scope="module")
def portal():
    with start_blocking_portal() as portal:
        yield portal


@pytest.fixture(scope="module")
def client(environment, project, portal):
    """The SDK's own client, which starts the real command."""
    arguments = ["-m", "slm_code_interpreter", "mcp", "--allow", str(project)]
    command = StdioServerParameters(command=sys.executable, args=arguments, env=environment)
    with portal.wrap_async_context_manager(Client(command)) as client:
        yield client


@pytest.fixture
def call(client, portal):
    return lambda tool, **arguments: portal.call(client.call_tool, tool, arguments)


def text(result):
    return "\n".join(block.text for block in result.content if block.type == "text")


def saved(result):
    return Path(text(result).rpartition("Saved ")[2])


def test_the_tools_are_listed(client, portal):
    tools = portal.call(client.list_tools).tools
    required = {tool.name: tool.input_schema.get("required", []) for tool in tools}
    assert required == {
        "run_code": ["code"],
        "upload_file": [],
        "list_files": [],
        "read_file": ["name"],
        "ask": ["question"],
    }


def test_code_keeps_its_variables_and_needs_no_model(call, remote):
    remote.script()
    assert text(call("run_code", code="x = 20")) == "The code ran, with no output."
    assert text(call("run_code", code="print('x is'); x + 1")) == "x is\n21\n"
    assert text(call("run_code", code="console.log(2 * 21)", language="javascript")) == "42\n"
    assert remote.requests == []


@pytest.mark.parametrize(
    ("tool", "arguments", "cause"),
    [
        ("run_code", {"code": "1 / 0"}, "ZeroDivisionError"),
        ("run_code", {"code": "while True: pass", "timeout": 0.2}, "Timeout"),
        ("run_code", {"code": "1", "language": "ruby"}, "language"),
        ("read_file", {"name": "gone.txt"}, "There is no file"),
        ("read_file", {"name": "../lock"}, "not a path inside"),
        ("upload_file", {}, "either a path"),
        ("upload_file", {"path": "gone.csv"}, "There is no file"),
        ("upload_file", {"path": "../other.csv"}, "--allow"),
        ("upload_file", {"data": "a", "name": "../a"}, "plain file name"),
        ("upload_file", {"data": "?", "name": "a", "encoding": "base64"}, "not valid base64"),
        ("ask", {"question": " "}, "empty"),
    ],
)
def test_failures_are_errors_that_name_the_cause(call, tool, arguments, cause):
    result = call(tool, **arguments)
    assert result.is_error and cause in text(result)


def test_a_chart_comes_back_as_an_image(call):
    result = call("run_code", code="plt.plot([1, 2])")
    (image,) = [block for block in result.content if block.type == "image"]
    assert Image.open(io.BytesIO(base64.b64decode(image.data))).format == "PNG"
    assert call("read_file", name=str(saved(result))).content == [image]


def test_large_images_are_scaled_to_fit_one_megabyte(call):
    code = "for _ in range(3): plt.figure(figsize=(9, 9)); plt.imshow(np.random.rand(700, 700, 3))"
    result = call("run_code", code=code)
    assert [part.type for part in result.content].count("image") == 3
    assert len(result.model_dump_json()) < 1_000_000


def test_the_model_answers_about_an_upload(call, remote):
    assert "`df` has 3 rows" in text(call("upload_file", path="pets.csv"))
    assert "pets.csv" in text(call("list_files")).splitlines()
    remote.script(reply := fenced("answer = df['age'].sum()"))
    assert text(call("ask", question="What is the total age?")) == f"18\n\nThe code:\n{reply}"


def test_files_come_back_as_they_went_in(call):
    binary = base64.b64encode(bytes(range(256))).decode()
    call("upload_file", data=binary, name="all.bin", encoding="base64")
    assert call("read_file", name="all.bin").content[0].resource.blob == binary

    long = "a" + "销量" * 6000
    call("upload_file", data=long, name="long.md")
    first, more = call("read_file", name="long.md").content
    offset = int(more.text.rpartition("=")[2].rstrip("."))
    assert first.text + text(call("read_file", name="long.md", offset=offset)) == long


def test_a_flood_of_output_keeps_its_head_and_tail(call):
    output = text(call("run_code", code="print(*range(100_000))"))
    assert output.startswith("0 1 2") and output.endswith("99999\n") and len(output) < 31_000


def test_a_long_call_reports_progress_and_can_be_cancelled(call, client, portal):
    beats = []

    async def hear(*beat):
        beats.append(beat)

    endless = {"code": "y = 5\nwhile True: pass", "timeout": 100_000}
    running = portal.start_task_soon(client.call_tool, "run_code", endless, None, hear)
    eventually(lambda: beats)
    running.cancel()
    assert text(portal.call(client.call_tool, "run_code", {"code": "y"}, 60)) == "5\n"


def test_only_plain_files_of_the_allowed_folders_can_be_uploaded(tmp_path, monkeypatch):
    for name in ("open/a.csv", "open/.env", "open/root/history", "secret"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "open/link").symlink_to(tmp_path / "secret")
    monkeypatch.chdir(tmp_path / "open")
    files = HostFiles([], tmp_path / "open/root")
    assert files.locate("a.csv") == tmp_path / "open/a.csv"
    for path in (".env", "root/history", "link", str(tmp_path / "secret"), "a\0"):
        with pytest.raises(InvalidInput):
            files.locate(path)

    monkeypatch.setenv("HOME", str(tmp_path / "open"))
    with pytest.raises(InvalidInput, match="--allow"):
        HostFiles([], tmp_path / "root").locate("a.csv")
