import signal
import subprocess
import sys

import psutil
import pytest

from helpers import PETS, containers, engine, eventually
from slm_code_interpreter import SessionBusy
from slm_code_interpreter.sandbox.container import OWNER_LABEL, pid_space
from slm_code_interpreter.sandbox.image import image_tag

HOST = """
import sys
from slm_code_interpreter import Interpreter
session = Interpreter(sys.argv[1], sandbox=sys.argv[2], warm_pool=0).new_session()
session.execute("x = 1; open('made', 'w').close()")
for event in session.execute_stream("print(1)\\nwhile True: pass", timeout=300):
    print(session.id, flush=True)
"""


def test_variables_come_back_after_a_close_and_the_lost_are_named(make_interpreter, launcher):
    with make_interpreter(launcher) as first:
        session = first.new_session()
        session.upload(PETS, name="pets.csv")
        session.execute(
            "import math; df['double'] = df.age * 2; rate = 2; a = b = [1]\n"
            "def scale(n): return n * rate\n"
            "class Box: pass\n"
            "box = Box(); numbers = (n for n in [1]); log = open('pets.csv')"
        )
    run = (
        make_interpreter(launcher)
        .session(session.id)
        .execute(
            "rate = 10\n"
            "print(df.double.sum(), scale(2), a is b, isinstance(box, Box), math.floor(1.5))"
        )
    )
    assert (run.stdout, run.state_lost) == ("36 20 True True 1\n", False)
    assert run.warnings == ["These variables could not be restored: log, numbers."]


def test_an_idle_session_gives_up_its_container_and_wakes_with_its_variables(make_interpreter):
    session = make_interpreter(idle_timeout=0.5).new_session()
    session.execute("x = 41")
    eventually(lambda: not containers(session=session))
    assert session.execute("print(x + 1)").stdout == "42\n"


def test_at_the_cap_the_longest_idle_session_makes_way(make_interpreter):
    interpreter = make_interpreter(max_sandboxes=2, warm_pool=1)
    sessions = [interpreter.new_session() for _ in range(3)]
    for number, session in enumerate(sessions):
        session.execute(f"x = {number}")
    assert [len(containers(session=session)) for session in sessions] == [0, 1, 1]
    assert sessions[0].execute("print(x)").stdout == "0\n"


def test_a_warm_container_serves_one_session_only(make_interpreter, tmp_path):
    interpreter = make_interpreter(warm_pool=1)

    def ours():
        return {c["Id"] for c in containers() if str(tmp_path) in c["Mounts"][0]["Source"]}

    warm = eventually(ours)
    first = interpreter.new_session()
    first.execute("secret = 1; open('/tmp/secret', 'w').close()")
    assert {c["Id"] for c in containers(session=first)} == warm
    first.delete()
    run = interpreter.new_session().execute(
        "import os; print('secret' in dir() + os.listdir('/tmp'))"
    )
    assert run.stdout == "False\n"
    interpreter.close()
    assert not ours()
    assert len([path for path in (tmp_path / "root").iterdir() if path.is_dir()]) == 1


def test_a_container_removed_under_us_is_replaced(session):
    session.upload(PETS, name="pets.csv")
    session.execute("x = 1")
    with engine() as client:
        client.api.remove_container(containers(session=session)[0]["Id"], force=True)
    eventually(lambda: not session._workspace._kernel.alive)
    run = session.execute("print(len(df), x)")
    assert (run.stdout, run.state_lost) == ("3 1\n", False)


def test_a_killed_host_leaves_no_sandbox_and_loses_no_history(make_interpreter, launcher, tmp_path):
    command = [sys.executable, "-c", HOST, tmp_path / "root", launcher]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
        try:
            session = make_interpreter(launcher).session(host.stdout.readline().strip())
            with pytest.raises(SessionBusy):
                session.execute("pass")
            assert [turn.status for turn in session.history()] == ["finished", "running"]
            children = psutil.Process(host.pid).children(recursive=True)
            if launcher != "kubernetes":  # Its pods are followed in tests/cluster.
                assert containers(host.pid) if launcher == "docker" else children
        finally:
            host.send_signal(signal.SIGKILL)
    eventually(lambda: not containers(host.pid))
    eventually(lambda: not any(map(is_running, children)))
    assert [turn.status for turn in session.history()] == ["finished", "interrupted"]
    assert session.files() == ["made"]
    assert session.execute("print(x)").stdout == "1\n"


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_sweep_takes_orphans_and_leaves_live_owners_alone(make_interpreter, session):
    session.execute("pass")
    with subprocess.Popen(["true"]) as gone:
        pass
    interpreter = make_interpreter()
    with engine() as client:
        orphan, foreign = (
            client.containers.create(
                image_tag(interpreter.settings), "true", labels={OWNER_LABEL: owner}
            )
            for owner in (f"{pid_space()} {gone.pid}", f"another-host/1 {gone.pid}")
        )
        try:
            interpreter.new_session().execute("pass")
            eventually(lambda: orphan.id not in [c["Id"] for c in containers(gone.pid)])
            assert [c["Id"] for c in containers(gone.pid)] == [foreign.id]
            assert containers(session=session)
        finally:
            foreign.remove()


def test_a_borrowed_folder_is_used_and_never_deleted(make_interpreter, launcher, tmp_path):
    folder = tmp_path / "mine"
    folder.mkdir()
    (folder / "notes.txt").write_text("hello")
    session = make_interpreter(launcher).new_session(work_dir=folder)
    assert session.execute("open('copy.txt', 'w').write(open('notes.txt').read())").status == "ok"
    session.close()
    session.delete()
    assert sorted(path.name for path in folder.iterdir()) == ["copy.txt", "notes.txt"]
