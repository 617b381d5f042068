"""The claims of docs/security.md. These aim only at files and servers that they made themselves."""

import os
import tempfile
from pathlib import Path

import pytest

from helpers import PETS, containers, engine, loopback_server
from slm_code_interpreter import InvalidInput, NotFound


def test_there_is_no_network(shared):
    heard = []
    with loopback_server(heard.append) as url:
        run = shared.execute(f"import urllib.request; urllib.request.urlopen('{url}', timeout=2)")
    assert (run.status, heard) == ("error", [])
    routes = shared.execute("print(len(open('/proc/net/route').readlines()[1:]))")
    assert routes.stdout == "0\n"


def test_the_operator_can_turn_the_network_on(make_interpreter):
    session = make_interpreter("local", network=True).new_session()
    with loopback_server(lambda handler: handler.reply(b"hello")) as url:
        run = session.execute(f"import requests; print(requests.get('{url}').text)")
    assert run.stdout == "hello\n"


def test_home_other_sessions_history_and_environment_are_out_of_sight(
    make_session, shared, monkeypatch
):
    monkeypatch.setenv("TEST_SECRET", "hunter2")
    session = make_session()
    session.upload(PETS, name="pets.csv")
    with tempfile.NamedTemporaryFile(dir=Path.home()) as in_home:
        folder = session.work_dir.parent
        hidden = [in_home.name, shared.work_dir, folder / "originals", folder.parent]
        run = session.execute(
            f"import os; print([p for p in {list(map(str, hidden))} if os.path.exists(p)])\n"
            "print('hunter2' in str(os.environ))"
        )
    assert run.stdout == "[]\nFalse\n"


def test_the_hosts_processes_are_out_of_sight(shared):
    run = shared.execute("import psutil; print(*(p.cmdline()[:2] for p in psutil.process_iter()))")
    assert "python" in run.stdout and "pytest" not in run.stdout


def test_only_the_work_dir_and_scratch_space_are_writable(shared):
    run = shared.execute(
        "import os, sys\n"
        "places = ['/', '/usr', '/etc', sys.prefix, os.path.dirname(pd.__file__), '/tmp', '.']\n"
        "print([p for p in places if not os.statvfs(p).f_flag & os.ST_RDONLY])"
    )
    assert run.stdout == "['/tmp', '.']\n"


def test_the_code_has_no_privileges_and_can_gain_none(shared):
    lines = shared.execute("print(open('/proc/self/status').read())").stdout.splitlines()
    status = {name: value.split() for name, _, value in (line.partition(":") for line in lines)}
    if "0" in status["Uid"]:  # A rootless engine's name for the host's user.
        mapping = shared.execute("print(open('/proc/self/uid_map').read())").stdout.split()
        assert mapping[:2] == ["0", str(os.getuid())] and os.getuid() != 0
    assert int(*status["CapEff"], 16) == int(*status["CapPrm"], 16) == 0
    assert status["NoNewPrivs"] == ["1"]
    shared.execute("open('owned', 'w').close()")
    assert (shared.work_dir / "owned").stat().st_uid == (os.getuid() or 65534)


def test_the_container_is_hardened(session):
    session.execute("pass")
    with engine() as client:
        details = client.api.inspect_container(containers(session=session)[0]["Id"])
    host = details["HostConfig"]
    assert [mount["Source"] for mount in details["Mounts"]] == [str(session.work_dir)]
    assert (host["NetworkMode"], host["PortBindings"], host["CapDrop"]) == ("none", None, ["ALL"])
    assert host["ReadonlyRootfs"] and host["Init"] and host["AutoRemove"]
    assert host["LogConfig"]["Type"] == "none"
    assert "Seccomp:\t2" in session.execute("!grep Seccomp: /proc/self/status").stdout


def test_links_and_pipes_are_never_followed(shared, launcher, tmp_path):
    (tmp_path / "secret").write_text("private")
    run = shared.execute(
        f"import os; os.symlink('{tmp_path}/secret', 'link'); os.symlink('{tmp_path}', 'way')\n"
        f"os.symlink('{tmp_path}/secret', 'trap.csv'); os.mkfifo('pipe')"
    )
    assert (run.status, run.files) == ("ok", [])
    for name in ("link", "way/secret", "pipe", "../lock", str(tmp_path / "secret"), ""):
        stays_in_pod = launcher == "kubernetes" and name in ("link", "way/secret", "pipe")
        with pytest.raises(NotFound if stays_in_pod else InvalidInput):
            shared.read_file(name)
    with pytest.raises(NotFound):
        shared.read_file("absent")
    shared.upload(PETS, name="trap.csv")
    assert (tmp_path / "secret").read_text() == "private"
    assert shared.read_file("trap.csv") == PETS


def test_deleting_follows_no_link_and_gets_past_locked_folders(make_session, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "file").touch()
    session = make_session()
    run = session.execute(
        f"import os; os.symlink('{tmp_path}/mine', 'way'); os.makedirs('a/b'); os.chmod('a', 0)\n"
        "for _ in range(1500): os.mkdir('d'); os.chdir('d')"
    )
    assert run.status == "ok"
    session.delete()
    assert not session.work_dir.parent.exists()
    assert (tmp_path / "mine" / "file").exists()


def test_the_host_never_unpickles(make_session, tmp_path):
    session = make_session()
    session.execute(
        "class Trap:\n"
        f"    def __reduce__(self): return open, ('{tmp_path}/sprung', 'w')\n"
        "trap = Trap()"
    )
    session.close()
    assert "trap" in session.execute("pass").warnings[0]
    assert not (tmp_path / "sprung").exists()
