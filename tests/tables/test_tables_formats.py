"""Workbooks, JSON and Parquet, and files that are broken or are not tables."""

import io
import json
from datetime import date, datetime, time
from decimal import Decimal

import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
from msoffcrypto.format.ooxml import OOXMLFile
from pyarrow import parquet

from slm_sandbox.tables import ReadOptions, Unreadable, read_tables


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content)
        return read_tables(tmp_path / name, ReadOptions(**options))

    return read


def workbook(merged=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if merged:
            sheet.merge_cells(merged)
    book.save(content := io.BytesIO())
    return content.getvalue()


def encrypted(content):
    OOXMLFile(io.BytesIO(content)).encrypt("secret", locked := io.BytesIO())
    return locked.getvalue()


def by_sheet(tables):
    return {table.sheet: table.frame.to_dict("list") for table in tables}


TWO_SHEETS = workbook(Sales=[["n"], [1]], Blank=[], Costs=[["m"], [2]])


def test_every_sheet_is_read(read):
    tables = read("book.xlsx", TWO_SHEETS)
    assert by_sheet(tables) == {"Sales": {"n": [1]}, "Costs": {"m": [2]}}
    assert tables[0].notes == ['Skipped the empty sheet "Blank".']


def test_one_sheet_can_be_chosen(read):
    assert by_sheet(read("book.xlsx", TWO_SHEETS, sheet="costs")) == {None: {"m": [2]}}
    with pytest.raises(Unreadable, match=r'no sheet "Tax".*"Sales"'):
        read("book.xlsx", TWO_SHEETS, sheet="Tax")


@pytest.mark.parametrize("decimal", [None, ".", ","])
def test_stored_numbers_are_never_ambiguous(read, decimal):
    (table,) = read("book.xlsx", workbook(data=[["n"], [1.234], [5.678]]), decimal=decimal)
    assert list(table.frame["n"]) == [1.234, 5.678]
    assert not any("ambiguous" in note for note in table.notes)


def test_cells_stored_as_text_join_the_typed_ones(read):
    rows = [
        ["n", "day", "at"],
        [1, date(2024, 1, 31), time(9)],
        ["2,000.5", "5 Feb 2024", time(10)],
    ]
    assert by_sheet(read("book.xlsx", workbook(data=rows)))[None] == {
        "n": [1, 2000.5],
        "day": [datetime(2024, 1, 31), datetime(2024, 2, 5)],
        "at": ["09:00:00", "10:00:00"],
    }


def test_merged_labels_fill_their_rows(read):
    content = workbook(merged="A2:A3", data=[["region", "n"], ["North", 1], [None, 2]])
    assert by_sheet(read("book.xlsx", content)) == {None: {"region": ["North"] * 2, "n": [1, 2]}}


def test_failed_formulas_are_named(read):
    rows = [["a", "n"], ["x", 1], ["y", "#DIV/0!"], ["z", "=B2*2"]]
    _, table = read("book.xlsx", workbook(first=[["m"], [1]], second=rows))
    assert list(table.frame["n"].isna()) == [False, True, True]
    assert "errors in cell B3" in table.notes[0]
    assert "cell B4 as missing, because no result is stored" in table.notes[1]


def test_codes_keep_the_zeros_that_their_format_shows(read):
    book = openpyxl.load_workbook(io.BytesIO(workbook(data=[["n", "zip"], [1, 501], [2, 90210]])))
    for cell in book.active["B"]:
        cell.number_format = "00000"
    book.save(content := io.BytesIO())
    tables = read("book.xlsx", content.getvalue())
    assert by_sheet(tables) == {None: {"n": [1, 2], "zip": ["00501", "90210"]}}


SALES = [["town", "n", "m"], ["Rome", 1, 2], ["Oslo", 3, 5]]
STAFF = [["name", "age"], ["Ann", 30], ["Bob", 40]]


def test_stacked_tables_are_read_apart(read):
    content = workbook(data=[["Sales"], *SALES, [], ["Staff"], [], *STAFF])
    tables = read("book.xlsx", content)
    assert by_sheet(tables) == {
        "data (1)": {"town": ["Rome", "Oslo"], "n": [1, 3], "m": [2, 5]},
        "data (2)": {"name": ["Ann", "Bob"], "age": [30, 40]},
    }
    assert all("stacked" in table.notes[-1] for table in tables)
    assert len(read("book.xlsx", content, header_row=2)) == 1


@pytest.mark.parametrize(
    ("rows", "shapes"),
    [
        ([["Men"], *SALES, [], ["Women"], *SALES], [(2, 3), (2, 3)]),
        ([SALES[0], [], *SALES[1:], [], STAFF[0], [], *STAFF[1:]], [(2, 3), (2, 2)]),
        ([*SALES, [], *SALES], [(4, 3)]),
        ([*SALES, [], ["Bern", 1950, 1987], *SALES[1:]], [(5, 3)]),
        ([["Report", "Sales"], ["Year", 2020], ["Rows", 2], [], *SALES], [(2, 3)]),
    ],
)
def test_only_a_new_header_or_title_starts_a_table(read, rows, shapes):
    text = "".join(",".join(map(str, row)) + "\n" for row in rows)
    assert [table.frame.shape for table in read("a.csv", text.encode())] == shapes


def test_header_row_counts_as_the_sheet_does(read):
    content = workbook(data=[[], [], ["a", "b"], ["c", "d"], ["e", "f"]])
    assert by_sheet(read("book.xlsx", content, header_row=4)) == {None: {"c": ["e"], "d": ["f"]}}


@pytest.mark.parametrize(
    "markup",
    [
        "<table><tr><th>a<th>b<tr><td rowspan=2>x &amp; y<td>1<tr><td>2</table>",
        '<?xml version="1.0"?><Workbook><Table><Row><Cell>a</Cell><Cell>b</Cell></Row>'
        '<Row><Cell>x &amp; y</Cell><Cell ss:Index="2"><Data>1</Data></Cell></Row>'
        "<Row><Cell>x &amp; y</Cell><Cell>2</Cell></Row></Table></Workbook>",
    ],
)
def test_markup_saved_as_xls(read, markup):
    assert by_sheet(read("a.xls", markup.encode())) == {None: {"a": ["x & y"] * 2, "b": [1, 2]}}


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ([{"a": {"b": 1}, "tags": ["x"]}], {None: {"a.b": [1], "tags": ['["x"]']}}),
        ({"a": [1, 2], "b": ["x", "y"]}, {None: {"a": [1, 2], "b": ["x", "y"]}}),
        ([["a", "b"], ["x", 1]], {None: {"a": ["x"], "b": [1]}}),
        ({"x": {"n": 1}, "y": {"n": 2}}, {None: {"key": ["x", "y"], "n": [1, 2]}}),
        ({"page": 1, "result": {"rows": [{"n": 1}]}}, {None: {"n": [1]}}),
        ([{"page": 1}, [{"n": 1}]], {None: {"n": [1]}}),
        ({"cats": [{"n": 1}], "dogs": [{"m": 2}]}, {"cats": {"n": [1]}, "dogs": {"m": [2]}}),
        ({"name": "app", "debug": True, "paths": ["a"]}, {}),
        ("hello", {}),
    ],
)
def test_json_shapes(read, value, expected):
    assert by_sheet(read("a.json", json.dumps(value).encode())) == expected


