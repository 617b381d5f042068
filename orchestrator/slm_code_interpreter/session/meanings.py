"""What tables and their columns mean, as a user or the file itself says."""

from collections.abc import Mapping

from slm_code_interpreter.errors import InvalidInput
from slm_code_interpreter.results import MAX_DESCRIPTION, MAX_MEANING, Table, Upload


def annotate(table: Table, description: str | None, meanings: Mapping[str, str]) -> None:
    """All or nothing. An empty text removes what was there."""
    if not isinstance(meanings, Mapping):
        raise InvalidInput("meanings must map column names to texts.")
    if description is not None:
        description = checked(description, "The description", MAX_DESCRIPTION)
    changes = {}
    for column, text in meanings.items():
        if column not in table.columns:
            raise InvalidInput(
                f"{table.variable} has no column {column!r}: use the description for anything else."
            )
        changes[column] = checked(text, f"The meaning of {column!r}", MAX_MEANING)
    table.description = table.description if description is None else description
    table.meanings = {column: text for column, text in (table.meanings | changes).items() if text}


def checked(text: str, what: str, max_length: int) -> str:
    try:
        text.encode()
    except (AttributeError, UnicodeError):
        raise InvalidInput(f"{what} must be valid text.") from None
    if len(text) > max_length:
        raise InvalidInput(f"{what} has {len(text):,} characters, and may have {max_length:,}.")
    return text.strip()


def settle(upload: Upload, earlier: Upload | None) -> None:
    """Keep what was said of the earlier reading, and hold the file's own labels to the limits."""
    before = {sheet_of(table, earlier): table for table in earlier.tables} if earlier else {}
    for table in upload.tables:
        if old := before.get(sheet_of(table, upload)):
            table.description = old.description or table.description
            table.meanings |= old.meanings
        table.description = shortened(table.description, MAX_DESCRIPTION)
        table.meanings = {
            column: shortened(table.meanings[column], MAX_MEANING)
            for column in table.columns
            if column in table.meanings
        }


def sheet_of(table: Table, upload: Upload) -> str:
    """A sheet that is read alone is named only in the options."""
    return (table.sheet or upload.read.sheet or "").strip().lower()


def shortened(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else text[: max_length - 1] + "…"
