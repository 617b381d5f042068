import gc
import json
import re
from pathlib import Path

import pytest
from PIL import Image
from qwen_agent.agents import Assistant, ReActChat
from qwen_agent.llm import ModelServiceError, get_chat_model
from qwen_agent.tools.base import BaseTool, ToolServiceError

from helpers import PETS, containers, eventually, fenced, loopback_server
from slm_code_interpreter.compat.qwen_agent import CodeInterpreter
from slm_code_interpreter.compat.qwen_agent.formats import code_in
from slm_code_interpreter.settings import PREFIX

LLM = {"model_type": "slm"}
TIMED_OUT = "error:\n\n```\nTimeout: Code execution exceeded the time limit.\n```"


class Clock(BaseTool):
    name, description = "clock", "Tells the time."

    def call(self, params, **kwargs):
        return "noon"


@pytest.fixture(scope="module")
def tool(environment, tmp_path_factory):
    return CodeInterpreter({"work_dir": str(tmp_path_factory.mktemp("borrowed"))})


def user(content):
    return {"role": "user", "content": content}


def stdout(text):
    return f"stdout:\n\n```\n{text}\n\n```"


def tool_call(name, **arguments):
    return f"<tool_call>\n{json.dumps({'name': name, 'arguments': arguments})}\n</tool_call>"


def test_one_import_serves_an_assistant_for_as_long_as_it_lives(
    environment, remote, tmp_path, monkeypatch
):
    monkeypatch.setenv("M6_CODE_INTERPRETER_WORK_DIR", str(tmp_path))
    bot = Assistant(llm=LLM, function_list=[{"name": "code_interpreter", "timeout": 2}])
    assert type(bot.function_map["code_interpreter"]) is CodeInterpreter

    remote.script(fenced("x = 10; open('kept', 'w').close()"), "It is set.")
    messages = [user("Set x to 10")]
    messages += bot.run_nonstream(messages)
    assert [message["content"] for message in messages[2:]] == ["Finished execution.", "It is set."]

    remote.script(tool_call("code_interpreter", code="print(x + 5)"), "15")
    call, result, answer = bot.run_nonstream([*messages, user("Now print x + 5")])
    assert json.loads(call["function_call"]["arguments"]) == {"code": "print(x + 5)"}
    assert (result["content"], answer["content"]) == (stdout(15), "15")
    assert "x = 10" in remote.prompt() and stdout(15) in remote.prompt()

    assert bot.function_map["code_interpreter"].call("import time; time.sleep(20)") == TIMED_OUT

    def its_containers():
        return [c for c in containers() if str(tmp_path) in [m["Source"] for m in c["Mounts"]]]

    assert its_containers()
    del bot
    gc.collect()
    eventually(lambda: not its_containers())
    assert [path.name for path in tmp_path.iterdir()] == ["kept"]


def test_an_answer_that_is_only_set_is_printed(tool, remote):
    remote.script(fenced("answer = 6 * 7"), "42")
    _, result, _ = Assistant(llm=LLM, function_list=[tool]).run_nonstream([user("Six sevens?")])
    assert result["content"] == stdout(42)


def test_react_chat_calls_the_tool_with_its_files(tool, remote, tmp_path):
    (tmp_path / "pets.csv").write_bytes(PETS)
    code = fenced("print(pd.read_csv('pets.csv').age.sum())")
    action = f"I will add.\nAction: code_interpreter\nAction Input:\n{code}\nObservation: 99"
    remote.script(action, "I now know.\nFinal Answer: 18")
    question = user([{"text": "Add the ages"}, {"file": str(tmp_path / "pets.csv")}])
    (reply,) = ReActChat(llm=LLM, function_list=[tool]).run_nonstream([question])
    assert f"Observation: {stdout(18)}" in reply["content"] and "99" not in reply["content"]
    assert reply["content"].endswith("Final Answer: 18")


