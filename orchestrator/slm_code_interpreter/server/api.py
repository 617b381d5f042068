"""The routes under /api/v1. Each docstring is also its summary in the OpenAPI document."""

import io
import os
import re
from typing import Any

from flask import Response, request
from flask_openapi import APIBlueprint
from pydantic import BaseModel

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.results import Answer, Execution, SessionSummary, Table, Upload
from slm_code_interpreter.server import schemas
from slm_code_interpreter.server.failures import Error, too_large
from slm_code_interpreter.server.replies import as_download, as_events, as_json
from slm_code_interpreter.server.schemas import FilePath, SessionPath
from slm_code_interpreter.server.service import current_service
from slm_code_interpreter.session import RunningTurn, Session
from slm_code_interpreter.views import Overview, Rows

api = APIBlueprint(
    "api",
    __name__,
    url_prefix="/api/v1",
    abp_responses=dict.fromkeys((400, 401, 403, 404, 409, 413, 422, 429, 503), Error),
    abp_security=[{"key": []}, {}],
    operation_id_callback=lambda name, path, method: name,
)

ANY_FILE: dict[str, Any] = {"content": {"*/*": {"schema": {}}}}
EVENT = {
    "schema": {
        "type": "object",
        "description": "One event. Its data is a JSON object, whose type is the event's name.",
        "properties": {"event": {"type": "string"}, "data": {"type": "string"}},
    }
}
EVENTS: dict[str, Any] = {"content": {"text/event-stream": EVENT}}


def result_or_events(result: type[BaseModel]) -> dict[str, Any]:
    """The schemas of results are in the document already, as parts of a session's turns."""
    json = {"schema": {"$ref": f"#/components/schemas/{result.__name__}"}}
    return {"content": {"application/json": json, "text/event-stream": EVENT}}


def session_at(path: SessionPath) -> Session:
    return current_service().session(path.id)


def reply_to_turn(kind: str, session: Session, turn: RunningTurn[Any], stream: bool) -> Response:
    current_service().monitor.watch_turn(kind, session.id, turn)
    return as_events(turn) if stream else as_json(turn.result())


@api.post("/sessions", responses={201: SessionSummary})
def create_session() -> Response:
    """Start a session."""
    return as_json(current_service().new_session().summary(), 201)


@api.get("/sessions", responses={200: schemas.SessionList})
def list_sessions() -> Response:
    """List the caller's sessions, the last used first."""
    service = current_service()
    return as_json(schemas.SessionList(sessions=service.interpreter.summaries(service.caller)))


@api.get("/sessions/<id>", responses={200: schemas.SessionDetail})
def get_session(path: SessionPath, query: schemas.TurnRange) -> Response:
    """Read a session's uploads and turns, oldest first."""
    session = session_at(path)
    turns = session.history(last=query.limit, before=query.before)
    summary = dict(session.summary())
    detail = {"uploads": session.uploads(), "undoable_turn": session.undoable_turn()}
    return as_json(schemas.SessionDetail.model_validate(summary | detail | {"turns": turns}))


@api.patch("/sessions/<id>", responses={200: SessionSummary})
def rename_session(path: SessionPath, body: schemas.Renaming) -> Response:
    """Rename a session."""
    session = session_at(path)
    session.rename(body.title)
    return as_json(session.summary())


@api.delete("/sessions/<id>", responses={204: None})
def delete_session(path: SessionPath) -> Response:
    """Delete a session, with its history, variables and files."""
    session_at(path).delete()
    return Response(status=204)


@api.post("/sessions/<id>/messages", responses={200: result_or_events(Answer)})
def ask(path: SessionPath, body: schemas.Question) -> Response:
    """Ask a question in plain words."""
    session = session_at(path)
    turn = session.start_ask(body.instruction, max_retries=body.max_retries, timeout=body.timeout)
    return reply_to_turn("ask", session, turn, body.stream)


@api.post("/sessions/<id>/execute", responses={200: result_or_events(Execution)})
def execute(path: SessionPath, body: schemas.Code) -> Response:
    """Run the caller's own code."""
    session = session_at(path)
    turn = session.start_execute(body.code, timeout=body.timeout, language=body.language)
    return reply_to_turn("execute", session, turn, body.stream)


@api.get("/sessions/<id>/turns/<turn>/events", responses={200: EVENTS})
def follow_turn(path: schemas.TurnPath) -> Response:
    """Stream a running turn's events, from its start."""
    return as_events(session_at(path).running_turn(path.turn))


