"""For `run`: succeeds if a command with these arguments would run its code without Docker."""

import re
import sys

from slm_code_interpreter import InterpreterError
from slm_code_interpreter.sandbox.container import NoEngine, connect
from slm_code_interpreter.settings import load_settings

if sys.platform != "linux":
    sys.exit(1)
flag = re.search(r"--sandbox[= ](\w+)", " ".join(sys.argv))
try:
    sandbox = load_settings(sandbox=flag and flag[1]).sandbox
    if sandbox == "auto":
        connect()
except InterpreterError as error:  # Any other fault is the product's to explain.
    sys.exit(not isinstance(error, NoEngine))
sys.exit(sandbox in ("auto", "docker", "kubernetes"))
