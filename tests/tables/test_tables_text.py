"""Delimited text: layout, values, encodings and overrides."""

import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import slm_sandbox
from slm_sandbox.tables import ReadOptions, Unreadable, read_tables, rows


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        (table,) = read_tables(path, ReadOptions(**options))
        return table

    return read


@pytest.fixture
def read_column(read):
    def read_column(cells, name="value", **options):
        rows = "".join(f'row{number},"{cell}"\n' for number, cell in enumerate(cells))
        table = read(f"label,{name}\n{rows}", **options)
        return values_of(table.frame[name]), " ".join(table.notes)

    return read_column


def values_of(column):
    return [None if pd.isna(value) else value for value in column]


def as_csv(table):
    return table.frame.to_csv(index=False, lineterminator="|")


def test_clean_file_reads_as_in_pandas_with_no_notes(read, tmp_path):
    table = read("id,name,price,ok,paid\n1,tea,1.5,True,Yes\n2,,,False,No\n")
    pd.testing.assert_frame_equal(table.frame, pd.read_csv(tmp_path / "table.csv"))
    assert (table.notes, table.sheet) == ([], None)


@pytest.mark.parametrize(
    "text",
    [
        "name\nAnn Lee\nBob Ray\n",
        "a,b\n",
        "team,2019,2020\nA,1990,2011\nB,5,7\nC,6,8\n",
        "team,1,2,3\nA,7,0,2\nB,5,7,1\n",
        "0,1,2\n5,3,9\n8,1,1\n",
        "film,year\nAlien,1979\nHeat,1995\nTotal Recall,1990\n",
        "firm,sales\nShell,5\nBP,4\nTotal,7\n",
        "name,team,town\nAnn,A,Rome\nBob,B,Oslo\nMary Jane van Dyke,,\n",
        "name,team,town\nAnn,,\nBob,,\nCy,C,Rome\n",
        "name,a,b\nAnn,DNF,DNS\nBob,1,2\nCy,3,4\nDi,5,6\n",
        "#,name\n1,Ann\n2,Bob\n",
        "Name:,Town:\nAnn,Rome\nBob,Oslo\n",
        "word\nword\nother\n",
        "Price:\n5\n7\n",
        "id,tags\n1,a;b\n2,c;d\n",
        "a,b,c\n1,2,3\nx,5,6\n",
        "name,time\nAnn,DNF\nBob,1\nCy,2\nDi,5\n",
        "name,time\nAnn,retired\nBob,1\nCy,2\nDi,5\nEd,retired\n",
        "#,name\n#1,Ann\n#2,Bob\n",
        "a,n\nx,1\ny,2\nz,3\n,7\n",
    ],
)
def test_rows_that_only_look_like_titles_or_footers_stay(read, text):
    assert as_csv(read(text)) == text.replace("\n", "|")


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("item;price\ntea;1,50\n", "item,price|tea,1.5|", "comma as the decimal"),
        ("price\n1,50\n2,25\n", "price|1.5|2.25|", "comma as the decimal"),
        ("name\nLee, Ann\nRay, Bob\n", 'name|"Lee, Ann"|"Ray, Bob"|', "one column"),
        ("# made by: a tool\n# on: Monday\nsize\n1\n2\n", "size|1|2|", "rows 1, 2 above"),
        ("Our big list\n\nname\nAnn\nBob\n", "name|Ann|Bob|", "Our big list"),
        ("Author:,Ann\nYear:,2020\n\nitem,n\ntea,1\njam,2\n", "item,n|tea,1|jam,2|", "Author"),
        ("Site,Rome\n\nitem,n,m\ntea,1,3\njam,2,4\n", "item,n,m|tea,1,3|jam,2,4|", "Site, Rome"),
        (
            "5.1,3,rose\n4.9,7,iris\n",
            "column_1,column_2,column_3|5.1,3,rose|4.9,7,iris|",
            "no header",
        ),
        (",n\na,1\nb,2\n", "column_1,n|a,1|b,2|", "column_1"),
        ('"n","m"\n"a",1,2\n"b",3,4\n', "column_1,n,m|a,1,2|b,3,4|", "column_1"),
        ("a,a,a_2\n1,2,3\n", "a,a_3,a_2|1,2,3|", "repeated"),
        ('"unit\nprice", b \n1,2\n', "unit price,b|1,2|", ""),
        (
            "town,Men,,Women,\n,old,young,old,young\nRome,1,2,3,4\nOslo,5,6,7,9\n",
            "town,Men old,Men young,Women old,Women young|Rome,1,2,3,4|Oslo,5,6,7,9|",
            "Joined rows 1, 2",
        ),
        (
            "Sales\n,2019,,2020,\ntown,n,%,n,%\nRome,1,2,3,4\nOslo,5,6,7,9\n",
            "town,2019 n,2019 %,2020 n,2020 %|Rome,1,2,3,4|Oslo,5,6,7,9|",
            "Joined rows 2, 3",
        ),
        ("town,n,m\n,Persons,\nRome,1,2\nOslo,3,5\n", "town,n,m|Rome,1,2|Oslo,3,5|", "Persons"),
        (
            "Who,,Result\nname,town,n\nAnn,Rome,1\nBob,Oslo,2\n",
            "name,town,n|Ann,Rome,1|Bob,Oslo,2|",
            "Who",
        ),
        ("Shop,Sales\nitem,price\nx,1\ny,2\nz,5\n", "item,price|x,1|y,2|z,5|", "Shop, Sales"),
        ("a,unit\n,price\nx,1\ny,2\n", "a,unit|x,1|y,2|", "price"),
        (
            "a,Unit,Net\n,price,sales\nx,1,2\ny,3,5\n",
            "a,Unit price,Net sales|x,1,2|y,3,5|",
            "Joined",
        ),
        (
            "a,Men,,Women,\n,n,%,n,%\nx,1,2,3,5\n",
            "a,Men n,Men %,Women n,Women %|x,1,2,3,5|",
            "Joined",
        ),
        ("Who,Result\nname,n\nAnn,1\nBob,2\n", "Who,Result|name,n|Ann,1|Bob,2|", "may hold names"),
        ("a,b,n,m\n,,-,-\nx,u,1,2\ny,v,3,5\n", "a,b,n,m|x,u,1,2|y,v,3,5|", "dashes"),
        ("a,n,m,k\n,(1),(2),(3)\nx,5,1,1\ny,7,2,2\n", "a,n,m,k|x,5,1,1|y,7,2,2|", "(1), (2)"),
        ("a,n,m\n1,2,3\nx,5,1\ny,7,2\nz,8,4\n", "a,n,m|x,5,1|y,7,2|z,8,4|", "1, 2, 3"),
        ("id,CPI\nUnit,%\nCode,D7\n1989,1\n1990,2\n1991,5\n", "id,CPI|1989,1|1990,2|1991,5|", "D7"),
        ("# air\n# mean, in ppm\n#\nyear,n\n1958,3\n1959,4\n", "year,n|1958,3|1959,4|", "in ppm"),
        ("Members\nIn May\n\na,b\nAnn,X\nBob,Y\n\nSource: us\n", "a,b|Ann,X|Bob,Y|", "Members"),
        ("id,n\n1,5\n2,6\nRecord count: 2\n", "id,n|1,5|2,6|", "Record count"),
        ("a,n,m\nx,1,2\ny,3,5\n\n1,Estimated by the office,\n", "a,n,m|x,1,2|y,3,5|", "Estimated"),
        ("a,n,m\nx,1,2\ny,3,5\n\n************\nkey,word\n", "a,n,m|x,1,2|y,3,5|", "key, word"),
        ("a,b,c,d,e\nx,1,2,3,5\nWe\n,say so\n", "a,b,c,d,e|x,1,2,3,5|", '"We", "say so"'),
        ("a,n\nx,1\ny,2\nz,4\n,7\n", "a,n|x,1|y,2|z,4|", "Set aside row 5"),
        ("a,b,,c,d\nx,y,,u,v\n,,,w,z\n", "a,b,c,d|x,y,u,v|,,w,z|", "may be two"),
        ('zip,n\n="00501",1\n', "zip,n|00501,1|", "in the quotes"),
        ("month,n\n01,5\n11,6\n", "month,n|1,5|11,6|", ""),
        ("a,n\n----,---\nx,1\ny,2\n", "a,n|x,1|y,2|", "dashes"),
        ("see,the,,end\nor,,,not\na,b,c,d\nx,1,2,y\nz,3,5,w\n", "a,b,c,d|x,1,2,y|z,3,5,w|", "see"),
        ("a,n,m\nx,1,2\ny,3,4\n\nLegend:\nE,estimate\n", "a,n,m|x,1,2|y,3,4|", "estimate"),
        ("a;n\nx;1\ny;2\n______\nrevised\n", "a,n|x,1|y,2|", "revised"),
        ("item,mass\n,(kg)\ntea,1\njam,2\n", "item,mass|tea,1|jam,2|", "units"),
        ("a,b\n1,x\n2,y,z\n3,w\n", "a,b,column_3|1,x,|2,y,z|3,w,|", "not row 3"),
        ("a,b,c\n1,x,u\n2,y\n3,w,v\n", "a,b,c|1,x,u|2,y,|3,w,v|", "not row 3"),
        ('a,b\n1,"x\n2,y\n3,"z"\n', 'a,b|1,"""x"|2,y|3,z|', "never closed in row 2"),
        ('a,b\n1,"say \\"hi\\", Bo"\n', 'a,b|1,"say ""hi"", Bo"|', ""),
        ('a,b\n1,"Weird, Al" Y\n', 'a,b|1,"""Weird, Al"" Y"|', ""),
        ('a, b\n1, "x, y"\n', 'a,b|1,"x, y"|', ""),
        ("x   y\n1   2.5\n10  3.5\n", "x,y|1,2.5|10,3.5|", ""),
        ("id,n\n1,5\n2,6\n(2 rows)\n", "id,n|1,5|2,6|", "(2 rows)"),
        ("id,n\na,5\nb,6\n* figures are provisional\n", "id,n|a,5|b,6|", "provisional"),
        ("id,n,rate\n1,5,2\n2,6,4\nTotal,11,3\n", "id,n,rate|1,5,2|2,6,4|", "Set aside row 4"),
        ("a;n\nx;1,5\ny;1.000,5\nSumme;1.002\n", "a,n|x,1.5|y,1000.5|", "Set aside row 4"),
        (
            "a,n\nx,1\ny,2\nSubtotal,3\nz,4\nGrand total,7\n",
            "a,n|x,1|y,2|Subtotal,3|z,4|",
            'Kept row 4 ("Subtotal")',
        ),
    ],
)
def test_untidy_layouts(read, text, expected, note):
    table = read(text)
    assert as_csv(table) == expected
    assert note in " ".join(table.notes)