def test_react_chat_serves_a_model_that_only_writes_code_and_words(tool, remote):
    bot, messages = ReActChat(llm=LLM, function_list=[tool]), [user("Set n to 2")]
    remote.script(fenced("n = 2"), "It is set.")
    messages += [*bot.run_nonstream(messages), user("Double it")]
    remote.script(fenced("print(n * 2)"), "It is 4.")
    (reply,) = bot.run_nonstream(messages)
    assert f"Observation: {stdout(4)}" in reply["content"]
    assert reply["content"].endswith("Final Answer: It is 4.")
    told = [message["content"].partition("\n\n")[0] for message in remote.requests[-1].messages]
    assert told[-7:] == [
        "Set n to 2",
        fenced("n = 2"),
        "Finished execution.",
        "It is set.",
        "Double it",
        fenced("print(n * 2)"),
        "stdout:",
    ]


def test_an_answer_that_quotes_its_code_ends_the_turn(tool, remote):
    code = "print('</tool_call>')"
    remote.script(f"I will print.\n{fenced(code)}\nIt prints 7.", quoting := f"Ran {fenced(code)}")
    replies = Assistant(llm=LLM, function_list=[tool]).run_nonstream([user("Print it")])
    assert [reply["content"] for reply in replies] == [
        "I will print.\n",
        "",
        stdout("</tool_call>"),
        quoting,
    ]


@pytest.mark.parametrize("numbers", [range(9), [1] * 9])
def test_a_turn_ends_after_three_failures(tool, remote, numbers):
    remote.script(*(fenced(f"{number} / 0") for number in numbers))
    replies = Assistant(llm=LLM, function_list=[tool]).run_nonstream([user("Divide")])
    assert [reply["role"] for reply in replies].count("function") == 3


def test_with_other_tools_the_model_gets_their_usual_account(tool, remote):
    remote.script(tool_call("clock"), f"It is noon: {fenced('print(12)')}")
    replies = Assistant(llm=LLM, function_list=[tool, Clock()]).run_nonstream([user("When?")])
    assert (len(replies), replies[1]["content"]) == (3, "noon")
    assert "Tells the time." in remote.prompt(0)


def test_the_model_chats_in_every_mode_and_obeys_its_config(environment, remote):
    remote.script("One two. STOP three")
    config = {"max_tokens": 9, "temperature": 0.5, "seed": 4, "stop": [" STOP"]}
    llm = get_chat_model(LLM | {"generate_cfg": config})
    abandoned = llm.chat([user("Count")])
    assert next(abandoned)[0]["content"] == "One"
    assert llm.chat([user("Count")], stream=False)[0]["content"] == "One two."
    assert llm.quick_chat("Count") == "One two."
    deltas = [piece["content"] for (piece,) in llm.chat([user("Count")], delta_stream=True)]
    assert deltas[:2] == ["One", " tw"]
    request = remote.requests[-1]
    assert (request.max_tokens, request.temperature, request.seed) == (9, 0.5, 4)


def test_a_long_conversation_is_cut_to_the_context(environment, remote):
    remote.script("Yes")
    system = {"role": "system", "content": "Be kind. " + "knowledge " * 5000}
    earlier = [user("word " * 300), {"role": "assistant", "content": "Noted."}] * 20
    get_chat_model(LLM).chat([system, *earlier, user("The last question")], stream=False)
    assert remote.prompt().startswith("Be kind.") and remote.prompt().endswith("The last question")
    assert len(remote.prompt().split()) < 3000 < len(system["content"].split())


def test_faults_of_the_platform_reach_the_user(environment, monkeypatch, tmp_path):
    monkeypatch.delenv(f"{PREFIX}ENDPOINT")
    with pytest.raises(ModelServiceError, match="There is no model 'qwen-max'"):
        get_chat_model(LLM | {"model": "qwen-max"}).quick_chat("Hello")
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    with pytest.raises(ToolServiceError, match="Docker"):
        CodeInterpreter({"work_dir": str(tmp_path)}).call("1")


@pytest.mark.parametrize(
    "params",
    [
        {"code": "x = '```'"},
        """{"code": "x = '```'"}""",
        """{code: "x = '```'", // JSON5\n}""",
        """```json\n{"code": "x = '```'"}\n```""",
        "Here:\n```py\nx = '```'\n```",
        {"code": "```python\nx = '```'\n```"},
        "x = '```'",
    ],
)
def test_code_is_found_in_every_form(params):
    assert code_in(params) == "x = '```'"