@api.post("/sessions/<id>/undo", responses={200: Execution})
def undo(path: SessionPath) -> Response:
    """Take back the last turn that changed the tables."""
    return as_json(session_at(path).undo())


@api.post("/sessions/<id>/cancel", responses={204: None})
def cancel(path: SessionPath) -> Response:
    """Stop the running turn, and those that wait."""
    session_at(path).cancel()
    return Response(status=204)


@api.post("/sessions/<id>/files", responses={201: Upload})
def upload_file(path: SessionPath, form: schemas.UploadForm) -> Response:
    """Store a file, and load the tables in it."""
    session, limit = session_at(path), current_service().settings.max_upload_size
    if len(request.files.getlist("file")) != 1 or "file" in request.form:
        raise InvalidInput("The field file must hold exactly one file.")
    if form.file.stream.seek(0, os.SEEK_END) > limit:
        raise too_large("file", limit, "max_upload_size")
    form.file.stream.seek(0)
    name, read = form.name or form.file.filename or "", dict(form.read or {})
    return as_json(session.upload(form.file.stream, name=name, read=read), 201)


@api.get("/sessions/<id>/files", responses={200: schemas.FileList})
def list_files(path: SessionPath) -> Response:
    """List the work dir: uploads, charts, and files that code made."""
    sizes = session_at(path).file_sizes()
    files = [schemas.File(path=name, size=size) for name, size in sizes.items()]
    return as_json(schemas.FileList(files=files))


@api.get("/sessions/<id>/files/<path:path>", responses={200: ANY_FILE})
def download_file(path: FilePath) -> Response:
    """Download a file."""
    return as_download(path.path, session_at(path).open_file(path.path))


@api.delete("/sessions/<id>/files/<path:path>", responses={204: None})
def delete_file(path: FilePath) -> Response:
    """Delete a file. An upload's tables and original go with it."""
    session_at(path).delete_file(path.path)
    return Response(status=204)


@api.post("/sessions/<id>/restore", responses={200: Upload})
def restore_upload(path: SessionPath, body: schemas.Restoration) -> Response:
    """Bring back an upload as it arrived, and read it again."""
    read = dict(body.read) if body.read else None
    return as_json(session_at(path).restore(body.name, read=read))


@api.patch("/sessions/<id>/tables/<variable>", responses={200: Table})
def annotate_table(path: schemas.TablePath, body: schemas.Annotation) -> Response:
    """Say what a table, or its columns, mean. What is left out stays as it is."""
    session = session_at(path)
    return as_json(session.annotate(path.variable, body.description, meanings=body.meanings))


@api.get("/sessions/<id>/tables/<table>/rows", responses={200: Rows})
def get_rows(path: schemas.ViewPath, query: schemas.RowRange) -> Response:
    """Read some rows of a table, or of a turn's result."""
    return as_json(session_at(path).rows(path.table, **dict(query)))


@api.get("/sessions/<id>/tables/<table>/overview", responses={200: Overview})
def get_overview(path: schemas.ViewPath) -> Response:
    """Tell what a table holds, and what looks odd in it."""
    return as_json(session_at(path).overview(path.table))


@api.get("/sessions/<id>/tables/<table>/file", responses={200: ANY_FILE})
def download_table(path: schemas.ViewPath, query: schemas.TableFormat) -> Response:
    """Download all the rows of a table."""
    name = path.table if path.table.isidentifier() else f"result-{path.table}"
    file = session_at(path).open_table(path.table, **dict(query))
    return as_download(f"{name}.{query.format}", file)


@api.get("/sessions/<id>/svg/<path:path>", responses={200: ANY_FILE})
def download_svg(path: FilePath) -> Response:
    """Download a chart as SVG."""
    name = f"{path.path.rpartition('.')[0]}.svg"
    return as_download(name, session_at(path).open_svg(path.path))


@api.get("/sessions/<id>/report", responses={200: ANY_FILE})
def export_report(path: SessionPath) -> Response:
    """Download the session as one HTML file."""
    session = session_at(path)
    name = " ".join(re.findall(r"\w+", session.summary().title))[:60] or "Report"
    return as_download(f"{name}.html", io.BytesIO(session.report().encode()))


@api.get("/sessions/<id>/notebook", responses={200: ANY_FILE})
def export_notebook(path: SessionPath) -> Response:
    """Download the session as a Jupyter notebook."""
    session = session_at(path)
    return as_download(f"session-{session.id}.ipynb", io.BytesIO(session.notebook().encode()))
