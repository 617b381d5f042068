import tracemalloc

from slm_code_interpreter.results import TABLE_MIME


def test_many_flushed_prints_all_arrive_in_order(shared):
    run = shared.execute("for n in range(20_000): print(n, flush=True)")
    assert run.stdout.split() == [str(n) for n in range(20_000)]


def test_stdout_and_stderr_keep_their_order(shared):
    run = shared.execute("import sys\nfor n in range(300): print(n); print(-n, file=sys.stderr)")
    assert [output.text for output in run.outputs] == [
        f"{number}\n" for n in range(300) for number in (n, -n)
    ]


def test_a_huge_print_gives_head_tail_and_marker_in_little_memory(shared):
    tracemalloc.start()
    try:
        run = shared.execute("print('HEAD' + 'x' * 500_000_000 + 'TAIL')", timeout=120)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert run.stdout.startswith("HEAD") and run.stdout.endswith("TAIL\n")
    assert "bytes left out: see the max_output setting" in run.stdout
    assert peak < 50_000_000


def test_huge_and_countless_displays_are_left_out_with_a_marker(shared):
    run = shared.execute("display({'text/html': 'x' * 20_000_000}, raw=True)")
    assert "1 outputs left out" in run.stderr
    run = shared.execute("for n in range(1200): display(n)")
    assert [output.text for output in run.outputs[:1000]] == [str(n) for n in range(1000)]
    assert "200 outputs left out" in run.stderr


def test_child_processes_print_once_and_in_order(shared):
    run = shared.execute(
        "import os\nprint('a')\nos.system('echo b')\nprint('c')\nos.system('echo hi')"
    )
    assert run.stdout == "a\nb\nc\nhi\n"
    assert shared.execute("pass").outputs == []


def test_what_an_earlier_cell_left_running_prints_into_no_later_one(shared):
    shared.execute(
        "import subprocess, threading\n"
        "child = subprocess.Popen(['sh', '-c', 'read line; echo late'], stdin=subprocess.PIPE)\n"
        "go = threading.Event()\n"
        "thread = threading.Thread(target=lambda: go.wait() and print('late')); thread.start()"
    )
    run = shared.execute("go.set(); child.communicate(b'\\n'); thread.join(); print('mine')")
    assert run.stdout == "mine\n"


def test_an_error_is_a_short_plain_traceback(shared):
    run = shared.execute("def half(n):\n    return n / 0\nhalf(1)")
    assert (run.status, run.exit_code) == ("error", 1)
    assert run.error == (
        "Traceback (most recent call last):\n  line 3\n    half(1)\n"
        "  line 2, in half\n    return n / 0\nZeroDivisionError: division by zero"
    )
    assert run.stderr == run.error + "\n"


def test_a_syntax_error_shows_its_line(shared):
    assert shared.execute("a = 1\nb = = 2").error.endswith("b = = 2\nSyntaxError: invalid syntax")


def test_text_survives_whatever_its_bytes(shared):
    run = shared.execute(
        "import os; print('月 é 🙂' * 30_000); os.write(1, b'\\xff'); raise ValueError('\\ud800🙂')"
    )
    assert run.stdout == "月 é 🙂" * 30_000 + "\n\ufffd"
    assert run.error.endswith("ValueError: ?🙂")


def test_a_wide_long_table_comes_whole(shared):
    run = shared.execute("t = pd.DataFrame(np.arange(2400).reshape(80, 30)); print(t); t")
    assert "..." not in run.stdout and "1234" in run.stdout
    data = run.outputs[-1].data
    assert "..." not in data["text/plain"] + data["text/html"]
    assert [len(row) for row in data[TABLE_MIME]["rows"]] == [30] * 80


def test_rich_outputs_keep_their_place_among_prints(shared):
    run = shared.execute(
        "from IPython.display import HTML, SVG\n"
        "print(1); display(HTML('<b>x</b>')); print(2)\n"
        "display(SVG('<svg xmlns=\"http://www.w3.org/2000/svg\"/>')); print(3); 4"
    )
    kinds = [
        next((m for m in output.data if m != "text/plain"), output.text) for output in run.outputs
    ]
    assert kinds == ["1\n", "text/html", "2\n", "image/svg+xml", "3\n", "4"]


def test_a_notebook_is_shown_text_and_never_the_sandboxs_html(shared):
    run = shared.execute(
        "from IPython.display import HTML\n"
        "display(HTML('<script>1</script>')); print('<img>'); pd.DataFrame({'<i>': ['<b>']})"
    )
    page = run._repr_html_()
    assert "<table>" in page and "&lt;b&gt;" in page
    assert not any(tag in page for tag in ("<script", "<img", "<i>", "<b>"))


def test_a_run_lists_the_files_that_it_made_or_changed(shared):
    shared.execute("for name in 'ab': open(name, 'w').write('1')")
    run = shared.execute(
        "import os; open('a', 'w').write('2'); os.mkdir('d'); open('d/c', 'w').close()"
    )
    assert run.files == ["a", "d/c"]
