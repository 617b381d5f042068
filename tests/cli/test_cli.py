import json
import os
import signal
import subprocess
import sys

import pytest

from helpers import SALES, containers

pytestmark = pytest.mark.sandbox

COMMAND = [sys.executable, "-m", "slm_code_interpreter"]


@pytest.fixture(autouse=True)
def own_work_root(tmp_path, monkeypatch):
    monkeypatch.setenv("SLM_CODE_INTERPRETER_WORK_ROOT", str(tmp_path))
    monkeypatch.setenv("SLM_CODE_INTERPRETER_SANDBOX", "docker")


def cli(*arguments, stdin="", **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )


def test_ask_then_chat_in_the_same_session(small_model, monkeypatch):
    monkeypatch.setenv("SLM_CODE_INTERPRETER_N_CTX", "2048")  # More examples confuse this model.
    asked = cli("ask", "What is the highest units?", SALES, "--json", "--model", small_model)
    answer = json.loads(asked.stdout)
    assert (asked.returncode, answer["value"]) == (0, 12)
    lines = "/upload nowhere.csv\n/run print(answer.iloc[0, 0] + 1)\nDraw a histogram of units\n"
    chat = cli("chat", "--session", answer["session"], "--model", small_model, stdin=lines)
    assert chat.stdout.startswith("13\n")
    assert chat.stdout.endswith(f"Chart: {answer['work_dir']}/chart-1.png\n")
    assert "There is no file at nowhere.csv." in chat.stderr
    assert answer["session"] in cli("sessions").stdout


def test_exec_keeps_the_streams_apart_and_fails_with_the_code():
    result = cli("exec", "-", SALES, stdin="print(len(df)); 1 / 0")
    assert (result.returncode, result.stdout) == (1, "120\n")
    assert "ZeroDivisionError" in result.stderr


def test_inspect_prints_the_reading_and_the_notes(tmp_path):
    path = tmp_path / "tea.csv"
    path.write_text("item;price;day\n[bold]tea\x1b[2J\x07;1,50;03/04/2026\ncake;2,25;05/04/2026\n")
    shown = cli("inspect", path).stdout
    assert "2 rows x 3 columns, as df" in shown and "Note:" in shown and "float64" in shown
    assert "[bold]tea" in shown and "\x1b" not in shown
    (table,) = json.loads(cli("inspect", path, "--json", "--month-first").stdout)["tables"]
    assert table["first_rows"][1] == ["cake", 2.25, "2026-05-04"]


@pytest.mark.parametrize(
    ("arguments", "exit_code", "words"),
    [
        (["ask", "Why?", "absent.csv"], 2, "no file at absent.csv"),
        (["ask", " "], 2, "question is empty"),
        (["ask", "Why?", "--model", "absent"], 3, "no model 'absent'"),
        (["exec", "1", "--session", "absent"], 2, "no session"),
        (["exec", "1", "--sandbox", "absent"], 2, "setting sandbox"),
        (["exec", "1"], 3, "No Docker engine answers"),
    ],
)
def test_a_fault_is_one_sentence(tmp_path, arguments, exit_code, words):
    result = cli(*arguments, DOCKER_HOST=f"unix://{tmp_path}/absent.sock")
    assert (result.returncode, result.stdout) == (exit_code, "")
    assert words in result.stderr and result.stderr.count("\n") == 1


def test_ctrl_c_cancels_and_cleans_up():
    command = [*COMMAND, "exec", "print('go'); import time; time.sleep(100)"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert not containers(process.pid)


def test_doctor_and_model_list(small_model):
    result = cli("doctor", "--model", small_model)
    assert (result.returncode, result.stdout.count("ok  ")) == (0, 3)
    assert "Docker" in result.stdout
    listed = cli("model", "list").stdout
    assert "smollm3-3b (default)" in listed and "ready" in listed
