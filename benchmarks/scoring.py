"""Scores one turn of a suite through the public API, by the rules in docs/answers.md.

    prepare(session)  # Once, after the uploads.
    right = is_right(session.ask(turn["instruction"]), turn, session)

Score each turn before asking the next, since some kinds look into the session.
"""

from __future__ import annotations

import csv
import inspect
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from slm_code_interpreter import Answer, Session

FIGURE = "/tmp/last-figure.json"  # In the sandbox.
DATE_OR_TIME = re.compile(r"\d{4}-\d\d(-\d\d)?(?!\d)|\d\d?:\d\d(:\d\d)?", re.ASCII)
NUMBER = re.compile(
    r"(?:(?<![\w.])|(?<=\dx))-?[$£€]?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?(?:e[-+]?\d+)?", re.ASCII
)


def same(got: Any, want: Any) -> bool:
    if isinstance(got, bool) or isinstance(want, bool):
        return str(got) == str(want)
    try:
        return abs(float(got) - float(want)) <= 0.011
    except (TypeError, ValueError):
        return str(got).strip().lower() == str(want).strip().lower()


def value_is_right(got: Any, kind: str, want: Any) -> bool:
    if kind == "list":
        left = list(got) if isinstance(got, list) else [got]
        for item in want:
            match = next((i for i, g in enumerate(left) if same(g, item)), None)
            if match is None:
                return False
            del left[match]
        return not left
    if isinstance(got, list) and len(got) == 1:
        got = got[0]
    return got is not None and (kind != "boolean" or isinstance(got, bool)) and same(got, want)


def data_rows(path: Path) -> int:
    if path.suffix == ".xlsx":
        return zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml").count(b"<row ") - 1
    with open(path, newline="") as lines:
        return sum(1 for _ in csv.reader(lines)) - 1


def near(got: float, want: float) -> bool:
    """Within 0.5% or 0.011. Below 100, rounding to two digits is free too."""
    return abs(got - want) <= max(0.005 * abs(want), 0.011) or (
        abs(want) < 100 and got == float(f"{want:.2g}")
    )


def flatten(value: Any) -> str:
    if isinstance(value, dict):
        is_table = value.keys() == {"columns", "rows", "truncated"}
        value = [value["columns"], value["rows"]] if is_table else list(value.items())
    if isinstance(value, (list, tuple)):
        return "\n".join(map(flatten, value))
    return "" if value is None else str(value)


def numbers_in(text: str) -> list[float]:
    text = DATE_OR_TIME.sub(" ", text.replace("−", "-"))
    return [float(re.sub("[,$£€]", "", number)) for number in NUMBER.findall(text)]


def has(item: Any, text: str, numbers: list[float]) -> bool:
    """An item is a number, text, alternatives, or {"number" or "percent": n, "within": d}."""
    if isinstance(item, list):
        return any(has(one, text, numbers) for one in item)
    if isinstance(
        item, str
    ):  # From the start of a word, so "east" is not in "least", nor "2024-08" in "2024-08-19".
        start = r"(?<![a-z])" if item[0].isalpha() else r"(?<!\d)"
        end = r"(?!-?\d)" if item[-1].isdigit() else ""
        return bool(re.search(start + re.escape(item.lower()) + end, text.lower()))
    item = item if isinstance(item, dict) else {"number": item}
    want = item.get("percent", item.get("number"))
    if "percent" in item:
        numbers = [*numbers, *(round(100 * number, 9) for number in numbers)]
    return any(
        abs(got - want) <= item["within"] if "within" in item else near(got, want)
        for got in numbers
    )


def shows(answer: Answer, want: Any) -> bool:
    parts = [answer.text, flatten(answer.value), getattr(answer, "explanation", "") or ""]
    in_text, in_value, in_explanation = map(numbers_in, parts)
    reply = "\n".join(parts), in_text + in_value + in_explanation
    return (
        max(len(in_text), len(in_value)) + len(in_explanation)
        <= want["most"]  # The text repeats the value.
        and all(has(item, *reply) for item in want["items"])
        and not any(has(item, *reply) for item in want.get("not", []))
    )


def declines(answer: Answer, want: Any) -> bool:
    words = (answer.text + (getattr(answer, "explanation", "") or "")).strip()
    made_nothing = answer.value is None and not answer.images and not answer.files
    return (
        made_nothing and words not in ("", "Done.") and (answer.success or not want["small_talk"])
    )


def plots(figure: Any, want: Any) -> bool:
    def matches(series: Any) -> bool:
        got, values = series["values"], want["values"]
        scales = (
            [100 / sum(values)] if series["shape"] == "pie" else [1, 1e-3]
        )  # Or drawn in thousands.
        if not want.get("ordered"):
            got, values = sorted(got), sorted(values)
        return (
            len(got) == len(values)
            and want.get("shape", series["shape"]) == series["shape"]
            and (series["horizontal"] or not want.get("horizontal"))
            and any(
                all(near(g / scale, v) for g, v in zip(way, values, strict=True))
                for way in (got, got[::-1])
                for scale in scales
            )
        )

    return (
        any(map(matches, figure["series"]))
        and all(figure[part] for part in ("title", "axis_labels") if want.get(part))
        and all(has(tick, "\n".join(figure["labels"]), []) for tick in want.get("ticks", []))
    )


