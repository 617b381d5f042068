import pytest

from helpers import eventually


@pytest.mark.parametrize(
    ("language", "code"),
    [
        ("python", "hoard = []\nfor _ in range(400): hoard.append(b'x' * 10_000_000)"),
        ("javascript", "const a = []; for (let i = 0; i < 400; i++) a.push(Buffer.alloc(1e7, 1))"),
    ],
)
def test_memory(make_session, language, code):
    session = make_session(memory_limit="400MB")
    run = session.execute(code, language=language, timeout=120)  # At the limit, it may thrash.
    assert run.status == "out_of_memory"
    assert "400 MB" in run.error and "memory_limit" in run.error
    assert session.execute("print(1)").stdout == "1\n"


def test_processes_stop_at_the_limit_and_other_sessions_go_on(make_session, shared):
    session = make_session(max_processes=40)
    run = session.execute(
        "import subprocess\nstarted = []\n"
        "for _ in range(300): started.append(subprocess.Popen(['sleep', '60']))"
    )
    assert "max_processes" in run.error
    assert int(session.execute("print(len(started))").stdout) < 40
    assert shared.execute("import os; os.system('echo free')").stdout == "free\n"


def test_file_size(make_session):
    session = make_session(max_file_size="5MB")
    run = session.execute(
        "with open('big', 'wb') as f:\n  for _ in range(99): f.write(bytes(10**6))"
    )
    assert "max_file_size" in run.error
    assert (session.work_dir / "big").stat().st_size <= 5_000_000


FILL = """
def fill():
    for n in range(2000):
        open(f'f{n}', 'wb').write(bytes(10**5))
        time.sleep(0.01)
"""


def test_a_full_work_dir_stops_the_cell_and_can_be_emptied(make_session):
    session = make_session(max_work_dir_size="2MB")
    run = session.execute(f"import os, time\n{FILL}fill()")
    assert run.status == "error" and "max_work_dir_size" in run.error
    cleaning = session.execute("time.sleep(0.3)\nfor name in os.listdir(): os.remove(name)")
    assert (cleaning.status, session.files()) == ("ok", [])


def test_the_work_dir_is_watched_between_cells(make_session):
    session = make_session(max_work_dir_size="2MB")
    session.execute(f"import threading, time\n{FILL}threading.Timer(0.2, fill).start()")
    eventually(lambda: not session._workspace._kernel.alive)
    assert len(session.files()) < 1000
    assert "max_work_dir_size" in session.execute("pass").warnings[0]


def test_output_size_and_scratch_space(make_session):
    session = make_session(max_output="1KB", memory_limit="800MB")
    assert len(session.execute("print('x' * 5000)").stdout) < 1100
    run = session.execute("import shutil; print(round(shutil.disk_usage('/tmp').total / 1e6))")
    assert run.stdout == "200\n"


def test_cpus(make_session, launcher):
    session = make_session(cpus=1)
    if launcher == "local":
        assert session.execute("import os; print(len(os.sched_getaffinity(0)))").stdout == "1\n"
    else:
        quota = session.execute("!cd /sys/fs/cgroup; cat cpu.max || cat cpu/cpu.cfs_quota_us")
        assert quota.stdout.split()[0] == "100000"