@pytest.mark.parametrize(
    "cells",
    [
        ["007", "120"],
        ["+4915112345678", "+33612345678"],
        ["12345678901234567890123", "1"],
        ["NA", "US", "None", "null"],
        ["NA", "NA"],
        ["Yes", "No"],
        ["May", "June"],
        ["Jan 2020", "Feb 2020"],
        ["3-1", "2-2"],
        ["1990-91", "2010-11"],
        ["1:30", "12:45:10"],
        ["1.2.10", "2.1.11"],
        ["7-2-10", "9-3-11"],
        ["10.0.0.1", "192.168.100.200"],
        ["5m", "7m"],
        ["12", "14", "14 b"],
        ["x", "y", "/"],
        ["1990", "2003-"],
        ["$5", "€6"],
        ["50%", "0.5"],
        ["31/01/2024", "01/31/2024"],
        ["2024-01-31", "2024-02-30", "2024-03-01"],
    ],
)
def test_values_that_stay_text(read_column, cells):
    assert read_column(cells)[0] == cells


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1990", "2024"], [1990, 2024]),
        (["1", "NA", "None", "null", "****"], [1, None, None, None, None]),
        (["12,34,567", "1,000"], [1234567, 1000]),
        (["-$5.50", "$-1", "$ (2.00)", "3", "4.25-"], [-5.5, -1, -2, 3, -4.25]),
        (["１２", "+3", "1e3", ".5"], [12, 3, 1000, 0.5]),
        (["9007199254740993", "1"], [9007199254740993, 1]),
        (["9007199254740993", ""], ["9007199254740993", None]),
        (["12,-", "3,50", "1.200,– €"], [12, 3.5, 1200]),
        (["£5", "£-", "£7"], [5, None, 7]),
        (["1", "2", "3", "x", "/", "[low]", ": c"], [1, 2, 3, None, None, None, None]),
        (["1.5", "2", "3", "4", "5*", "6.5 p", "7 [r]"], [1.5, 2, 3, 4, 5, 6.5, 7]),
        (["1,200", "950", "87", "6[1]", "45 [12]"], [1200, 950, 87, 6, 45]),
        (["2024-01-31", "0000-00-00"], [pd.Timestamp("2024-01-31"), None]),
        (["TRUE", "false", "n/a"], [True, False, None]),
    ],
)
def test_values_that_convert(read_column, cells, expected):
    assert read_column(cells)[0] == expected


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("2024-03-05T10:20:30.5Z", "2024-03-05 10:20:30.5"),
        ("2024-03-05 10:20+02:00", "2024-03-05 10:20"),
        ("3/25/2024 12:05 AM", "2024-03-25 00:05"),
        ("March 5th, 2024", "2024-03-05"),
        ("5. März 2024", "2024-03-05"),
        ("5 de marzo de 2024", "2024-03-05"),
        ("2024年3月5日", "2024-03-05"),
        ("05MAR1624", "1624-03-05"),
        ("25.3.2024 10.30", "2024-03-25 10:30"),
        ("2024. 03. 05.", "2024-03-05"),
        ("Tue Mar  5 10:20:30 +0000 2024", "2024-03-05 10:20:30"),
        ("31/03/2024 24:00", "2024-04-01"),
        ("45356", "2024-03-05"),
        ("20240305", "2024-03-05"),
    ],
)
def test_dates(read_column, cell, expected):
    assert read_column([cell, ""], name="OrderDate")[0] == [pd.Timestamp(expected), None]


