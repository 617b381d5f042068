import pytest


@pytest.mark.parametrize(
    "code",
    [
        "console.log(2 * 21);",
        "n = await Promise.resolve(42); console.log(n)",
        "import os from 'node:os'; console.log(await (os.EOL && 42))",
        "const { EOL } = require('os'); setTimeout(() => process.stdout.write(42 + EOL), 20)",
    ],
)
def test_scripts_and_modules_run(shared, code):
    run = shared.execute(code, language="javascript")
    assert (run.status, run.stdout, run.stderr) == ("ok", "42\n", "")


def test_it_shares_the_work_dir(shared):
    run = shared.execute("require('fs').writeFileSync('js.txt', 'hi')", language="javascript")
    assert run.files == ["js.txt"]
    assert shared.execute("print(open('js.txt').read())").stdout == "hi\n"


def test_an_error_has_its_line(shared):
    run = shared.execute("console.log(1)\nmissing()", language="javascript")
    assert (run.status, run.stdout) == ("error", "1\n")
    assert run.error == "  line 2\n    missing()\nReferenceError: missing is not defined"


def test_a_timeout_leaves_pythons_variables_alone(shared):
    shared.execute("kept = 3")
    run = shared.execute("for (;;) console.log('x')", language="javascript", timeout=1)
    assert (run.status, run.state_lost) == ("timeout", False)
    assert shared.execute("print(kept)").stdout == "3\n"
