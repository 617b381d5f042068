"""The HTTP service and its web page."""

from slm_code_interpreter.server.serving import run_server

__all__ = ["run_server"]
