"""A random table, written in an untidy form or in another format, reads back the same."""

import csv
import io
import random
from datetime import datetime, timedelta

import pandas as pd
import pytest
import xlwt

from slm_sandbox.tables import ReadOptions, read_tables

SEEDS = range(2)
WORDS = [
    "tea",
    "Smith, Ann",
    "NA",
    "None",
    "a;b",
    'the "best"',
    "two\nlines",
    "3-1",
    "Zürich",
    "May",
]
EUROPEAN = str.maketrans(",.", ".,")


def random_table(seed):
    rng = random.Random(seed)
    size = rng.randint(4, 30)

    def column(first, make):
        """The first value settles what the others could leave ambiguous."""
        return [first, *(make() for _ in range(size - 1))]

    start = datetime(2001, 1, 25)
    columns = {
        "name": column("coffee", lambda: rng.choice(WORDS)),
        "count": column(1_234_567, lambda: rng.randint(1, 10 ** rng.randint(1, 7))),
        "price": column(-1234.5, lambda: round(rng.uniform(-1e4, 1e6), 2)),
        "weight": column(0.5, lambda: rng.choice([None, round(rng.uniform(0, 99), 1)])),
        "day": column(start, lambda: start + timedelta(days=rng.randint(0, 9000))),
        "code": column("007", lambda: f"{rng.randint(0, 999):03}"),
        "active": column(True, lambda: rng.random() < 0.5),
    }
    others = list(columns)[1:]
    rng.shuffle(others)
    return pd.DataFrame(columns)[["name", *others]]


def as_rows(table, number=str, day="%Y-%m-%d", missing=""):
    def spelled(value):
        if pd.isna(value):
            return missing
        if isinstance(value, datetime):
            return value.strftime(day)
        return number(value) if type(value) in (int, float) else str(value)

    return [list(table), *([*map(spelled, row.values())] for row in table.to_dict("records"))]


