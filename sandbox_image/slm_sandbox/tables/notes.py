"""Sentences that tell the user how a table was read."""

from collections.abc import Iterable, Sequence

MOST_LISTED = 6
LONGEST_QUOTE = 80


class Notes:
    """Collects notes in order. One that holds for several columns is said once."""

    def __init__(self, sentences: Iterable[str] = ()) -> None:
        self._columns: dict[str, list[str]] = {sentence: [] for sentence in sentences}

    def add(self, sentence: str) -> None:
        self._columns.setdefault(sentence, [])

    def about(self, column: str, *remarks: str) -> None:
        for remark in remarks:
            self._columns.setdefault(remark, []).append(column)

    def sentences(self) -> list[str]:
        return [
            f"{plural('Column', columns)} {quoted(columns)}: {remark}" if columns else remark
            for remark, columns in self._columns.items()
        ]


def plural(noun: str, items: Sequence[object]) -> str:
    return noun if len(items) == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {plural(noun, range(number))}"


def listed(items: Sequence[object]) -> str:
    shown = ", ".join(str(item) for item in items[:MOST_LISTED])
    rest = len(items) - MOST_LISTED
    return f"{shown} and {rest} more" if rest > 0 else shown


def quoted(texts: Iterable[str]) -> str:
    return listed([f'"{_shortened(text)}"' for text in texts])


def quoted_rows(rows: Iterable[Iterable[str]]) -> str:
    return quoted(", ".join(filter(None, row)) for row in rows)


def numbered(rows: Sequence[int]) -> str:
    """Name rows by their numbers in the file, as in "rows 3, 9"."""
    return f"{plural('row', rows)} {listed(rows)}"


def _shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= LONGEST_QUOTE else line[: LONGEST_QUOTE - 1] + "…"
