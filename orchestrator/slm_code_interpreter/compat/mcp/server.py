"""The tools. A server has one session, so variables and files last from call to call."""

import asyncio
import base64
import importlib.metadata
import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, ToolAnnotations
from pydantic import Field

from slm_code_interpreter import paths
from slm_code_interpreter.background import in_background
from slm_code_interpreter.compat.mcp import content
from slm_code_interpreter.compat.mcp.host_files import HostFiles
from slm_code_interpreter.errors import InterpreterError, InvalidInput
from slm_code_interpreter.interpreter import Interpreter
from slm_code_interpreter.results import Language
from slm_code_interpreter.session import Session

T = TypeVar("T")

HEARTBEAT_SECONDS = 2
INSTRUCTIONS = (
    "A private Python sandbox on the user's machine. Variables and files last between calls. "
    "It sees none of the user's files until upload_file copies them in."
)


def make_server(interpreter: Interpreter, allowed: list[Path]) -> MCPServer:
    settings = interpreter.settings
    host_files = HostFiles(allowed, settings.work_root)
    conversation = Conversation(interpreter)
    version = importlib.metadata.version(paths.APP)
    server = MCPServer(paths.APP, instructions=INSTRUCTIONS, version=version, log_level="WARNING")
    reads = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    writes = ToolAnnotations(read_only_hint=False, open_world_hint=settings.network)

    @server.tool(annotations=writes)
    async def run_code(
        context: Context,
        code: str,
        language: Language = "python",
        timeout: Annotated[float, Field(gt=0, description="In seconds.")] = settings.timeout,
    ) -> CallToolResult:
        """Run code in the sandbox, and get its output, its last expression and its charts.

        Python keeps its variables, and starts with pd, np, plt and the uploaded tables. It also has
        scipy, scikit-learn, statsmodels, seaborn and sympy. Packages cannot be installed.
        """

        def work(session: Session) -> CallToolResult:
            run = session.execute(code, timeout=timeout, language=language)
            return content.of_execution(run, session)

        return await conversation.turn(work, context)

    @server.tool(annotations=writes)
    async def upload_file(
        context: Context,
        path: Annotated[str | None, Field(description="A file on the user's machine.")] = None,
        data: Annotated[str | None, Field(description="The contents, in place of a path.")] = None,
        name: Annotated[str | None, Field(description="Needed with data: such as a.csv.")] = None,
        encoding: Annotated[Literal["text", "base64"], Field(description="Of data.")] = "text",
    ) -> CallToolResult:
        """Copy a file into the sandbox. Tables (CSV, Excel, JSON, Parquet) become DataFrames."""

        def work(session: Session) -> CallToolResult:
            if (path is None) == (data is None):
                raise InvalidInput("Give either a path, or data with a name.")
            source = host_files.locate(path) if path is not None else decoded(data or "", encoding)
            return CallToolResult(content=[content.of_upload(session.upload(source, name=name))])

        return await conversation.turn(work, context)

    @server.tool(annotations=reads)
    async def list_files(context: Context) -> CallToolResult:
        """List the files in the sandbox's folder."""
        names = await conversation.turn(Session.files, context)
        listing = content.abridged("\n".join(names)) or "There are no files."
        return CallToolResult(content=[content.of_text(listing)])

    @server.tool(annotations=reads)
    async def read_file(
        context: Context,
        name: Annotated[str, Field(description="As list_files gives it.")],
        offset: Annotated[int, Field(ge=0, description="In bytes, for a long text.")] = 0,
    ) -> CallToolResult:
        """Read a file from the sandbox's folder: as text, as an image, or else as binary data."""

        def work(session: Session) -> CallToolResult:
            inner = name.removeprefix(f"{session.work_dir}/")  # Results name files in full.
            return CallToolResult(content=content.of_file(session, inner, offset))

        return await conversation.turn(work, context)

    @server.tool(annotations=writes)
    async def ask(context: Context, question: str) -> CallToolResult:
        """Have a small local model write and run the code for one plain question about the data.

        It is slower and less able than you. The code comes back with the answer: check it.
        """

        def work(session: Session) -> CallToolResult:
            return content.of_answer(session.ask(question), session)

        return await conversation.turn(work, context)

    return server


class Conversation:
    """The session is made on first use, since clients start their servers whether needed or not."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._session: Session | None = None
        self._one_at_a_time = asyncio.Lock()  # So that a cancel stops only its own call.

    async def turn(self, work: Callable[[Session], T], context: Context) -> T:
        async with self._one_at_a_time:
            try:
                session = self._session = self._session or self._interpreter.new_session()
                return await follow(work, session, context)
            except InterpreterError as error:
                raise ToolError(str(error)) from None


async def follow(work: Callable[[Session], T], session: Session, context: Context) -> T:
    """Progress keeps a client waiting while the image is built or the model is fetched."""
    running = asyncio.wrap_future(in_background(lambda: work(session)))
    try:
        for seconds in itertools.count(HEARTBEAT_SECONDS, HEARTBEAT_SECONDS):
            await asyncio.wait([running], timeout=HEARTBEAT_SECONDS)
            if running.done():
                break
            await context.report_progress(seconds)
    except asyncio.CancelledError:
        session.cancel()
        raise
    return running.result()


def decoded(data: str, encoding: str) -> bytes:
    try:
        if encoding == "base64":
            return base64.b64decode("".join(data.split()), validate=True)
        return data.encode()
    except ValueError:
        raise InvalidInput(f"The data is not valid {encoding}.") from None
