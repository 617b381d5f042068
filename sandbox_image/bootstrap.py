"""The sandbox's command, run by `python -c`. Its first line of input brings all the other code."""

import json
import pathlib
import sys
import tempfile

if sys.version_info < (3, 11):  # noqa: UP036 - the image may be anybody's
    sys.exit("it has Python " + sys.version.split()[0] + ", and needs 3.11 or later")

start = json.loads(sys.stdin.buffer.readline())
home = pathlib.Path(tempfile.mkdtemp(prefix="slm-"))
for name, source in start["sources"].items():
    (home / name).parent.mkdir(parents=True, exist_ok=True)
    (home / name).write_text(source, encoding="utf-8")
sys.path.insert(0, str(home))

from slm_sandbox.startup import main  # noqa: E402

main(home, start["config"])
