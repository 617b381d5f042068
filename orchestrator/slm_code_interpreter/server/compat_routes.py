"""The HTTP routes that other tools' clients call. The server puts them behind its guard."""

from flask import Response, request
from flask_openapi import APIBlueprint, OpenAPI
from pydantic import Field

from slm_code_interpreter.frontend.lifetime import for_one_call
from slm_code_interpreter.frontend.scripts import RunResult, run_result
from slm_code_interpreter.server.failures import Error
from slm_code_interpreter.server.replies import as_json
from slm_code_interpreter.server.service import Service
from slm_code_interpreter.server.tool_api import routes as tool_api
from slm_code_interpreter.server.tool_api.schemas import Attempts, Body


class Instruction(Body):
    instruction: str = Field(pattern=r"\S")
    max_retries: Attempts = 3


def register(app: OpenAPI, service: Service) -> None:
    api = APIBlueprint(
        "compat",
        __name__,
        abp_responses=dict.fromkeys((400, 401, 403, 404, 413, 429, 503), Error),
        abp_security=[{"key": []}, {}],
        operation_id_callback=lambda name, path, method: name,
    )

    @api.before_request
    def read_any_body_as_json() -> None:
        """Existing clients may not say that it is. Flask keeps the result for the route."""
        request.get_json(force=True, silent=True)

    @api.post("/execute", responses={200: RunResult})
    def run_instruction(body: Instruction) -> Response:
        """Write and run the code for one instruction, as `SLMCodeInterpreter.run` does."""
        service.admit()
        with for_one_call(service.new_session(), keep_files=True) as session:
            events = session.ask_stream(body.instruction, max_retries=body.max_retries)
            return as_json(run_result(events, session.work_dir))

    tool_api.add_routes(api, service)
    app.register_api(api)
