import sys

from slm_code_interpreter.cli import main

sys.argv[1:1] = ["serve"]
main()
