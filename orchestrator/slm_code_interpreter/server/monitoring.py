"""Logs as JSON lines, and Prometheus metrics. Neither holds a question, code, data or key."""

import json
import logging
import time
from datetime import UTC, datetime
from typing import Any

from flask import Response, g, request
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.results import Answer, Execution
from slm_code_interpreter.session import RunningTurn

log = logging.getLogger(__name__)

SECONDS = (0.005, 0.025, 0.1, 0.5, 1, 2.5, 5, 10, 30, 60, 300)
POLLED = ("/status", "/metrics", "/page/state", "/static/<path:filename>")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


class Monitor:
    def __init__(self, interpreter: Interpreter) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._requests = Counter(
            "slm_requests", "Requests", ["method", "route", "status"], registry=registry
        )
        self._request_seconds = Histogram(
            "slm_request_seconds", "Time to a reply", ["route"], buckets=SECONDS, registry=registry
        )
        self._turns = Counter("slm_turns", "Turns", ["kind", "outcome"], registry=registry)
        self._turn_seconds = Histogram(
            "slm_turn_seconds", "Time for a turn", ["kind"], buckets=SECONDS, registry=registry
        )
        self._tokens = Counter("slm_tokens", "The model's work", ["direction"], registry=registry)
        queue = Gauge("slm_model_queue", "Questions that wait or run", registry=registry)
        queue.set_function(lambda: interpreter.activity().questions)
        sandboxes = Gauge("slm_sandboxes", "Live sandboxes", registry=registry)
        sandboxes.set_function(lambda: interpreter.activity().sandboxes)

    def begin_request(self) -> None:
        g.started = time.monotonic()

    def end_request(self, response: Response) -> Response:
        seconds, status = time.monotonic() - g.started, response.status_code
        # Only known routes become labels, so that callers cannot make countless ones.
        method, route = (request.method, request.url_rule.rule) if request.url_rule else ("", "")
        self._requests.labels(method, route, status).inc()
        self._request_seconds.labels(route).observe(seconds)
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "seconds": round(seconds, 4),
            "session": (request.view_args or {}).get("id"),
            "key": g.get("caller"),
            "client": request.remote_addr,
        }
        if route not in POLLED or status >= 400:
            log.info("request", extra={"fields": fields})
        return response

    def watch_turn(self, kind: str, session_id: str, turn: RunningTurn[Any]) -> None:
        started = time.monotonic()

        def ended(_: RunningTurn[Any]) -> None:
            seconds, fields = time.monotonic() - started, {"kind": kind, "session": session_id}
            try:
                outcome = self._count_outcome(turn.result())
            except Exception as error:
                outcome, fields["error"] = "interrupted", str(error)
            self._turns.labels(kind, outcome).inc()
            self._turn_seconds.labels(kind).observe(seconds)
            line = {**fields, "outcome": outcome, "seconds": round(seconds, 3)}
            log.info("turn", extra={"fields": line})

        turn.add_done_callback(ended)

    def _count_outcome(self, result: Answer | Execution) -> str:
        if isinstance(result, Execution):
            return result.status
        self._tokens.labels("read").inc(result.usage.tokens_read)
        self._tokens.labels("written").inc(result.usage.tokens_written)
        return "ok" if result.success else "no_answer"
