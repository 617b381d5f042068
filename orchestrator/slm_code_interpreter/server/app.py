"""The Flask app. Whatever route is added to it gets the guard, the limits and the error shape."""

import mimetypes
from importlib.metadata import version
from typing import Any

from flask import Request, Response, g, jsonify, request
from flask_openapi import OpenAPI
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from werkzeug.routing import PathConverter

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.server import compat_routes
from slm_code_interpreter.server.api import api
from slm_code_interpreter.server.chat.routes import chat_routes
from slm_code_interpreter.server.failures import Error, respond_to, respond_to_invalid
from slm_code_interpreter.server.guard import Guard
from slm_code_interpreter.server.intake import MAX_REQUESTS, ON_CLOSE, URGENT_PATH
from slm_code_interpreter.server.page import page_routes
from slm_code_interpreter.server.schemas import Status
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.server.shares import Shares
from slm_code_interpreter.storage.chats import Chats

NO_KEY_NEEDED = {"static", "status", "openapi", "page.index", "page.sign_in", "page.sign_out"}

PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
DATA_POLICY = "default-src 'none'; frame-ancestors 'none'; sandbox"


class AnyPath(PathConverter):
    regex = r"[^/][\s\S]*?"  # Code may put a line break in a file's name.
    part_isolating = False


class JsonRequest(Request):
    def get_json(self, *arguments: Any, **options: Any) -> Any:
        try:
            return super().get_json(*arguments, **options)
        except RecursionError:
            raise InvalidInput("The JSON is nested too deeply.") from None


def create_app(service: Service, guard: Guard, chats: Chats) -> OpenAPI:
    app = OpenAPI(
        __name__,
        info={"title": "SLM Code Interpreter", "version": version("slm-code-interpreter")},
        security_schemes={"key": {"type": "http", "scheme": "bearer"}},
        responses={400: Error, 403: Error, 503: Error},
        validation_error_status=400,
        validation_error_model=Error,
        validation_error_callback=respond_to_invalid,
        doc_ui=False,
    )
    app.openapi_version = "3.1.0"  # The newest that most tools read.
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.
    app.request_class = JsonRequest
    app.url_map.converters["path"] = AnyPath
    app.url_map.merge_slashes = False  # Its redirect would not know a proxy's scheme.
    shares = Shares(MAX_REQUESTS, service.interpreter)
    app.extensions["service"] = service
    app.register_error_handler(Exception, respond_to)
    app.before_request(service.monitor.begin_request)
    app.after_request(service.monitor.end_request)
    app.after_request(add_safety_headers)

    @app.before_request
    def check_caller() -> None:
        guard.check_site(request)
        if request.endpoint not in NO_KEY_NEEDED:
            g.caller = guard.identify(request)
            if g.caller and not URGENT_PATH.fullmatch(request.path) and guard.keys.are_several():
                take_share(g.caller)

    def take_share(key: str) -> None:
        use = key, (request.view_args or {}).get("id"), request.method != "GET"
        shares.enter(*use)
        request.environ[ON_CLOSE].append(lambda: shares.leave(*use))

    @app.get("/status", responses={200: Status}, operation_id="status")
    def status() -> Response:
        """Tell that the server is up. It needs no key, and never waits."""
        return jsonify(status="ready", port=service.port)

    @app.route("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(service.monitor.registry), content_type=CONTENT_TYPE_LATEST)

    @app.route("/api/v1/openapi.json")
    def openapi() -> Response:
        return jsonify(document)

    app.register_api(api)
    app.register_blueprint(page_routes(service, guard))
    app.register_blueprint(chat_routes(service, chats))
    compat_routes.register(app, service)
    document = app.api_doc
    return app


def add_safety_headers(response: Response) -> Response:
    is_page = request.endpoint in ("page.index", "static")
    response.headers.update(
        {
            "Content-Security-Policy": PAGE_POLICY if is_page else DATA_POLICY,
            "Cache-Control": "no-cache" if is_page else "no-store",
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }
    )
    return response