def test_times_in_several_zones_become_utc(read_column):
    values, notes = read_column(["2024-01-01T12:00+01:00", "2024-07-01T12:00+02:00"])
    assert [value.hour for value in values] == [11, 10]
    assert "UTC" in notes


def test_names_keep_lookalike_numbers_from_converting(read_column):
    assert read_column(["45356"], name="sales to date")[0] == [45356]
    assert read_column(["612 345 678"], name="phone")[0] == ["612 345 678"]


def test_stray_values_are_named(read_column):
    values, notes = read_column(["1", "2", "3", "tbd"])
    assert values == ["1", "2", "3", "tbd"]
    assert '"value"' in notes
    assert '"tbd"' in notes


@pytest.mark.parametrize(
    ("cell", "guess", "option", "other"),
    [
        ("1.234", 1.234, {"decimal": ","}, 1234),
        ("1,234", 1234, {"decimal": ","}, 1.234),
        ("03/04/2026", pd.Timestamp("2026-03-04"), {"day_first": True}, pd.Timestamp("2026-04-03")),
        (
            "03.04.2026",
            pd.Timestamp("2026-04-03"),
            {"day_first": False},
            pd.Timestamp("2026-03-04"),
        ),
    ],
)
def test_ambiguous_values_name_the_column_and_the_option(read_column, cell, guess, option, other):
    values, notes = read_column([cell])
    assert values == [guess]
    assert all(word in notes for word in ('"value"', "ambiguous", *option))
    values, notes = read_column([cell], **option)
    assert values == [other]
    assert "ambiguous" not in notes


