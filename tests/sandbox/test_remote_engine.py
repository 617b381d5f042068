"""A Docker engine behind TCP, which mounts nothing of ours. Files travel as they do to a pod."""

import time

import pytest

from helpers import PETS, ScriptedModel, Switchboard, containers, eventually, fenced
from slm_code_interpreter.sandbox.channel import Channel
from slm_code_interpreter.sandbox.mirror import Mirror


@pytest.fixture
def make_remote(make_interpreter, monkeypatch):
    made, board = [], Switchboard(("127.0.0.1", 0))
    monkeypatch.setenv("DOCKER_HOST", board.start())

    def make(**settings):
        made.append(make_interpreter(**settings))
        return made[-1].new_session()

    yield make
    for interpreter in made:
        interpreter.close()
    board.stop()


def test_a_session_works_and_each_file_travels_once(make_remote, monkeypatch):
    sent, send = [], Channel.send
    monkeypatch.setattr(Channel, "send", lambda self, m: (sent.append(m), send(self, m)))
    failing = "open('pets.csv', 'a').write('x'); open('pets.csv', 'wb').write(RAW); 1 / 0"
    model = ScriptedModel(fenced(failing), fenced("df.plot(); df.to_csv('copy.csv')"))
    session = make_remote(model=model)
    session.upload(PETS, name="pets.csv")
    assert not containers(session=session)
    session.execute(f"RAW = {PETS}; import os; os.makedirs('out/empty')")
    answer = session.ask("Draw it, and save it")
    assert (answer.images, answer.files) == (["chart-1.png"], ["copy.csv"])
    assert session.execute("df.to_csv('copy.csv')").files == ["copy.csv"]
    writes = [m["change"]["name"] for m in sent if m.get("change", {}).get("action") == "write"]
    assert [name.rpartition("/")[2] for name in writes] == ["pets.csv", "chart-1.png"]

    assert session.execute("open('last', 'w').close(); os._exit(1)").files == ["last"]
    listed = session.execute("print(len(df), sorted(os.listdir()), os.listdir('out'))").stdout
    assert listed == "3 ['chart-1.png', 'copy.csv', 'last', 'out', 'pets.csv'] ['empty']\n"


def test_a_large_result_outlives_its_sandbox(make_remote):
    session = make_remote()
    session.execute("pd.DataFrame({'n': range(5000)})")
    session.close()
    assert session.rows(f"{session.history()[-1].id}.0", offset=4999).rows == [[4999]]


def test_the_store_takes_only_so_much_from_a_sandbox(make_remote):
    session = make_remote(max_work_dir_size="2MB")
    run = session.execute("open('big', 'wb').truncate(10**7)")
    assert run.status == "error" and "max_work_dir_size" in run.error
    assert session.files() == [] and session.execute("!ls").stdout == ""


def test_the_time_that_files_take_is_not_the_codes(make_remote, monkeypatch):
    session, apply = make_remote(), Mirror.apply
    session.execute("pass")
    monkeypatch.setattr(Mirror, "apply", lambda *given: (time.sleep(3), apply(*given)))
    run = session.execute("open('made', 'w').close()", timeout=1.5)
    assert (run.status, run.files) == ("ok", ["made"])


def test_a_cancel_ends_the_sending_and_the_next_run_completes_it(make_remote, monkeypatch):
    session, send = make_remote(max_file_size="1MB"), Channel.send
    session.execute("import os")
    eventually(lambda: not session._workspace.saver.manifest.unsaved)
    session.write_file("big", bytes(3_000_000))
    with monkeypatch.context() as patch:
        patch.setattr(Channel, "send", lambda self, m: (session.cancel(), send(self, m)))
        assert session.execute("ran = True").status == "cancelled"
    run = session.execute("print('ran' in dir(), os.listdir(), os.path.getsize('big'))")
    assert run.stdout == "False ['big'] 3000000\n"
