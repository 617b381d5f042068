import contextlib
import sqlite3
import subprocess

import pytest

from helpers import ScriptedModel, eventually, fenced
from slm_code_interpreter import Interpreter, InterpreterError, InvalidInput, NotFound
from slm_code_interpreter.storage.database import MIGRATIONS


def test_another_interpreter_reads_every_turn(make_interpreter):
    session = make_interpreter(model=ScriptedModel(fenced("answer = 6 * 7"))).new_session()
    run, answer = session.execute("print(1)"), session.ask("What is 6 * 7?")
    (reopened,) = make_interpreter().sessions()
    first, second = reopened.history()
    assert (first.kind, first.input, first.execution) == ("execute", "print(1)", run)
    assert (second.kind, second.status, second.answer) == ("ask", "finished", answer)


def test_a_deleted_session_is_gone(make_interpreter):
    interpreter = make_interpreter()
    session = interpreter.new_session()
    session.execute("open('a', 'w').close()")
    session.delete()
    assert interpreter.sessions() == [] and not session.work_dir.parent.exists()
    for use in (lambda: session.execute("1"), lambda: interpreter.session(session.id)):
        with pytest.raises(NotFound):
            use()
    assert not session.work_dir.parent.exists()


def test_a_closed_interpreter_says_so(make_interpreter):
    with make_interpreter() as interpreter:
        session = interpreter.new_session()
    for use in (interpreter.new_session, lambda: session.execute("1")):
        with pytest.raises(InterpreterError, match="closed"):
            use()


def test_a_history_from_a_newer_release_is_refused_and_left_alone(tmp_path):
    Interpreter(tmp_path, warm_pool=0).close()
    database = sqlite3.connect(tmp_path / "history.sqlite3")
    database.execute("PRAGMA user_version = 99")
    database.close()
    with pytest.raises(InterpreterError, match="newer release"):
        Interpreter(tmp_path)


def test_a_folder_that_holds_the_history_cannot_be_borrowed(make_interpreter, tmp_path):
    with pytest.raises(InvalidInput, match="work_root"):
        make_interpreter().new_session(work_dir=tmp_path)


def test_bad_arguments_are_refused_before_anything_runs(session):
    for use in (
        lambda: session.ask("  "),
        lambda: session.ask("Why?", max_retries=0),
        lambda: session.execute("1", timeout=-1),
        lambda: session.execute("1", language="cobol"),
        lambda: session.execute(None),
    ):
        with pytest.raises(InvalidInput):
            use()
    assert session.history() == []


def test_deleting_leaves_no_trace_of_the_text(make_interpreter, tmp_path):
    session = make_interpreter().new_session()
    session.upload(b"confidential", name="confidential.md")
    session.execute("print('confidential')")
    session.delete()
    # In another process: closing a file here would drop SQLite's locks on it.
    assert subprocess.run(["grep", "-r", "confidential", tmp_path]).returncode == 1


def history_of_version_1(work_root, used_at):
    (work_root / ("a" * 16) / "files").mkdir(parents=True)
    with contextlib.closing(sqlite3.connect(work_root / "history.sqlite3")) as database:
        database.executescript(f"""{MIGRATIONS[0]}; PRAGMA user_version = 1;
            INSERT INTO sessions VALUES ('{"a" * 16}', '{used_at}', NULL);
            INSERT INTO turns VALUES (1, '{"a" * 16}', 'execute', '1', 'python', 'finished',
                '{used_at}', '{{"stdout": "1"}}');""")


def test_an_older_history_is_migrated_and_kept(make_interpreter, tmp_path):
    history_of_version_1(tmp_path / "root", "2020-01-01T00:00:00+00:00")
    (session,) = make_interpreter().sessions()
    (turn,) = session.history()
    assert (turn.execution.stdout, turn.finished_at.year) == ("1", 2020)


def test_only_sessions_unused_for_long_enough_expire(make_interpreter, tmp_path):
    history_of_version_1(tmp_path / "root", "2020-01-01T00:00:00+00:00")
    with make_interpreter() as interpreter:
        recent = interpreter.new_session().id
    interpreter = make_interpreter(expire_after_days=30)
    eventually(lambda: interpreter._history.session_ids() == [recent])
    assert not (tmp_path / "root" / ("a" * 16)).exists()
