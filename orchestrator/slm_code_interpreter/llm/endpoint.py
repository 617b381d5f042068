"""A model behind an OpenAI-compatible endpoint, such as Ollama, llama.cpp or vLLM.

That interface has no common way to begin a reply or to limit its choices, so both are left off.
"""

import asyncio
import contextlib
import queue
import ssl
import threading
from collections.abc import Callable, Iterator
from typing import Any, cast
from urllib.parse import urlsplit

import openai

from slm_code_interpreter.background import in_background
from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.llm.protocol import Capabilities, Chunk, PromptTooLong, Request
from slm_code_interpreter.settings import Settings, is_loopback

TIMEOUT = openai.Timeout(300, connect=10)
RETRIES = 3
TICK_SECONDS = 0.05
USUAL_CONTEXT = 16_384  # The API does not report a model's context.


class EndpointModel:
    """Safe across threads."""

    def __init__(self, settings: Settings) -> None:
        self._url = f"{settings.endpoint}".rstrip("/")
        self._model = settings.model or "default"
        self._key = settings.endpoint_key and settings.endpoint_key.get_secret_value()
        context = settings.n_ctx if "n_ctx" in settings.model_fields_set else USUAL_CONTEXT
        self.capabilities = Capabilities(context, max_reply=context // 2, thinks=True)

    def generate(self, request: Request) -> Iterator[Chunk]:
        """Yields empty chunks while it waits. Closing it ends the connection at once."""
        chunks: queue.SimpleQueue[Chunk] = queue.SimpleQueue()
        closed = threading.Event()

        async def stream_until_closed() -> None:  # A blocking read could not be given up.
            task = asyncio.create_task(self._stream(request, chunks.put))
            while not (task.done() or closed.is_set()):
                await asyncio.wait([task], timeout=TICK_SECONDS)
            if task.done():
                task.result()

        streaming = in_background(lambda: asyncio.run(stream_until_closed()))
        try:
            while not (streaming.done() and chunks.empty()):
                chunk = Chunk()
                with contextlib.suppress(queue.Empty):
                    chunk = chunks.get(timeout=TICK_SECONDS)
                yield chunk
            streaming.result()
        except (openai.APIError, ValueError, AttributeError, TypeError) as error:
            raise self._explained(error) from None
        finally:
            closed.set()

    async def _stream(self, request: Request, emit: Callable[[Chunk], None]) -> None:
        is_local = is_loopback(urlsplit(self._url).hostname or "")
        # Left to itself, the client would send the OpenAI account that the environment names.
        unsent = ["OpenAI-Organization", "OpenAI-Project", *["Authorization"] * (not self._key)]
        async with openai.AsyncOpenAI(
            base_url=self._url,
            api_key=self._key or "none",
            timeout=TIMEOUT,
            max_retries=RETRIES,
            http_client=openai.DefaultAsyncHttpxClient(trust_env=False) if is_local else None,
        ) as client:
            stream = await client.chat.completions.create(
                model=self._model,
                messages=cast(Any, request.messages),
                max_tokens=max(1, request.max_tokens),
                temperature=request.temperature,
                seed=request.seed,
                stream=True,
                extra_headers=dict.fromkeys(unsent, openai.omit),
            )
            if any(t in stream.response.headers.get("Content-Type", "") for t in ("json", "html")):
                body = one_line((await stream.response.aread()).decode(errors="replace"))
                raise ModelError(
                    f"{self._url} answered with no stream ({body}): check the endpoint setting, "
                    "which usually ends in /v1."
                )
            reason = None
            async for piece in stream:
                for choice in piece.choices or []:
                    text, reason = choice.delta.content or "", choice.finish_reason or reason
                    emit(Chunk(text, tokens_written=int(bool(text)), truncated=reason == "length"))
            if not reason:
                raise ModelError(f"The reply from {self._url} broke off: see that server's log.")

    def _explained(self, error: Exception) -> ModelError:
        if isinstance(error, openai.APIStatusError):
            cause = one_line(error.response.text)
            kind = PromptTooLong if "context" in cause else ModelError
            return kind(f"{self._url} answered {error.status_code}: {cause}")
        if isinstance(error, openai.APITimeoutError):
            return ModelError(f"{self._url} did not answer in time.")
        if tls := next((cause for cause in causes(error) if isinstance(cause, ssl.SSLError)), None):
            return ModelError(
                f"TLS failed with {self._url} ({one_line(str(tls))}): check that it speaks "
                "https, and that its certificate is trusted here."
            )
        if isinstance(error, openai.APIConnectionError):
            return ModelError(
                f"No model answers at {self._url}: start it, or check the endpoint setting."
            )
        if isinstance(error, openai.APIError):
            return ModelError(f"The endpoint failed: {one_line(error.message)}")
        return ModelError(f"{self._url} does not speak the OpenAI chat interface.")


def causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def one_line(text: str) -> str:
    return " ".join(text.split())[:200]
