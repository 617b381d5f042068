"""Databases, the files of statistics programs, Feather, XML, and lists nested in JSON."""

import contextlib
import json
import sqlite3
from datetime import date, datetime

import duckdb
import pandas as pd
import pyreadstat
import pytest

from samples import by_sheet
from slm_sandbox.tables import ReadOptions, Unreadable, read_file

STOCK = {"item": ["pen", "ink"], "n": [3, 5]}
SHOP = """
CREATE TABLE "Order ""Lines\"\"" (id INTEGER, day TEXT, zip TEXT, price DOUBLE);
INSERT INTO "Order ""Lines\"\"" VALUES (1, '2024-01-31', '007', 1.234), (2, '2024-02-01', '120', 2);
CREATE TABLE unused (id INTEGER, name TEXT);
CREATE VIEW dear AS SELECT id FROM "Order ""Lines\"\"" WHERE price > 1.5;
"""


def sqlite(path, script):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    return path


def test_sqlite_tables_get_plain_types_and_a_view_is_read_on_request(tmp_path):
    path = sqlite(tmp_path / "shop #1?.db", SHOP)
    contents = read_file(path)
    assert contents.preview == "SQLite database, 2 tables"
    assert by_sheet(contents) == {
        'Order "Lines"': {
            "id": [1, 2],
            "day": [datetime(2024, 1, 31), datetime(2024, 2, 1)],
            "zip": ["007", "120"],
            "price": [1.234, 2],
        },
        "unused": {"id": [], "name": []},
    }
    assert 'Skipped the view "dear"' in contents.tables[0].notes[-1]
    assert by_sheet(read_file(path, ReadOptions(sheet="dear"))) == {"dear": {"id": [2]}}
    assert list(tmp_path.iterdir()) == [path]


def test_sqlite_columns_of_mixed_types_lose_nothing(tmp_path):
    script = f"""CREATE TABLE t (n, id, raw); CREATE VIRTUAL TABLE search USING fts5(body);
        INSERT INTO t VALUES (1.5, {2**60 + 1}, x'00ff'), ('', NULL, NULL), ('2', 1, NULL);"""
    (table,) = read_file(sqlite(tmp_path / "a.db", script)).tables
    assert table.frame["n"].sum() == 3.5
    assert (table.frame["id"][0], table.frame["raw"][0]) == (str(2**60 + 1), b"\0\xff")


def test_duckdb_tables_come_with_their_comments(tmp_path):
    with duckdb.connect(path := tmp_path / "a.duckdb") as database:
        database.execute("""
            CREATE TABLE stock AS FROM (VALUES ('pen', 3), ('ink', 5)) t(item, n);
            COMMENT ON TABLE stock IS 'On the shelf'; COMMENT ON COLUMN stock.n IS 'Boxes';
            CREATE SCHEMA old; CREATE TABLE old.stock AS SELECT 1.50 AS price""")
    contents = read_file(path)
    assert by_sheet(contents) == {"old.stock": {"price": [1.5]}, "stock": STOCK}
    table = contents.tables[1]
    assert (table.description, table.meanings) == ("On the shelf", {"n": "Boxes"})


@pytest.mark.parametrize("write", [pyreadstat.write_sav, pyreadstat.write_dta])
def test_labels_say_what_columns_and_codes_mean(tmp_path, write):
    columns = {"sex": [1, 2], "trust": [1, 3], "day": [date(2024, 1, 31)] * 2}
    write(
        pd.DataFrame(columns),
        path := tmp_path / "survey",
        file_label="Wave 1",
        column_labels={"trust": "Trust in banks"},
        variable_value_labels={"sex": {1: "Male", 2: "Female"}, "trust": {1: "None", 5: "Full"}},
    )
    (table,) = read_file(path).tables
    assert table.frame.to_dict("list") == {
        "sex": ["Male", "Female"],
        "trust": [1, 3],
        "day": [datetime(2024, 1, 31)] * 2,
    }
    assert list(map(str, table.frame.dtypes)) == ["str", "int64", "datetime64[us]"]
    assert table.description == "Wave 1"
    assert table.meanings == {
        "sex": "1 = Male, 2 = Female",
        "trust": "Trust in banks (1 = None, 5 = Full)",
    }


@pytest.mark.parametrize(
    "write", [pyreadstat.write_xport, pyreadstat.write_sav, pd.DataFrame.to_feather]
)
def test_a_typed_file_is_known_by_its_content_and_a_cut_one_says_so(tmp_path, write):
    write(pd.DataFrame(STOCK), path := tmp_path / "stock")
    assert by_sheet(read_file(path)) == {None: STOCK}
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(Unreadable, match=r"(SAS transport|SPSS|Feather) file"):
        read_file(path)


def test_a_corrupt_database_says_so(contents_of):
    with pytest.raises(Unreadable, match="SQLite database cannot be read"):
        contents_of("a.db", b"SQLite format 3\0" + b"x" * 200)


def test_lists_of_records_in_json_become_linked_tables(contents_of):
    orders = [
        {"id": 7, "items": [{"sku": "a", "taxes": [{"rate": 5}]}, {"sku": "b"}]},
        {"id": 8, "items": None},
        {"id": 9, "items": [{"sku": "c", "taxes": [{"rate": 1}, {"rate": 2}]}]},
    ]
    assert by_sheet(contents_of("a.json", json.dumps({"orders": orders}))) == {
        None: {"id": [7, 8, 9]},
        "items": {"orders_id": [7, 7, 9], "row_id": [1, 2, 3], "sku": ["a", "b", "c"]},
        "items.taxes": {"items_row_id": [1, 3, 3], "rate": [5, 1, 2]},
    }


@pytest.mark.parametrize(
    ("xml", "expected"),
    [
        (
            '<s xmlns="urn:x"><row item="pen"><n>3</n></row><row item="ink"><n>5</n></row></s>',
            {None: STOCK},
        ),
        (
            '<d><r><field name="item">pen</field><field name="n">3</field></r>'
            '<r><field name="item">ink</field><field name="n">5</field></r></d>',
            {None: STOCK},
        ),
        (
            '<d><o id="1"><p unit="kg">2</p><i><s>a</s></i><i><s>b</s></i></o>'
            '<o id="2"><p unit="g">3</p><i><s>c</s></i></o></d>',
            {
                None: {"id": [1, 2], "p.unit": ["kg", "g"], "p": [2, 3]},
                "i": {"o_id": [1, 1, 2], "s": ["a", "b", "c"]},
            },
        ),
        ("<config><debug>true</debug></config>", {}),
    ],
)
def test_repeated_xml_elements_are_rows(contents_of, xml, expected):
    assert by_sheet(contents_of("a.xml", xml)) == expected


def test_xml_cannot_bring_in_another_file(contents_of, tmp_path):
    (other := tmp_path / "other.txt").write_text("private")
    with pytest.raises(Unreadable, match="not valid XML"):
        contents_of("a.xml", f'<!DOCTYPE d [<!ENTITY e SYSTEM "{other.as_uri()}">]><d>&e;</d>')
