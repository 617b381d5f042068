"""The arguments and flags that several commands share."""

from typing import Annotated

from typer import Argument, Option

READING = "Reading files"

Files = Annotated[list[str] | None, Argument(help="Files or URLs to upload.", show_default=False)]
AsJson = Annotated[bool, Option("--json", help="Print the result as JSON.")]
SessionId = Annotated[str | None, Option("--session", help="Go on with this session.")]
ModelName = Annotated[str | None, Option(help="A catalogue name, a folder or a hub repository.")]
Sandbox = Annotated[str | None, Option(help="auto, docker, local, kubernetes or unsafe.")]
Timeout = Annotated[float | None, Option(help="Seconds that a run of code may take.")]
MaxRetries = Annotated[int, Option(help="The total number of attempts.")]

Separator = Annotated[
    str | None, Option(help="One character, tab or space.", rich_help_panel=READING)
]
Encoding = Annotated[str | None, Option(help="Such as cp1252 or gbk.", rich_help_panel=READING)]
HeaderRow = Annotated[int | None, Option(help="From 1, or 0 for none.", rich_help_panel=READING)]
Sheet = Annotated[str | None, Option(help="Read only this sheet.", rich_help_panel=READING)]
DayFirst = Annotated[
    bool | None,
    Option("--day-first/--month-first", help="How to read 03/04/2026.", rich_help_panel=READING),
]
YearFirst = Annotated[
    bool | None,
    Option("--year-first/--year-last", help="How to read 24/12/28.", rich_help_panel=READING),
]
Decimal = Annotated[str | None, Option(help="The decimal mark: . or ,", rich_help_panel=READING)]