def test_a_broken_json_line_is_skipped_with_a_note(read):
    (table,) = read("a.jsonl", b'{"n": 1}\n{"n": \n{"n": 3}\n')
    assert list(table.frame["n"]) == [1, 3]
    assert "row 2" in table.notes[0]


def test_parquet_gets_plain_types(read):
    columns = {
        "small": pa.array([100, 100], pa.int8()),
        "money": [Decimal("1.10"), Decimal("2.25")],
        "day": [date(2024, 1, 31), None],
        "kind": pa.array(["a", "b"]).dictionary_encode(),
        "id": [2**60 + 1, None],
    }
    parquet.write_table(pa.table(columns), content := io.BytesIO())
    (table,) = read("a.parquet", content.getvalue())
    assert list(map(str, table.frame.dtypes)) == [
        "int64",
        "float64",
        "datetime64[us]",
        "str",
        "str",
    ]
    assert list(table.frame.iloc[0]) == [100, 1.1, pd.Timestamp("2024-01-31"), "a", str(2**60 + 1)]


NOT_TABLES = {
    "photo.png": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "photo.csv": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "script.py": b"a,b = 1,2\nc,d = 3,4\n",
    "letter.txt": b"Dear Ann,\n\nThanks for the tea, it was good.\nSee you soon, I hope.\nBob\n",
    "poem.txt": b"Roses are red, or so they all say\nViolets are blue, at least for a day\n",
    "log.txt": b"2024-01-31 10:00:00,123 INFO up\n2024-01-31 10:00:09,456 INFO down\n",
    "list.txt": b"buy milk\ncall Ann\nwalk dog\n",
}


@pytest.mark.parametrize("name", NOT_TABLES)
def test_other_files_are_not_tables(read, name):
    assert read(name, NOT_TABLES[name]) == []


BROKEN = {
    "nothing.csv": (b"", "empty"),
    "blank.csv": (b"\xef\xbb\xbf \n\n", "empty"),
    "commas.csv": (b",,\n,,\n", "empty"),
    "binary.csv": (bytes(range(256)) * 4, "corrupt"),
    "blank.xlsx": (workbook(data=[]), "empty"),
    "cut.xlsx": (TWO_SHEETS[:900], "corrupt"),
    "words.xlsx": (b"not a workbook", "corrupt"),
    "locked.xlsx": (encrypted(TWO_SHEETS), "password"),
    "cut.parquet": (b"PAR1\x15\x04 and no more", "corrupt"),
    "cut.json": (b'[{"a": 1},\n{"a":', "line 2"),
    "nothing.json": (b"[]", "empty"),
    "deep.json": (b"[" * 100_000, "nested"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_broken_files_give_the_cause(read, name):
    content, cause = BROKEN[name]
    with pytest.raises(Unreadable, match=cause):
        read(name, content)