def record_figures(scope: dict[str, Any], path: str) -> bool:
    """Runs in the session. It wraps what `Figure.savefig` calls, as the product replaces that."""
    import contextlib
    import functools

    from matplotlib.backend_bases import FigureCanvasBase
    from matplotlib.container import BarContainer
    from matplotlib.patches import Wedge

    def drawn(axes: Any) -> Iterator[tuple[str, bool, Any]]:
        groups = [group for group in axes.containers if isinstance(group, BarContainer)]
        flat = any(group.orientation == "horizontal" for group in groups)
        for bars in [*groups, [bar for group in groups for bar in group]]:
            placed = sorted(
                (b.get_y(), b.get_width()) if flat else (b.get_x(), b.get_height()) for b in bars
            )
            yield "bar", flat, [length for _, length in placed]
        lines = [line.get_xydata()[:, 1] for line in axes.lines]
        for points in [*lines, [y for line in lines for y in line]]:
            yield "line", False, points
        yield (
            "pie",
            False,
            [(w.theta2 - w.theta1) / 3.6 for w in axes.patches if isinstance(w, Wedge)],
        )

    def describe(figure: Any) -> dict[str, Any]:
        every = figure.axes
        legends = [
            legend for legend in [*figure.legends, *(a.get_legend() for a in every)] if legend
        ]
        labels = [
            text for a in every for text in [*a.get_xticklabels(), *a.get_yticklabels(), *a.texts]
        ]
        return {
            "series": [
                {"shape": shape, "horizontal": flat, "values": [float(value) for value in values]}
                for axes in every
                for shape, flat, values in drawn(axes)
            ],
            "title": bool(figure.get_suptitle())
            or any(a.get_title(at) for a in every for at in ("left", "center", "right")),
            "axis_labels": any(a.get_xlabel() and a.get_ylabel() for a in every),
            "labels": [
                " ".join(t.get_text().split())
                for t in [*labels, *(t for g in legends for t in g.get_texts())]
            ],
        }

    print_figure = FigureCanvasBase.print_figure

    @functools.wraps(print_figure)
    def recording(canvas: Any, *args: Any, **kwargs: Any) -> Any:
        result = print_figure(canvas, *args, **kwargs)
        with contextlib.suppress(Exception):  # Never spoil the chart itself.
            Path(path).write_text(json.dumps(describe(canvas.figure)))
        return result

    FigureCanvasBase.print_figure = recording  # type: ignore[method-assign,assignment]
    return True


def take_figure(scope: dict[str, Any], path: str) -> Any:
    """Runs in the session."""
    figure = json.loads(Path(path).read_text())
    Path(path).unlink()
    return figure


def evaluate(scope: dict[str, Any], expression: str, files: list[str]) -> bool:
    """Runs in the session. The expression sees its variables, and the `names` below."""
    import pandas as pd
    from PIL import Image

    def made(*suffixes: str) -> list[str]:
        return [name for name in files if name.lower().endswith(suffixes)]

    def sheets(*suffixes: str) -> list[Any]:
        found: list[Any] = []
        for name in made(*suffixes):
            is_csv = name.lower().endswith(".csv")
            found += (
                [pd.read_csv(name)]
                if is_csv
                else pd.read_excel(name, sheet_name=None, engine="openpyxl").values()
            )
        return found

    def holds(table: Any, items: Any) -> bool:
        text = "\n".join(map(str, [*table.columns, *table.to_numpy().ravel()]))
        numbers = numbers_in(text)
        return all(has(item, text, numbers) for item in items)

    def call(function: Any, *args: Any) -> Any:
        try:
            return function(*args)
        except Exception:
            return None

    kept = [value for name, value in scope.items() if name != "answer" and not name.startswith("_")]
    frames = [value for value in kept if isinstance(value, pd.DataFrame)]
    columns = [column for frame in frames for _, column in frame.items()]
    functions = [
        value
        for value in kept
        if callable(value) and getattr(value, "__module__", "") == "__main__"
    ]
    names: dict[str, Any] = {"made": made, "sheets": sheets, "holds": holds, "call": call}
    names |= {"frames": frames, "columns": columns, "functions": functions}
    return bool(eval(expression, {**scope, **names, "pd": pd, "Image": Image}))


def in_session(session: Session, function: Any, *args: Any) -> Any:
    """Gives what the function returns there, or None if it fails. It leaves no variables behind."""
    source = "from __future__ import annotations\n"
    source += "import json, re\nfrom pathlib import Path\n"
    source += f"DATE_OR_TIME, NUMBER = {DATE_OR_TIME!r}, {NUMBER!r}\n"
    parts: list[Any] = [near, numbers_in, has, function]
    source += "".join(map(inspect.getsource, parts))
    source += f"print('\\n' + json.dumps({function.__name__}(scope, *{args!r})))"
    script = Path(session.work_dir) / ".check.py"  # So that no expected value enters the history.
    script.write_text(source, "utf-8")
    run = session.execute("exec(open('.check.py', encoding='utf-8').read(), {'scope': globals()})")
    script.unlink()
    return json.loads(run.stdout.splitlines()[-1]) if run.status == "ok" else None


def prepare(session: Session) -> None:
    if not in_session(session, record_figures, FIGURE):
        raise RuntimeError("The session could not be set up to record its figures.")


def is_right(answer: Answer, turn: dict[str, Any], session: Session) -> bool:
    kind, want = turn["kind"], turn["answer"]
    if kind == "declines":
        return declines(answer, want)
    if not answer.success:
        return False
    if kind == "shows":
        return shows(answer, want)
    if kind == "state":
        return bool(in_session(session, evaluate, want, [*answer.files, *answer.images]))
    if kind == "plots":
        figure = in_session(session, take_figure, FIGURE)
        return len(answer.images) == 1 and figure is not None and plots(figure, want)
    if kind == "chart":
        return len(answer.images) == 1 and all(column in answer.code for column in want)
    if kind == "file":
        path = Path(session.work_dir) / want["name"]
        return path.is_file() and data_rows(path) == int(want["rows"])
    return value_is_right(answer.value, kind, want)