def test_other_columns_settle_an_ambiguous_one(read):
    table = read("a\tb\tc\td\n1.234\t0,5\t03/04/2026\t25/04/2026\n")
    assert as_csv(table) == "a,b,c,d|1234,0.5,2026-04-03,2026-04-25|"
    assert not any("ambiguous" in note for note in table.notes)


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1252", ["Ålesund", "Tromsø"]),
        ("cp1252", ["12°C at £5", "it’s"]),
        ("cp1250", ["Łódź", "Gdańsk"]),
        ("cp1251", ["Москва", "Иван"]),
        ("cp1253", ["Αθήνα", "Πάτρα"]),
        ("gbk", ["华东", "华北"]),
        ("shift_jis", ["東京", "りんご"]),
        ("euc-kr", ["서울", "부산"]),
        ("big5", ["台北", "高雄"]),
        ("utf-32", ["東京", "Łódź"]),
    ],
)
def test_encodings(read, encoding, words):
    text = "name,n\n" + "".join(f"{word},1\n" for word in words)
    assert list(read(text.encode(encoding)).frame["name"]) == words


def test_a_guessed_encoding_is_named_with_its_override(read):
    (note,) = read("name,n\nÅlesund,1\nTromsø,2\n".encode("cp1252")).notes
    assert "cp1252" in note
    assert "Set encoding" in note


