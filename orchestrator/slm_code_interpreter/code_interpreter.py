"""The interface of the SLM Code Interpreter: one instruction in, one script's output back."""

import contextlib
import logging
import os
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any, Literal, overload

from slm_code_interpreter.compat import user_input as user_inputs
from slm_code_interpreter.compat.defaults import Default, given
from slm_code_interpreter.compat.narration import narrate
from slm_code_interpreter.events import Event
from slm_code_interpreter.frontend.lifetime import for_one_call, release_with
from slm_code_interpreter.frontend.scripts import run_result, run_script
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.llm.catalogue import chosen_model
from slm_code_interpreter.llm.configured import model_at
from slm_code_interpreter.settings import load_settings

__all__ = ["SLMCodeInterpreter"]

_log = logging.getLogger(__name__)

_N_CTX = Default(2048)
_N_THREADS = Default(4)


class SLMCodeInterpreter:
    """Each run starts clean. The model loads on the first one."""

    def __init__(
        self,
        model_path: str | os.PathLike[str] | None = None,
        cache_dir: str | os.PathLike[str] | None = None,
        n_ctx: int = _N_CTX,
        n_threads: int = _N_THREADS,
        system_prompt: str | None = None,
        user_input: object = None,
    ) -> None:
        self.system_prompt = system_prompt
        self.user_input = user_input
        settings = load_settings(
            cache_dir=cache_dir, n_ctx=given(n_ctx), n_threads=given(n_threads)
        )
        usual_context = None if settings.endpoint else int(_N_CTX)
        self._interpreter = Interpreter(
            model=model_at(model_path) if model_path else chosen_model(settings),
            cache_dir=settings.cache_dir,
            n_ctx=settings.n_ctx if "n_ctx" in settings.model_fields_set else usual_context,
            n_threads=settings.n_threads or n_threads,
        )
        release_with(self, self._interpreter.close)

    @overload
    def run(
        self,
        instruction: str,
        max_retries: int = 3,
        stream: Literal[False] = False,
        system_prompt: str | None = None,
        user_input: object = None,
    ) -> dict[str, Any]: ...

    @overload
    def run(
        self,
        instruction: str,
        max_retries: int = 3,
        *,
        stream: Literal[True],
        system_prompt: str | None = None,
        user_input: object = None,
    ) -> Generator[str, None, None]: ...

    def run(
        self,
        instruction: str,
        max_retries: int = 3,
        stream: bool = False,
        system_prompt: str | None = None,
        user_input: object = None,
    ) -> dict[str, Any] | Generator[str, None, None]:
        """Write, run and repair code, in at most `max_retries` attempts.

        `system_prompt` replaces the default instructions, and `user_input` adds to the task.
        """
        turn = self._turn(
            instruction,
            max_retries,
            self.system_prompt if system_prompt is None else system_prompt,
            self.user_input if user_input is None else user_input,
        )

        def pieces() -> Generator[str, None, None]:
            with turn as (events, work_dir):
                yield from narrate(events, work_dir)

        if stream:
            return pieces()
        with turn as (events, work_dir):
            result = run_result(events, work_dir)
        for warning in result.warnings:  # Older callers ignore the `warnings` key.
            _log.warning("%s", warning)
        return result.model_dump()

    def _execute_sandbox(self, code: str, timeout: float = 10.0) -> tuple[int, str, str]:
        return run_script(self._interpreter, code, timeout)

    @contextlib.contextmanager
    def _turn(
        self, instruction: str, max_retries: int, system_prompt: str | None, user_input: object
    ) -> Iterator[tuple[Iterator[Event], Path]]:
        with for_one_call(self._interpreter.new_session(), keep_files=True) as session:
            events = session.ask_stream(
                user_inputs.added_to(instruction, user_input),
                max_retries=max_retries,
                system_prompt=system_prompt,
            )
            if variables := user_inputs.assignments(user_input):
                session.execute(variables)
            with contextlib.closing(events):
                yield events, session.work_dir
