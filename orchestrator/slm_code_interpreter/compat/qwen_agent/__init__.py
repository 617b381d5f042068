"""Importing this gives Qwen-Agent our sandbox as `code_interpreter`, and the model type `slm`."""

import importlib.util

if not importlib.util.find_spec("qwen_agent"):
    raise ModuleNotFoundError(
        'Qwen-Agent is not installed: add it with `pip install ".[qwen-agent]"`.', name="qwen_agent"
    )

from slm_code_interpreter.compat.qwen_agent.llm import LocalModel
from slm_code_interpreter.compat.qwen_agent.tool import CodeInterpreter

__all__ = ["CodeInterpreter", "LocalModel"]
