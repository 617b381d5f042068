import gc
import inspect
import os
from pathlib import Path

import pytest

from helpers import eventually, fenced
from slm_code_interpreter import InterpreterError, InvalidInput
from slm_code_interpreter.code_interpreter import SLMCodeInterpreter
from slm_code_interpreter.compat import user_input
from slm_code_interpreter.compat.narration import tagged
from slm_code_interpreter.executor import run_code_safely
from slm_code_interpreter.frontend.scripts import printed
from slm_code_interpreter.results import Answer
from slm_code_interpreter.settings import PREFIX


@pytest.fixture(scope="module")
def interpreter(environment):
    return SLMCodeInterpreter(system_prompt="Be brief.", user_input={"rate": 2})


def session_folders():
    return [path for path in Path(os.environ[f"{PREFIX}WORK_ROOT"]).iterdir() if path.is_dir()]


def test_a_run_repairs_its_code_and_leaves_nothing(interpreter, remote):
    before = session_folders()
    remote.script(fenced("print(nothing)"), reply := "Mended.\n" + fenced("answer = 21 * rate"))
    assert interpreter.run("Multiply 21 by the rate") == {
        "success": True,
        "stdout": "42\n",
        "stderr": "",
        "code": "answer = 21 * rate",
        "attempts": 2,
        "response": reply,
        "warnings": [],
        "files": [],
    }
    assert remote.requests[0].messages[0]["content"] == "Be brief."
    assert "rate = 2" in remote.prompt(0) and "NameError" in remote.prompt(1)
    assert session_folders() == before


def test_a_failed_run_gives_the_last_traceback_and_obeys_its_own_arguments(interpreter, remote):
    remote.script(fenced("print(1 / 0)"), fenced("print(rate)"), fenced("print(3)"))
    result = interpreter.run("Work it out", 2, system_prompt="Be exact.", user_input="n is 7")
    assert (result["success"], result["attempts"], len(remote.requests)) == (False, 2, 2)
    assert result["stderr"].startswith("Traceback") and "NameError" in result["stderr"]
    assert "Be exact." in remote.prompt() and "n is 7" in remote.prompt()
    assert "Be brief." not in remote.prompt()


def test_made_up_rows_are_a_warning_and_files_are_kept(interpreter, remote, caplog):
    remote.script(
        fenced(
            "df = pd.DataFrame({'revenue': [41000, 52000, 63000]})\n"
            "df.to_csv('rows.csv')\nprint(df.to_markdown())"
        )
    )
    result = interpreter.run("Given the column revenue, print a Markdown table")
    assert result["stdout"].count("52000") == 1 and result["stdout"].startswith("|")
    assert "made up" in result["warnings"][0] and "made up" in caplog.text
    assert "63000" in Path(*result["files"]).read_text()


def test_a_stream_tells_the_reasoning_the_repair_and_the_result(interpreter, remote):
    remote.script("<think>Divide.</think>\n" + fenced("print(1 / 0)"), fenced("answer = 6 * 7"))
    stream = interpreter.run("Multiply 6 by 7", stream=True)
    assert inspect.isgenerator(stream)
    text = "".join(pieces := list(stream))
    assert len(pieces) > 10
    assert text.startswith(f"<thought>Divide.</thought>\n{fenced('print(1 / 0)')}\nTraceback")
    assert "\nAttempt 2, because: ZeroDivisionError" in text
    assert text.endswith(f"{fenced('answer = 6 * 7')}\n42\n")


@pytest.mark.parametrize(
    ("reply", "told"),
    [
        ("So a < b.\n```python\nx\n```", "<thought>So a < b.</thought>\n```python\nx\n```\n"),
        ("<thought>```no```</thought>```\nx", "<thought>```no```</thought>\n```\nx\n```\n"),
        ("<think>\n\n</think>\n```python\nx\n", "```python\nx\n```\n"),
        ("<think>Never done", "<thought>Never done</thought>\n"),
    ],
)
def test_streamed_text_is_never_taken_back(reply, told):
    assert tagged(reply, finished=True) == told
    assert all(told.startswith(tagged(reply[:end], False)) for end in range(len(reply) + 1))


@pytest.mark.parametrize(
    ("code", "stdout", "value", "text", "expected"),
    [
        ("answer = f()", "", [1, 2], "1, 2", "1, 2\n"),
        ("answer = f()\nprint(answer)", "[1, 2]\n", [1, 2], "1, 2", "[1, 2]\n"),
        ("print(f())\nplt.show()", "[1, 2]\n", [1, 2], "1, 2", "[1, 2]\n"),
        ("print('Step 5', end='')\nanswer = f()", "Step 5", 5, "5", "Step 5\n5\n"),
        ("x = f()", "", None, "Done.", ""),
    ],
)
def test_the_answer_is_in_stdout_once(code, stdout, value, text, expected):
    assert (
        printed(Answer(success=True, code=code, stdout=stdout, value=value, text=text)) == expected
    )


def test_only_names_and_literals_in_user_input_become_code():
    given = {"city": "a'\nimport os", "x = 1; y": 2, "class": 3, "path": Path("a"), 4: 5}
    assert user_input.assignments(given) == 'city = "a\'\\nimport os"'
    assert all(f"{name} = " in user_input.added_to("Go", given) for name in given)


@pytest.mark.parametrize(("instruction", "attempts"), [(" ", 3), (None, 3), ("Add", 0)])
def test_bad_arguments_are_refused(interpreter, instruction, attempts):
    with pytest.raises(InvalidInput, match=r"empty|max_retries"):
        interpreter.run(instruction, attempts)


def test_each_piece_of_code_starts_clean_and_gives_a_return_code(interpreter, remote):
    remote.script()
    before = session_folders()
    first = "import sys; x = 1; open('left', 'w'); print('out'); print('err', file=sys.stderr)"
    assert interpreter._execute_sandbox(f"{first}; sys.exit(3)") == (3, "out\n", "err\n")
    code, stdout, stderr = interpreter._execute_sandbox("import os; print(os.listdir()); x")
    assert (code, stdout) == (1, "[]\n") and "NameError" in stderr
    assert (session_folders(), remote.requests) == (before, [])


def test_a_timeout_is_exactly_as_documented(environment):
    result = run_code_safely("print('lost')\nwhile True: pass", timeout=0.2)
    assert result == (-1, "", "Execution Timeout Expired.")


def test_an_interpreter_that_is_dropped_closes(environment):
    inner = SLMCodeInterpreter()._interpreter
    gc.collect()
    eventually(inner._closed.is_set)
    with pytest.raises(InterpreterError, match="closed"):
        inner.new_session()