def test_lines_in_two_encodings_get_a_note(read):
    table = read("a,n\nKöln,1\n".encode() + "café,3\n".encode("cp1252"))
    assert list(table.frame["n"]) == [1, 3]
    assert "encoding" in table.notes[0]


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        ("a:b\n1:2\n", {"separator": ":"}, "a,b|1,2|"),
        ('a§b\n"x§y"§2\n', {"separator": "§"}, "a,b|x§y,2|"),
        ("a,b\tc\n1,x\t2\n", {"separator": "tab"}, '"a,b",c|"1,x",2|'),
        ("a\nKöln\n".encode("cp850"), {"encoding": "cp850"}, "a|Köln|"),
        ("x,y\n\n1,2\n3,4\n", {"header_row": 3}, "1,2|3,4|"),
        ("x,y\nu,v\n", {"header_row": 0}, "column_1,column_2|x,y|u,v|"),
    ],
)
def test_overrides(read, content, options, expected):
    assert as_csv(read(content, **options)) == expected


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"encoding": "klingon"}, "klingon"),
        ({"encoding": "ascii"}, "not valid ascii"),
        ({"separator": "ab"}, "one character"),
        ({"header_row": 9}, "past the end"),
        ({"header_row": -1}, "counts from 1"),
        ({"decimal": ";"}, "decimal"),
    ],
)
def test_bad_options(read, options, cause):
    with pytest.raises(Unreadable, match=cause):
        read("a,b\né,2\n", **options)


LARGE = "n,code,town\n" + "".join(f"{n},{n + 10_000},a town of some size\n" for n in range(40_000))


