"""Our model as Qwen-Agent's LLM."""

import atexit
import contextlib
import copy
import queue
import threading
from collections import deque
from collections.abc import Generator, Iterator
from typing import Any

from qwen_agent.llm.base import ModelServiceError, register_llm
from qwen_agent.llm.fncall_prompts.nous_fncall_prompt import NousFnCallPrompt
from qwen_agent.llm.function_calling import BaseFnCallModel
from qwen_agent.llm.schema import ASSISTANT, SYSTEM, Message
from qwen_agent.utils.tokenization_qwen import tokenizer
from qwen_agent.utils.utils import format_as_text_message

from slm_code_interpreter.background import Cancelled, in_background
from slm_code_interpreter.compat.qwen_agent import code_calls, react
from slm_code_interpreter.errors import InterpreterError
from slm_code_interpreter.llm.protocol import Request
from slm_code_interpreter.llm.reply import is_looping
from slm_code_interpreter.llm.shared import SharedModel
from slm_code_interpreter.settings import Settings, load_settings

REPLY_SHARE = 0.25
# The rest of the context is for the account of the tools, and for tokenizers that count otherwise.
INPUT_SHARE = 0.6
IS_REACT = "slm_is_react"

_models: dict[str, SharedModel] = {}


def shared_model(settings: Settings) -> SharedModel:
    """Agents with the same settings share one copy of the weights."""
    model = SharedModel(settings, None)
    kept = _models.setdefault(settings.model_dump_json(), model)
    if kept is model:
        atexit.register(model.close)
    return kept


@register_llm("slm")
class LocalModel(BaseFnCallModel):  # type: ignore[misc]
    """`model` and `n_ctx` are the settings of those names. The model loads on the first chat."""

    def __init__(self, cfg: dict[str, Any] | None = None) -> None:
        super().__init__(cfg)
        settings = load_settings(model=self.model or None, n_ctx=(cfg or {}).get("n_ctx"))
        self._model = shared_model(settings)
        self._reply_tokens = int(settings.n_ctx * REPLY_SHARE)
        room = int(settings.n_ctx * INPUT_SHARE)
        asked = self.generate_cfg.get("max_input_tokens", room)
        self.generate_cfg["max_input_tokens"] = asked if 0 < asked < room else room
        self.use_raw_api = False  # The raw API needs a service that parses tool calls.

    def chat(self, messages: list[Any], *args: Any, **kwargs: Any) -> Any:
        """Qwen-Agent shortens all but the system message, which is where it puts whole files."""
        if messages and messages[0]["role"] == SYSTEM:
            system = copy.deepcopy(messages[0])
            text = format_as_text_message(Message(SYSTEM, system["content"]), True).content
            limit = self.generate_cfg["max_input_tokens"] // 2
            system["content"] = tokenizer.truncate(text, limit)
            messages = [system, *messages[1:]]
        return super().chat(messages, *args, **kwargs)

    def _preprocess_messages(
        self,
        messages: list[Message],
        lang: str,
        generate_cfg: dict[str, Any],
        functions: list[dict[str, Any]] | None = None,
        use_raw_api: bool = False,
    ) -> Any:
        if self._calls_by_code_block(functions, generate_cfg):
            plain = super(BaseFnCallModel, self)._preprocess_messages(messages, lang, generate_cfg)
            return code_calls.in_markdown(plain)
        messages = super()._preprocess_messages(messages, lang, generate_cfg, functions)
        if conversation := react.as_conversation(messages):
            generate_cfg[IS_REACT] = True  # This call's own copy, which `_chat_stream` gets next.
            return code_calls.in_markdown(conversation)
        return messages

    def _chat_with_functions(
        self,
        messages: list[Message],
        functions: list[dict[str, Any]],
        stream: bool,
        delta_stream: bool,
        generate_cfg: dict[str, Any],
        lang: str,
    ) -> Any:
        if delta_stream or not self._calls_by_code_block(functions, generate_cfg):
            return super()._chat_with_functions(
                messages, functions, stream, delta_stream, generate_cfg, lang
            )
        replies = map(said, self._write_call(messages, generate_cfg))
        return replies if stream else deque(replies, 1)[0]

    def _chat_stream(
        self, messages: list[Message], delta_stream: bool, generate_cfg: dict[str, Any]
    ) -> Iterator[list[Message]]:
        if generate_cfg.get(IS_REACT):
            yield said(react.as_step(*deque(self._write_code(messages, generate_cfg), 1)[0]))
            return
        told = 0
        for reply in self._write(messages, generate_cfg):
            yield said(reply[told:] if delta_stream else reply)
            told = len(reply)

    def _chat_no_stream(self, messages: list[Message], generate_cfg: dict[str, Any]) -> Any:
        return deque(self._chat_stream(messages, False, generate_cfg), 1)[0]

    def _calls_by_code_block(
        self, functions: list[dict[str, Any]] | None, generate_cfg: dict[str, Any]
    ) -> bool:
        return (
            code_calls.is_only_tool(functions)
            and generate_cfg.get("function_choice", "auto") == "auto"
            and isinstance(self.fncall_prompt, NousFnCallPrompt)
        )

    def _write_call(self, messages: list[Message], generate_cfg: dict[str, Any]) -> Iterator[str]:
        for reply, code in self._write_code(messages, generate_cfg):
            yield code_calls.as_call(reply, code) if code else code_calls.before_code(reply)
        if not code:
            yield reply

    def _write_code(
        self, messages: list[Message], generate_cfg: dict[str, Any]
    ) -> Iterator[tuple[str, str]]:
        """The reply as it grows, and last the code to run, if it comes to hold any."""
        turn = code_calls.CallsSoFar(messages)
        with contextlib.closing(self._write(messages, generate_cfg, turn.prefill)) as replies:
            for reply in replies:
                yield reply, (code := turn.code_to_run(reply))
                if code:
                    return

    def _write(
        self, messages: list[Message], generate_cfg: dict[str, Any], prefill: str = ""
    ) -> Generator[str, None, None]:
        """The reply as it grows. It has a thread, so that a reader who leaves holds nobody up."""
        request = Request(
            [{"role": message.role, "content": message.content} for message in messages],
            max_tokens=generate_cfg.get("max_tokens", self._reply_tokens),
            temperature=generate_cfg.get("temperature", 0),
            seed=generate_cfg.get("seed", 0),
            prefill=prefill,
        )
        stops = generate_cfg.get("stop", [])
        replies: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        cancel = threading.Event()

        def write() -> None:
            reply = ""
            chunks = self._model.generate_once(request, cancel)
            with contextlib.suppress(Cancelled), contextlib.closing(chunks):
                for chunk in filter(lambda chunk: chunk.text, chunks):
                    replies.put(reply := reply + chunk.text)
                    if any(stop in reply for stop in stops) or is_looping(reply):
                        break
            if not reply:
                replies.put(reply)

        writing = in_background(write)
        writing.add_done_callback(lambda _: replies.put(None))
        try:
            yield from iter(replies.get, None)
            writing.result()
        except InterpreterError as error:
            raise ModelServiceError(exception=error) from error
        finally:
            cancel.set()


def said(text: str) -> list[Message]:
    return [Message(ASSISTANT, text)]
