"""Whatever goes wrong, a session comes back as it was after its last finished turn."""

import os
import random
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from helpers import PETS, ScriptedModel, containers, engine, eventually, fenced
from slm_code_interpreter.sandbox.saving import Saver

ROUNDS = int(os.environ.get("SLM_FAULT_ROUNDS", 1))
# Each is one turn that adds 1 to every age, in another way.
CHANGES = [
    "df['age'] += 1",
    "df = df.assign(age=df.age + 1)",
    "for row in df.index: df.loc[row, 'age'] += 1",
    "box['table'] = df; box['table'].iloc[:, 2] = df.age + 1",
    "grow()",
]
SET_UP = "box, log = {}, []\ndef grow(): df['age'] = df.age + 1"
STATE = "print(df.age.min() - 3, len(log))"
SPOIL = "import hashlib, os, signal, time; df['age'] = 0; log.clear(); time.sleep({delay})\n"
FAULTS = {
    "crashed": "os._exit(1)",
    "out_of_memory": "hoard = []\nwhile True: hoard.append(b'x' * 50_000_000)",
    "timeout": "signal.signal(2, signal.SIG_IGN); time.sleep(600)",
    "cancelled": "print('in', flush=True); hashlib.pbkdf2_hmac('sha1', b'', b'', 2**30)",
}
HOST = """
import sys
from slm_code_interpreter import Interpreter
session = Interpreter(sys.argv[1], sandbox="docker", warm_pool=0).session(sys.argv[2])
while True:
    assert session.execute("df['age'] += 1; log.append(1)").status == "ok"
    print(flush=True)
"""
FULL_DISK = """
import sys
from slm_code_interpreter import Interpreter
def open_root(): return Interpreter(sys.argv[1], sandbox="unsafe", warm_pool=0)
with open_root() as interpreter:
    session = interpreter.new_session()
    session.upload(b"a,b\\n1,2\\n3,4\\n", name="t.csv")
    session.execute("df = df.head(1)")
    run = session.execute("f = open('big', 'wb', 0)\\nwhile True: f.write(b'x' * 1024)")
    assert "No space" in run.error, run
with open_root() as interpreter:
    session = interpreter.session(session.id)
    assert len(session.history()) == 2 and "big" in session.files()
    session.delete_file("big")
    print(session.execute("print(len(df))").stdout, end="")
"""


def remove_container(session):
    with engine() as client:
        for container in containers(session=session):
            client.api.remove_container(container["Id"], force=True)
    eventually(lambda: not session._workspace.live_kernel)


def test_seeded_faults_lose_no_acknowledged_change(make_interpreter, tmp_path):
    chooser, model = random.Random(15), ScriptedModel()
    session = make_interpreter(model=model, memory_limit="500MB").new_session()
    session.upload(PETS, name="pets.csv")
    session.execute(SET_UP)
    faults, done = [*FAULTS, "removed", "killed"] * ROUNDS, 0
    chooser.shuffle(faults)
    for fault in faults:
        for change in chooser.sample(CHANGES, 3):
            model.script(fenced(code := f"{change}\nlog.append(1)"), "Done.")
            if chooser.random() < 0.4:
                assert session.ask("Add a year").changes
            else:
                assert session.execute(code).status == "ok"
            done += 1
        delay = chooser.choice([0, 0.005, 0.2])
        if fault == "removed":
            time.sleep(delay)
            remove_container(session)
        elif fault == "killed":
            session.close()
            command = [sys.executable, "-c", HOST, tmp_path / "root", session.id]
            before = len(session.history())
            with subprocess.Popen(command, stdout=subprocess.PIPE) as host:
                assert host.stdout.readline()
                time.sleep(delay)
                host.kill()
                acknowledged = 1 + len(host.stdout.readlines())
            finished = sum(turn.status == "finished" for turn in session.history()[before:])
            assert finished - acknowledged in (0, 1)
            done += finished
        else:
            code = SPOIL.format(delay=delay) + FAULTS[fault]
            turn = session.start_execute(code, timeout=1 if fault == "timeout" else 60)
            for event in turn.events():
                if fault == "cancelled" and event.type == "output":
                    threading.Timer(0.2, turn.cancel).start()
            assert (turn.result().status, turn.result().restarted) == (fault, True)
        run = session.execute(STATE)
        assert (run.stdout, run.state_lost) == (f"{done} {done}\n", False), fault


def test_a_turn_that_was_not_saved_yet_is_run_again(session, monkeypatch):
    session.upload(PETS, name="pets.csv")
    monkeypatch.setattr(Saver, "save_in_background", lambda *_: None)
    session.execute("open('log', 'a').write('once'); df = df.head(2)")
    session.execute("df = df.tail(1)")
    remove_container(session)
    run = session.execute("print(df.pet.tolist(), open('log').read())")
    assert run.stdout == "['Tom'] once\n" and "was run again" in run.warnings[0]


def test_only_what_changed_is_saved(session, model):
    def stored():
        session._workspace.saver.wait()
        files = (session.work_dir.parent / "state").glob("*.pickle")
        return {(path.name, path.stat().st_mtime_ns) for path in files}

    session.upload(PETS, name="pets.csv")
    session.execute("sizes = np.arange(9); names = ['a']")
    before = stored()
    session.execute("print(df.describe(), df.values, sizes.sum(), names)")
    model.script(fenced("answer = df['age'].sum() / None"))
    assert not session.ask("Fail").success and stored() == before
    session.execute("sizes[0] = 5")
    assert len(stored() - before) == len(before - stored()) == 1
    model.script(fenced("df['age'] = 0; 1 / 0"))
    assert not session.ask("Spoil it").success and session.undoable_turn() is None


def test_a_deleted_table_frees_its_memory_at_once(session):
    session.execute("import weakref; t = pd.DataFrame(np.ones((9, 1)))")
    run = session.execute("r = weakref.ref(t.values.base); del t; print(r() is None)")
    assert run.stdout == "True\n"


def test_each_result_from_a_table_that_could_not_come_back_says_so(session, model):
    session.upload(PETS, name="pets.csv")
    session.execute("df = df.head(2); df['odd'] = [(n for n in ()) for _ in range(2)]")
    session.execute("import os; os._exit(1)")
    assert "could not be restored: df" in session.execute("pass").warnings[0]
    model.script(fenced("answer = len(df)"))
    for result in (session.ask("How many?"), session.execute("print(len(df))")):
        assert "Earlier changes to df were lost" in result.warnings[0]
    assert session.execute("print(1)").warnings == []
    session.restore("pets.csv")
    assert session.ask("How many?").warnings == []


def test_a_variable_that_kills_each_kernel_costs_the_variables_and_not_the_session(session):
    session.upload(PETS, name="pets.csv")
    session.execute(
        "import os\nclass Bomb:\n  def __reduce__(self): return os._exit, (1,)\n"
        "bomb = Bomb(); df = df.head(1)"
    )
    session.close()
    run = session.execute("print(len(df))")
    assert (run.stdout, run.state_lost) == ("3\n", True) and "changes to df" in run.warnings[-1]


@pytest.mark.sandbox
def test_after_code_fills_the_disk_the_file_can_be_deleted(tmp_path):
    small_disk = ["bwrap", "--dev-bind", "/", "/", "--size", "20000000", "--tmpfs", tmp_path]
    command = [*small_disk, sys.executable, "-c", FULL_DISK, Path(tmp_path, "root")]
    assert subprocess.check_output(command, text=True) == "1\n"