def test_arguments_with_no_code_are_an_error_for_the_model(tool):
    assert tool.call('{"script": "1"}').startswith("error:\n\n```\nThe arguments hold no code")


def test_blocks_come_in_order(tool):
    code = "import sys; print(1); print(2, file=sys.stderr); display('```'); 3"
    assert tool.call(code) == (
        f"{stdout(1)}\n\nstderr:\n\n```\n2\n\n```\n\n"
        "display_data:\n\n````\n'```'\n````\n\nexecute_result:\n\n```\n3\n```"
    )
    assert re.fullmatch(r"error:\n\n```\n.*ZeroDivisionError: .*\n```", tool.call("1 / 0"), re.S)


def test_a_missing_column_is_told_with_the_real_ones(tool):
    result = tool.call("prices = pd.DataFrame({'Day': [1], 'Close': [2]}); prices['Price']")
    assert "prices has the columns ['Day', 'Close']." in result and "KeyError: 'Price'" in result


def test_a_timeout_keeps_the_output_and_the_variables(tool):
    code = "y = 1; print(y)\nwhile True: pass"
    assert tool.call(code, timeout=1.5) == f"{stdout(1)}\n\n{TIMED_OUT}"
    assert tool.call("print(y)", timeout=None) == stdout(1)


def test_charts_are_numbered_and_have_chinese_glyphs(tool, monkeypatch):
    result = tool.call(
        "plt.rcParams['font.family'] = 'AlibabaPuHuiTi'\n"
        "matplotlib.font_manager.findfont('AlibabaPuHuiTi', fallback_to_default=False)\n"
        "for title in ('月度', '销量'): plt.title(title); plt.show()"
    )
    paths = re.fullmatch(r"!\[fig-001\]\((.*)\)\n\n!\[fig-002\]\((.*)\)", result).groups()
    first, second = (Image.open(path).tobytes() for path in paths)
    assert first != second
    monkeypatch.setenv("M6_CODE_INTERPRETER_STATIC_URL", "http://127.0.0.1/static/")
    name = re.fullmatch(r"!\[fig-001\]\(http://127.0.0.1/static/(.*)\)", tool.call("plt.plot([1])"))
    assert Path(tool.work_dir, name[1]).is_file()


def test_files_are_copied_only_when_new_or_changed(tool, tmp_path):
    fetches = []
    (note := tmp_path / "note.csv").write_text("a")
    show = "print(df, open('note.csv').read(), open('é t.txt').read())"
    tool.call("df = 'mine'")
    with loopback_server(lambda handler: fetches.append(1) or handler.reply(b"web")) as url:
        files = [note.as_uri(), f"{url}/%C3%A9%20t.txt?v=1"]
        assert tool.call(show, files) == stdout("mine a web")
        assert tool.call(f"open('note.csv', 'w').write('edit'); {show}", files) == stdout(
            "mine edit web"
        )
        note.write_text("bb")
        assert tool.call(show, files) == stdout("mine bb web")
    assert len(fetches) == 1


def test_a_file_that_cannot_be_copied_is_named_and_the_code_still_runs(tool, tmp_path):
    (secret := tmp_path / "secret").write_text("private")
    tool.call(f"os.mkdir('sub'); os.symlink({str(secret)!r}, 'sub/link.txt')")
    result = tool.call("print(1)", [str(tmp_path / "gone.csv"), f"{tool.work_dir}/sub/link.txt"])
    assert "gone.csv" in result and "link.txt" in result and result.endswith(stdout(1))
    assert not Path(tool.work_dir, "link.txt").exists()


def test_the_usual_names_are_there_even_after_a_crash(tool):
    assert "The kernel died" in tool.call("os._exit(1)")
    code = "json, math, os, re, np, pd, plt, sns; print(solve(Eq(symbols('z') * 2, 6)))"
    assert tool.call(code) == stdout([3])
