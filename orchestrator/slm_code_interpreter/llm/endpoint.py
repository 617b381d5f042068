"""A model behind an OpenAI-compatible endpoint, such as Ollama, llama.cpp or vLLM.

That interface has no common way to begin a reply or to limit its choices, so both are left off.
"""

import json
from collections.abc import Iterator
from typing import Any

import requests

from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.llm.protocol import Chunk, PromptTooLong, Request
from slm_code_interpreter.settings import Settings

CONNECT_SECONDS = 10
QUIET_SECONDS = 300


class EndpointModel:
    def __init__(self, settings: Settings) -> None:
        self._url = f"{settings.endpoint}".rstrip("/") + "/chat/completions"
        self._model = settings.model or "default"
        key = settings.endpoint_key
        self._headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}

    def generate(self, request: Request) -> Iterator[Chunk]:
        body = {
            "model": self._model,
            "messages": request.messages,
            "max_tokens": max(1, request.max_tokens),
            "temperature": request.temperature,
            "seed": request.seed,
            "stream": True,
        }
        try:
            with requests.post(
                self._url,
                json=body,
                headers=self._headers,
                stream=True,
                timeout=(CONNECT_SECONDS, QUIET_SECONDS),
            ) as reply:
                if not reply.ok:
                    cause = " ".join(reply.text.split())[:200]
                    kind = PromptTooLong if "context" in cause else ModelError
                    raise kind(f"{self._url} answered {reply.status_code}: {cause}")
                for line in reply.iter_lines(chunk_size=None):
                    if line.startswith(b"data:") and line[5:].strip() != b"[DONE]":
                        yield from chunks_of(json.loads(line[5:]))
        except requests.RequestException:
            raise ModelError(
                f"No model answers at {self._url}: start it, or check the endpoint setting."
            ) from None
        except (ValueError, KeyError, TypeError):
            raise ModelError(f"{self._url} does not speak the OpenAI chat interface.") from None


def chunks_of(message: dict[str, Any]) -> Iterator[Chunk]:
    if "error" in message:
        raise ModelError(f"The endpoint failed: {str(message['error'])[:200]}")
    for choice in message["choices"]:
        text = choice["delta"].get("content") or ""
        cut = choice.get("finish_reason") == "length"
        yield Chunk(text, tokens_written=int(bool(text)), truncated=cut)
