import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from helpers import PETS, eventually

CHILDREN = "import psutil; print([p.name() for p in psutil.process_iter() if p.name() == 'sleep' and p.status() != 'zombie'])"  # noqa: E501


def test_variables_last_between_cells(shared):
    shared.execute("x = 20")
    run = shared.execute("print(x + 1)")
    assert (run.status, run.exit_code, run.stdout, run.error) == ("ok", 0, "21\n", None)


@pytest.mark.parametrize(
    "code",
    [
        "10 ** 10 ** 8",
        "while True:\n  try:\n    while True: pass\n  except BaseException: pass",
        "while True: print('again')",
        "import os, signal; os.kill(os.getppid(), signal.SIGSTOP)",
    ],
)
def test_a_timeout_always_ends_the_cell(shared, code):
    run = shared.execute(f"import time; print('before'); time.sleep(0.2)\n{code}", timeout=1)
    assert run.status == "timeout"
    assert run.stdout.startswith("before\n")
    assert shared.execute("print(2)").stdout == "2\n"


def test_an_interruptible_timeout_keeps_the_variables(shared):
    run = shared.execute("x = 1\nimport time; time.sleep(100)", timeout=0.5)
    assert (run.status, run.state_lost) == ("timeout", False)
    assert shared.execute("print(x)").stdout == "1\n"


def test_a_timeout_that_comes_before_the_cell_starts_is_not_lost(shared):
    assert shared.execute("import time; time.sleep(100)", timeout=1e-6).status == "timeout"


@pytest.mark.parametrize(
    "code",
    [
        "import subprocess; subprocess.run(['sleep', '600'])",
        "import os, time; os.system('trap \"\" INT; setsid sleep 600 &'); time.sleep(600)",
    ],
)
def test_a_timeout_leaves_no_child(shared, code):
    assert shared.execute(code, timeout=0.5).status == "timeout"
    assert shared.execute(CHILDREN).stdout == "[]\n"


def test_there_is_no_input_to_wait_for(shared):
    assert shared.execute("input()").status == "error"
    assert shared.execute("import sys; print(repr(sys.stdin.read()))").stdout == "''\n"


@pytest.mark.parametrize("code", ["os._exit(1)", "os.kill(os.getppid(), 9); time.sleep(20)"])
def test_a_crash_keeps_files_and_earlier_variables(make_session, launcher, code):
    session = make_session()
    session.upload(PETS, name="pets.csv")
    session.execute("df = df.head(2)")
    run = session.execute(f"import os, time\nx = 1\nopen('kept', 'w').close()\n{code}")
    assert (run.status, run.restarted) == ("crashed", True)
    after = session.execute("import os; print(len(df), 'x' in dir(), 'kept' in os.listdir())")
    is_kept = launcher != "kubernetes" or "kill" not in code  # A pod's relay carries its files.
    assert (after.stdout, after.state_lost) == (f"2 False {is_kept}\n", False)


def test_a_write_through_memory_reaches_the_stored_file(shared):
    shared.execute("mapped = np.memmap('mapped', mode='w+', shape=1); mapped[0] = 1")
    for code, content in (("mapped[0] = 2", b"\2"), ("mapped[0] = 3; del mapped", b"\3")):
        shared.execute(code)
        assert shared.read_file("mapped") == content


def test_a_cell_that_must_be_killed_keeps_its_files(make_session):
    deaf = "import signal; signal.signal(2, signal.SIG_IGN); open('kept', 'w').close()"
    run = make_session().execute(f"{deaf}\nwhile True: pass", timeout=2)
    assert (run.status, run.restarted, run.files) == ("timeout", True, ["kept"])


@pytest.mark.parametrize(
    ("code", "status", "exit_code"),
    [
        ("import sys; sys.exit(0)", "ok", 0),
        ("exit()", "ok", 0),
        ("import argparse; argparse.ArgumentParser().parse_args()", "ok", 0),
        ("import sys; sys.exit(7)", "error", 7),
        ("import sys; sys.stdout.close()", "ok", 0),
        ("import os; os.fork() and os.wait()", "ok", 0),
        ("raise KeyboardInterrupt", "error", 1),
    ],
)
def test_exiting_ends_only_the_cell(shared, code, status, exit_code):
    run = shared.execute(f"x = 5; print(x)\n{code}")
    assert (run.status, run.exit_code, run.stdout) == (status, exit_code, "5\n")
    assert shared.execute("print(x)").stdout == "5\n"


@pytest.mark.parametrize(
    "code",
    [
        "await asyncio.sleep(0); print(4)",
        "async def main(): return 4\nprint(asyncio.run(main()))",
        "import multiprocessing as mp\nwith mp.Pool(2) as pool: print(sum(pool.map(abs, [-1, 3])))",
    ],
)
def test_scripts_and_notebook_cells_both_run(shared, code):
    assert shared.execute(f"import asyncio\n{code}").stdout == "4\n"


def test_calls_from_many_threads_each_get_their_own_output(shared):
    handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
    with ThreadPoolExecutor(8) as threads:
        runs = list(threads.map(lambda n: shared.execute(f"print({n})"), range(24)))
    assert [run.stdout for run in runs] == [f"{n}\n" for n in range(24)]
    assert handlers == [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]


def test_cancel_stops_the_cell_and_keeps_the_variables(shared):
    turn = shared.start_execute("y = 8; print('go'); import time; time.sleep(100)")
    next(turn.events())
    shared.cancel()
    assert turn.result().status == "cancelled"
    assert shared.execute("print(y)").stdout == "8\n"


def test_closing_a_stream_cancels_its_cell(shared):
    stream = shared.execute_stream("print('started'); import time; time.sleep(100)")
    assert next(stream).output.text.startswith("started")
    stream.close()
    assert shared.history()[-1].execution.status == "cancelled"


def test_a_slow_reader_does_not_hold_up_the_deadline(shared):
    stream = shared.execute_stream("print(1); import time; time.sleep(100)", timeout=0.3)
    next(stream)
    eventually(lambda: shared.history()[-1].status == "finished")
    assert list(stream)[-1].execution.status == "timeout"


@pytest.mark.parametrize(
    "code",
    [
        "import not_a_real_package",
        "!pip install not-a-real-package",
        "%pip install not-a-real-package",
        "import subprocess, sys; subprocess.check_call([sys.executable, '-m', 'pip', 'install', 'nope'])",  # noqa: E501
    ],
)
def test_a_missing_package_names_the_setting(shared, code):
    run = shared.execute(code)
    assert run.status == "error"
    assert "extra_packages" in run.stderr


def test_installing_a_package_that_is_there_is_no_error(shared):
    assert shared.execute("!pip install -q pandas").status == "ok"


def test_the_promised_libraries_are_there(shared):
    names = (
        "seaborn, scipy, statsmodels, sklearn, sympy, PIL, requests, tabulate, openpyxl, pyarrow"
    )
    assert shared.execute(f"import {names}", timeout=120).error is None


def test_a_file_in_the_work_dir_cannot_stand_in_for_our_start_up_code(make_session):
    session = make_session()
    session.execute(
        "for n in ('json', 'zmq', 'pandas', 'chardet'): open(n + '.py', 'w').write('1/0')"
    )
    session.execute("open('mine.py', 'w').write('VALUE = 6')")
    session.close()
    assert session.upload("é;è\n1;2\n".encode("cp1252"), name="a.csv").tables[0].rows == 1
    assert session.execute("import mine; print(mine.VALUE)").stdout == "6\n"
