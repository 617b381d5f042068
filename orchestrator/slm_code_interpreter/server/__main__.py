"""Another name for `python -m slm_code_interpreter serve`."""

import runpy
import sys

sys.argv[1:1] = ["serve"]
runpy.run_module("slm_code_interpreter", run_name="__main__")