def as_csv(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def with_total(table):
    sums = {"name": "Total", "count": table["count"].sum(), "price": table["price"].sum().round(2)}
    return [*as_rows(table), [sums.get(name, "") for name in table]]


def european(number):
    return f"{number:,}".translate(EUROPEAN)


def accounting(number):
    return f"(${-number:,})" if number < 0 else f"${number:,}"


SPELLINGS = {
    "thousands commas": {"number": "{:,}".format},
    "thousands points": {"number": european},
    "thousands spaces": {"number": lambda n: european(n).replace(".", "\u202f")},
    "swiss": {"number": lambda n: f"CHF {n:,}".replace(",", "'")},
    "currency after": {"number": lambda n: f"{european(n)}\u00a0US$"},
    "accounting": {"number": accounting},
    "percent": {"number": "{}%".format},
    "unit": {"number": "{} kg".format},
    "typographic minus": {"number": lambda n: str(n).replace("-", "−")},
    **{f"missing as {marker}": {"missing": marker} for marker in ("NA", "null", "-", "#N/A", "..")},
    **{
        f"dates as {day}": {"day": day}
        for day in ("%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y", "%Y/%m/%d", "%d-%b-%y", "%A, %B %d, %Y")
    },
}
DIALECTS = {
    **{f"separator {mark!r}": {"delimiter": mark} for mark in ",;\t|"},
    **{
        f"line end {end!r}": {"lineterminator": end, "quoting": 1} for end in ("\n", "\r", "\r\r\n")
    },
    **{name: {"encoding": name} for name in ("utf-8-sig", "utf-16", "utf-16-be")},
}
LAYOUTS = {
    "titles": lambda rows: [["Sales, by product"], ["Exported:", "2024-01-31"], [], *rows],
    "footer": lambda rows: [*rows, [], ["Source: our shop"], ["1) Estimated"]],
    "empty rows": lambda rows: [[], *rows[:2], [""] * 7, ["  "], *rows[2:], [""] * 7],
    "empty columns": lambda rows: [["", *row[:2], "", *row[2:], ""] for row in rows],
    "padding": lambda rows: [[f" {cell}  " for cell in row] for row in rows],
    "repeated header": lambda rows: [*rows[:3], rows[0], *rows[3:]],
    "sep line": lambda rows: [["sep=", ""], *rows],
}


def write_xls(table, path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data")
    as_date = xlwt.easyxf(num_format_str="yyyy-mm-dd")
    for top, row in enumerate([list(table), *table.astype(object).to_numpy()]):
        for left, value in enumerate(row):
            style = as_date if isinstance(value, datetime) else xlwt.Style.default_style
            sheet.write(top, left, None if pd.isna(value) else value, style)
    book.save(path)


def json_writer(orient, **settings):
    return lambda table, path: table.to_json(path, orient=orient, date_format="iso", **settings)


FORMATS = {
    "a.xlsx": lambda table, path: table.to_excel(path, index=False),
    "offset.xlsx": lambda table, path: table.to_excel(path, index=False, startrow=3, startcol=2),
    "a.ods": lambda table, path: table.to_excel(path, index=False, engine="odf"),
    "a.xls": write_xls,
    "html.xls": lambda table, path: path.write_text(table.to_html(index=False, na_rep=""), "utf-8"),
    "a.parquet": lambda table, path: table.to_parquet(path),
    "a.txt": lambda table, path: table.to_csv(path, sep="\t", index=False),
    "a.jsonl": json_writer("records", lines=True),
    "records.json": json_writer("records", indent=2),
    "columns.json": json_writer("columns"),
    "split.json": json_writer("split"),
    "schema.json": json_writer("table", index=False),
}


def assert_reads_as(path, expected):
    (table,) = read_tables(path)
    pd.testing.assert_frame_equal(table.frame, expected, check_index_type=True, rtol=1e-12)
    return table.notes


@pytest.fixture(params=SEEDS)
def table(request):
    return random_table(request.param)


@pytest.fixture
def save(tmp_path):
    def save(content):
        (tmp_path / "table.csv").write_bytes(content)
        return tmp_path / "table.csv"

    return save


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings(table, save, spelling):
    assert_reads_as(save(as_csv(as_rows(table, **SPELLINGS[spelling]))), table)


@pytest.mark.parametrize("dialect", DIALECTS)
def test_dialects(table, save, dialect):
    assert_reads_as(save(as_csv(as_rows(table), **DIALECTS[dialect])), table)


def test_a_code_page_is_noted_and_can_be_set(table, save):
    table.loc[1, "name"] = "Zürich"  # one word is too little to tell the code page by
    path = save(as_csv(as_rows(table), "cp1252"))
    assert "Set encoding" in read_tables(path)[0].notes[0]
    pd.testing.assert_frame_equal(read_tables(path, ReadOptions(encoding="cp1252"))[0].frame, table)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(table, save, layout):
    assert_reads_as(save(as_csv(LAYOUTS[layout](as_rows(table)))), table)


def test_total_row(table, save):
    notes = assert_reads_as(save(as_csv(with_total(table))), table)
    assert any("Total" in note for note in notes)


@pytest.mark.parametrize("seed", range(2, 20))
def test_several_faults_at_once(seed, save):
    rng, table = random.Random(seed), random_table(seed)
    rows = as_rows(table, **rng.choice(list(SPELLINGS.values())))
    for layout in rng.sample(["titles", "footer", "empty rows", "empty columns", "padding"], 2):
        rows = LAYOUTS[layout](rows)
    assert_reads_as(save(as_csv(rows, delimiter=rng.choice(",;\t|"))), table)


@pytest.mark.parametrize("name", FORMATS)
def test_formats(table, tmp_path, name):
    table["name"] = table["name"].str.replace("\n", " ")
    FORMATS[name](table, tmp_path / name)
    assert_reads_as(tmp_path / name, table)


@pytest.mark.parametrize(
    ("name", "disguise"),
    [
        ("a.xlsx", "b.csv"),
        ("a.xls", "b.xlsx"),
        ("a.txt", "b.xls"),
        ("a.parquet", "b"),
        ("a.jsonl", "b.txt"),
    ],
)
def test_extension_that_lies(tmp_path, name, disguise):
    table = random_table(0)
    FORMATS[name](table, tmp_path / name)
    assert_reads_as((tmp_path / name).rename(tmp_path / disguise), table)
