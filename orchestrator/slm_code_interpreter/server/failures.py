"""Every failure leaves as `{"error": a sentence, "code": a word for programs}`."""

import json
import logging
from dataclasses import dataclass

from flask import Response, request
from pydantic import BaseModel, ValidationError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from slm_code_interpreter import errors
from slm_code_interpreter.settings import show_size

log = logging.getLogger(__name__)

RETRY_SECONDS = 5
OPENAI_PREFIX = "/v1/"

OUR_ERRORS: dict[type[Exception], tuple[int, str]] = {
    errors.InvalidInput: (400, "invalid_request"),
    errors.NotFound: (404, "not_found"),
    errors.SessionBusy: (409, "session_busy"),
    errors.UploadError: (422, "upload_failed"),
    errors.ModelBusy: (429, "busy"),
    errors.SandboxError: (503, "sandbox_unavailable"),
    errors.ModelError: (503, "model_unavailable"),
    errors.InterpreterError: (503, "unavailable"),
}
HTTP_CODES = {404: "not_found", 405: "method_not_allowed", 413: "too_large"}


class Error(BaseModel):
    error: str
    code: str


@dataclass
class HttpError(Exception):
    status: int
    code: str
    message: str

    @property
    def body(self) -> Error:
        return Error(error=self.message.encode(errors="replace").decode(), code=self.code)

    @property
    def openai_body(self) -> dict[str, object]:
        kind = "server_error" if self.status >= 500 else "invalid_request_error"
        return {"error": {"message": self.body.error, "type": kind, "code": self.code}}

    def response(self, path: str) -> Response:
        """OpenAI's clients expect their own shape."""
        body = self.openai_body if path.startswith(OPENAI_PREFIX) else self.body.model_dump()
        response = Response(json.dumps(body), self.status, mimetype="application/json")
        if self.status == 429:
            response.retry_after = RETRY_SECONDS
        if self.status == 401:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response


def too_large(what: str, limit: int, setting: str) -> HttpError:
    message = f"The {what} is larger than {show_size(limit)}: see the {setting} setting."
    return HttpError(413, "too_large", message)


def as_http_error(error: BaseException) -> HttpError:
    if isinstance(error, HttpError):
        return error
    if isinstance(error, HTTPException):
        status = error.code or 400
        return HttpError(status, HTTP_CODES.get(status, "invalid_request"), str(error.description))
    for kind, (status, code) in OUR_ERRORS.items():
        if isinstance(error, kind):
            return HttpError(status, code, str(error))
    log.error("A request failed.", exc_info=error)
    return HttpError(500, "internal", "The server failed: its log has the cause.")


def respond_to(error: Exception) -> Response:
    response = as_http_error(error).response(request.path)
    if isinstance(error, MethodNotAllowed):
        response.allow.update(error.valid_methods or [])
    return response


def respond_to_invalid(error: ValidationError) -> Response:
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"]))
    if not field:
        message = "The body must be a JSON object, sent with Content-Type: application/json."
    elif problem["type"] == "extra_forbidden":
        message = f"There is no field named {field}."
    elif problem["type"] == "missing":
        message = f"The field {field} is missing."
    else:
        message = f"The field {field} cannot be used: {problem['msg']}."
    return HttpError(400, "invalid_request", message).response(request.path)
