"""The web page, and the routes that only it calls. They are no part of the HTTP API."""

from datetime import timedelta

from flask import Blueprint, Response, current_app, jsonify, request

from slm_code_interpreter import paths
from slm_code_interpreter.server.guard import COOKIE, Guard
from slm_code_interpreter.server.preparation import prepare
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.storage.keys import SIGN_IN_DAYS


def page_routes(service: Service, guard: Guard) -> Blueprint:
    page = Blueprint("page", __name__)
    steps = prepare(service.interpreter)

    @page.get("/")
    def index() -> Response:
        return current_app.send_static_file("index.html")

    @page.get("/page/state")
    def state() -> Response:
        return jsonify(
            key=service.caller,
            max_upload_size=service.settings.max_upload_size,
            preparing=[progress.model_dump() for step in steps if (progress := step.progress())],
        )

    @page.post("/page/sign-in")
    def sign_in() -> Response:
        key = request.form.get("key", "").strip()
        guard.name_of(key)
        response = Response(status=204)
        response.set_cookie(
            COOKIE,
            guard.keys.sign_in(key),
            max_age=timedelta(SIGN_IN_DAYS),
            httponly=True,
            samesite="Strict",
            secure=(request.origin or "").startswith("https:"),  # A proxy has ended the TLS.
        )
        return response

    @page.post("/page/sign-out")
    def sign_out() -> Response:
        guard.keys.sign_out(request.cookies.get(COOKIE, ""))
        response = Response(status=204)
        response.delete_cookie(COOKIE)
        return response

    @page.post("/page/sessions/<id>/warm-up")
    def warm_up(id: str) -> Response:
        service.session(id).warm_up()
        return Response(status=204)

    @page.post("/page/sessions/<id>/preview")
    def preview(id: str) -> Response:
        """For a tab that the first release opened."""
        first = service.session(id).rows(request.form.get("variable", ""), limit=5)
        return jsonify(columns=first.columns, rows=first.rows, truncated=False)

    @page.post("/page/sessions/<id>/sample")
    def add_sample(id: str) -> Response:
        service.session(id).upload(paths.SAMPLE)
        return Response(status=204)

    return page
