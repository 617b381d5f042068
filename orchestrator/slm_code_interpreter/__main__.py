from slm_code_interpreter.cli import main

main()