@pytest.mark.parametrize(
    ("ending", "last_row", "note"),
    [
        (b"1,00501,x\n", [1, "00501", "x"], "leading zeros"),
        (b"1,99999999999999999999,x\n", [1, "99999999999999999999", "x"], "losing digits"),
        (b"1,tbd,x\n", [1, "tbd", "x"], "tbd"),
        (b"1,NA,x\n", [1, None, "x"], "missing"),
        (b"1,2,caf\xe9\n", [1, 2, "café"], "not UTF-8"),
        (b"1,2\n", [1, 2, None], "row 40002"),
        (b"1,2,x,y\n", [1, 2, "x", "y"], "row 40002"),
        (b'1,2,"x\n3,4,"y\n', [3, 4, '"y'], "never closed"),
        (b"1,2,x\n\nSource: us\n", [1, 2, "x"], "row 40004"),
    ],
)
def test_a_surprise_at_the_end_of_a_large_file(read, ending, last_row, note):
    table = read(LARGE.encode() + ending)
    assert values_of(table.frame.iloc[-1]) == last_row
    assert table.frame["n"].dtype == "int64"
    assert note in " ".join(table.notes)


@pytest.mark.parametrize(
    ("cell", "count", "price", "day"),
    [
        ("", None, None, None),
        ("NA", None, None, None),
        ("-", None, None, None),
        (" 007", "007", 7, "007"),
        ("0x1F", "0x1F", "0x1F", "0x1F"),
        ("-0", 0, 0, "-0"),
        ("1.5", 1.5, 1.5, "1.5"),
        (" 5 ", 5, 5, "5"),
        ('"1,200"', 1200, 1200, "1,200"),
        ("2024-02-30", "2024-02-30", "2024-02-30", "2024-02-30"),
        ("31/01/2024", "31/01/2024", "31/01/2024", pd.Timestamp("2024-01-31")),
    ],
)
def test_an_odd_cell_far_down(read, cell, count, price, day):
    rows = [f"x{n},{n},{n}.25,2024-01-{n % 28 + 1:02}" for n in range(300)]
    rows[250] = ",".join(["x", *[cell] * 3])
    table = read("\n".join(["name,count,price,day", *rows]))
    assert values_of(table.frame.iloc[250]) == ["x", count, price, day]


def test_rows_keep_their_numbers_and_cells_across_blocks(read, monkeypatch):
    monkeypatch.setattr(rows, "_BLOCK_CHARACTERS", 1)
    table = read('Title\na,b\n1,"x\ny\nz"\n2,5" disk\n3,u,v\n4,"w\n5,"s\nt"\n')
    assert list(table.frame["b"]) == ["x\ny\nz", '5" disk', "u", '"w', "s\nt"]
    assert "never closed in row 6" in table.notes[0]
    assert "but not row 5" in table.notes[2]


def test_csv_needs_only_pandas_pyarrow_and_chardet(tmp_path):
    (tmp_path / "small.csv").write_text('a,b,c\n"$1,200.50",2024-01-31,x\n,,y\n')
    (tmp_path / "large.csv").write_text(LARGE)
    script = """
import pathlib, sys
sys.modules.update(dict.fromkeys(["openpyxl", "python_calamine"]))
from slm_sandbox.tables import read_tables
for name in ("small.csv", "large.csv"):
    print(*read_tables(pathlib.Path(name))[0].frame.dtypes)
"""
    environment = os.environ | {"PYTHONPATH": str(Path(slm_sandbox.__file__).parents[1])}
    output = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, env=environment)
    assert output.decode().splitlines() == ["float64 datetime64[us] str", "int64 int64 str"]


UNITS = "% ‰ ° °C °F kg mg lb lbs oz km cm mm km² m² km/h mph ft mi ml kW kWh MB ms min pcs"


@pytest.mark.parametrize("space", ["", " "])
@pytest.mark.parametrize("unit", UNITS.split())
def test_a_unit_is_removed_whole(read_column, unit, space):
    values, notes = read_column([f"1,561.5{space}{unit}", f"7{space}{unit}"])
    assert values == [1561.5, 7]
    assert f'without the "{unit}"' in notes


def test_units_that_begin_alike_are_told_apart(read_column):
    values, notes = read_column(cells := ["5 m", "7 mm"])
    assert values == cells
    assert "different units" in notes
