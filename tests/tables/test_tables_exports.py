"""Tables as banks, survey tools, statistics offices and spreadsheets export them."""

import csv
import io
from datetime import date, timedelta

import openpyxl
import pandas as pd
import pytest
from openpyxl.comments import Comment

from slm_sandbox.tables import ReadOptions, Unreadable, read_tables


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (tmp_path / "a.csv").write_text(text.replace("|", "\n"), "utf-8")
        return read_tables(tmp_path / "a.csv", ReadOptions(**options))

    return read


@pytest.fixture
def read_column(read):
    def read_column(name, cells, **options):
        csv.writer(text := io.StringIO()).writerows([["n", name], *enumerate(cells, 7)])
        (table,) = read(text.getvalue(), header_row=1, **options)
        return values_of(table.frame[name]), " ".join(table.notes)

    return read_column


@pytest.fixture
def read_book(tmp_path):
    def read_book(contents, comments=(), **options):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in contents.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        for cell, text in dict(comments).items():
            sheet[cell].comment = Comment(text, "Ann")
        book.save(tmp_path / "a.xlsx")
        return read_tables(tmp_path / "a.xlsx", ReadOptions(**options))

    return read_book


def values_of(column):
    return [None if pd.isna(value) else value for value in column]


def as_csv(table):
    return table.frame.to_csv(index=False, lineterminator="|", float_format="%g").rstrip("|")


def days(*texts):
    return [text and pd.Timestamp(text) for text in texts]


IMPORT_IDS = ",".join(f'"{{""ImportId"":""{name}""}}"' for name in ("startDate", "id", "QID1"))
LAYOUTS = {
    "choices under questions": (
        "Id,Team?,,Tools?,|,Response,Other,Email,Chat|90,IT,,,Chat|91,HR,Legal,Email,",
        "Id,Team? Response,Team? Other,Tools? Email,Tools? Chat|90,IT,,,Chat|91,HR,Legal,Email,",
        "Joined rows 1, 2",
    ),
    "only choices": (
        "Id,Tools?,,|,Email,Chat,Phone|90,Email,,|91,,Chat,Phone|92,Email,Chat,",
        "Id,Tools? Email,Tools? Chat,Tools? Phone|90,Email,,|91,,Chat,Phone|92,Email,Chat,",
        "Joined rows 1, 2",
    ),
    "only single answers": (
        "Id,Age?,Why?|,Response,Open-Ended Response|90,31,Price|91,45,Taste",
        "Id,Age? Response,Why? Open-Ended Response|90,31,Price|91,45,Taste",
        "Joined rows 1, 2",
    ),
    "questions and import ids": (
        f"StartDate,Id,Q1|Start Date,Id,Rate us|{IMPORT_IDS}|2025-04-01,R_1,4",
        "StartDate,Id,Q1|2025-04-01,R_1,4",
        "rows 2, 3 under the header",
    ),
    "questions alone": (
        "StartDate,ResponseId,Q1|Start Date,Response ID,Rate us|2025-04-01,R_1,4",
        "StartDate,ResponseId,Q1|2025-04-01,R_1,4",
        "row 2 under the header",
    ),
    "a cross table's labels": (
        "Dataset: visits|Rating,,Low,High|Sex,Age,,|Male,young,1,2|Female,old,3,5",
        "Sex,Age,Low,High|Male,young,1,2|Female,old,3,5",
        "Joined rows 2, 3",
    ),
    "a cross table of years": (
        "Year,2019,2020|Country,,|Chile,1,2|Peru,3,5",
        "Country,2019,2020|Chile,1,2|Peru,3,5",
        "Joined rows 1, 2",
    ),
    "a cross table of two levels": (
        ",Year,2019,,2020,|,Sex,F,M,F,M|Land,Town,,,,|Chile,Arica,1,2,3,4|Peru,Lima,5,6,7,9",
        "Land,Town,2019 F,2019 M,2020 F,2020 M|Chile,Arica,1,2,3,4|Peru,Lima,5,6,7,9",
        "Joined rows 1, 2, 3",
    ),
    "groups over spacer columns": (
        "Pay||,,In,,,,Out,,||,,NSA,,SA,,NSA,,SA|2024,Jan,1,,2,,3,,4|,Feb,5,,6,,7,,9|,Mar,2,,2,,1,,1",
        "column_1,column_2,In NSA,In SA,Out NSA,Out SA"
        "|2024,Jan,1,2,3,4|2024,Feb,5,6,7,9|2024,Mar,2,2,1,1",
        "Joined rows 3, 5",
    ),
    "a pivot table": (
        "Region,Item,n|North,Desk,100|,Lamp,20|,Chair,50|South,Desk,120|,Lamp,10|Grand Total,,300",
        "Region,Item,n|North,Desk,100|North,Lamp,20|North,Chair,50|South,Desk,120|South,Lamp,10",
        "filled each label down",
    ),
    "a pivot table of three levels, with subtotals": (
        "Land,Town,Item,n|A,x,tea,1|,,jam,2|,y,tea,4|A Total,,,7|B,z,tea,3|,,jam,5|B Total,,,8",
        "Land,Town,Item,n|A,x,tea,1|A,x,jam,2|A,y,tea,4|A Total,,,7"
        "|B,z,tea,3|B,z,jam,5|B Total,,,8",
        "may hold totals",
    ),
    "a pivot table with small groups": (
        "Region,Item,n|E,Desk,1|,Lamp,2|N,Desk,3|S,Lamp,4|W,Desk,5|,Lamp,9",
        "Region,Item,n|E,Desk,1|E,Lamp,2|N,Desk,3|S,Lamp,4|W,Desk,5|W,Lamp,9",
        "filled each label down",
    ),
    "a date given once a day": (
        "Date,Shop,n|2025-01-02,Cafe,1|,Bus,2|,Bus,2|2025-01-03,Inn,4|,Bar,5",
        "Date,Shop,n|2025-01-02,Cafe,1|2025-01-02,Bus,2|2025-01-02,Bus,2"
        "|2025-01-03,Inn,4|2025-01-03,Bar,5",
        "filled each label down",
    ),
    "an outline whose headings hold totals": (
        "Region,Item,n|N,,3|,Desk,1|,Lamp,2|S,,9|,Desk,4|,Lamp,5",
        "Region,Item,n|N,,3|,Desk,1|,Lamp,2|S,,9|,Desk,4|,Lamp,5",
        "may stand for the value above",
    ),
    "gaps that may be labels": (
        "Region,Item,n|N,Desk,1|,Lamp,2|S,Sofa,4",
        "Region,Item,n|N,Desk,1|,Lamp,2|S,Sofa,4",
        "may stand for the value above",
    ),
    "transactions on several lines": (
        "Date,Text,Out,In|2025-04-18,CARD,6.6,|,Cafe|,Rome|2025-04-17,PAY,,200|,From savings",
        "Date,Text,Out,In|2025-04-18,CARD Cafe Rome,6.6,|2025-04-17,PAY From savings,,200",
        "rows 3, 4, 6 to the row above",
    ),
    "one line that may run on": (
        "Date,Text,n|2025-04-18,a,1|,b,|2025-04-19,c,2|2025-04-20,d,4|2025-04-21,e,9",
        "Date,Text,n|2025-04-18,a,1|,b,|2025-04-19,c,2|2025-04-20,d,4|2025-04-21,e,9",
        "may continue the row above",
    ),
    "flags on most figures": (
        "freq,geo\t2022 \t2023 |A,AT\t81 \t82 p|A,BE\t: z\t55 ep|A,CZ\t7 b\t9e",
        '"freq,geo",2022,2023|"A,AT",81,82|"A,BE",,55|"A,CZ",7,9',
        "footnote marks",
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(read, layout):
    text, expected, note = LAYOUTS[layout]
    (table,) = read(text)
    assert as_csv(table) == expected
    assert note in " ".join(table.notes)


@pytest.mark.parametrize(
    "text",
    [
        "title,name,n|Dr,Ann,1|,Bob,2|,Cy,4|Dr,Di,5|,Ed,9",
        "id,name,n|1,Ann,1|2,Bob,2|,Cy,4|4,Di,5|,Ed,9|6,Flo,3",
        "mass,name,n|1.5,Ann,1|,Bob,2|,Cy,4",
        "note,name,n|late,Ann,1|,Bob,2|,Cy,4",
        "memo,paid,n|ok,Yes,1|,No,2|late,Yes,4|x,Yes,5|,No,9|fine,Yes,3",
        "name,n|Ann,1|,2|,4",
        "id,name,town|,Ann,Rome|2,Bob,Oslo|3,Cy,Bern",
        "name,n,m|Ann,,|Bob,1,2|Cy,3,5",
        "item,2019,2020|Assets,,|Cash,1,2|Debts,,|Loans,3,5",
        "code,R1,R2|TOP 10,1,2|TOP 40,3,5",
    ],
)
def test_gaps_and_words_that_are_data_stay(read, text):
    (table,) = read(text)
    assert as_csv(table) == text


@pytest.mark.parametrize(
    ("name", "cells", "expected", "note"),
    [
        ("sum", ["12.40 DR", "1,800.00 CR", "0.00"], [-12.4, 1800, 0], "debits"),
        ("sum", ["₹650Dr.", "₹1,20,000.00Cr.", "₹5.50Dr"], [-650, 120000, -5.5], "debits"),
        ("sum", ["120.00", "200.00 Cr", "18.00"], [120, -200, 18], "credits"),
        ("sum", ["12,40 (Dr)", "3,00"], [-12.4, 3], "debits"),
        ("fee", ["NGN 10.50", "NGN 0.00", "NGN 1,025.00"], [10.5, 0, 1025], '"NGN"'),
        ("fee", ["500 KES", "-20 KES"], [500, -20], '"KES"'),
        ("fee", ["PHP1,200.00", "(PHP 5.00)", "PHP 7"], [1200, -5, 7], '"PHP"'),
        ("fee", ["R 1 200,50", "R 15,00"], [1200.5, 15], '"R"'),
        ("fee", ["₵5", "₵7"], [5, 7], '"₵"'),
        ("sum", ["£6.40", "£1,183.20", "+ £500.00"], [6.4, 1183.2, 500], "may be credits"),
        ("sum", ["- $6.40", "+ $5.00"], [-6.4, 5], '"$"'),
        ("2023", ["8200", "5500p", "900"], [8200, 5500, 900], '"5500p"'),
        ("price", ["1.1", "1.10", "0.75"], [1.1, 1.1, 0.75], "the same number"),
        ("conversion", ["1.10", "1.25"], [1.1, 1.25], ""),
        ("hours", ["7:30", "38:15", ""], [7.5, 38.25, None], "numbers of hours"),
        ("took", ["7:30:00", "41:00:00"], [timedelta(hours=7.5), timedelta(hours=41)], "durations"),
        ("duration", ["0:01:30"], [timedelta(seconds=90)], "durations"),
        (
            "on",
            ["Pending", "12-Dec-2024", "3-Dec-2024"],
            days(None, "2024-12-12", "2024-12-03"),
            "Pending",
        ),
        (
            "dob",
            ["23/04/61", "30/01/38", "09/08/02"],
            days("1961-04-23", "1938-01-30", "2002-08-09"),
            "two-digit",
        ),
        ("on", ["23/04/61", "15/11/75"], days("1961-04-23", "1975-11-15"), "1950 to 2049"),
        ("maturity", ["23/04/61"], days("2061-04-23"), "1969 to 2068"),
        ("on", ["99.12.31", "00.01.02"], days("1999-12-31", "2000-01-02"), "year first"),
    ],
)
def test_values_that_convert(read_column, name, cells, expected, note):
    values, notes = read_column(name, cells)
    assert values == expected
    assert note in notes


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("app_version", ["1.1", "1.2", "1.9", "1.10", "1.20"]),
        ("AppVersion", ["2.10", "2.11"]),
        ("section", ["4.10", "1.2", "3"]),
        ("python", ["3.8", "3.9", "3.10", "3.11"]),
        ("fee", ["NGN 10.50", "KES 3.00"]),
        ("fee", ["NGN 10.50", "$3.00"]),
        ("budget", ["5 Cr", "12 Cr"]),
        ("order", ["INV 100", "INV 101"]),
        ("branch", ["KES1", "KES2"]),
        ("2023", ["2.5b", "3b"]),
        ("lap", ["38:15", "41:00"]),
        ("start", ["07:30:00", "20:00:00"]),
        ("Sort code", ["60-10-21", "20-11-15"]),
    ],
)
def test_values_that_stay_text(read_column, name, cells):
    assert read_column(name, cells)[0] == cells


def test_the_year_is_first_if_that_keeps_the_dates_together(read_column):
    year = date.today().year - 1
    expected = days(f"{year - 1}-12-28", f"{year - 1}-12-30", f"{year}-01-06")
    values, notes = read_column("on", [f"{day:%y/%m/%d}" for day in expected])
    assert values == expected
    assert "Set year_first to false" in notes


@pytest.mark.parametrize(
    ("year_first", "expected"),
    [(True, ["2024-12-28", "2025-01-06"]), (False, ["2028-12-24", "2006-01-25"])],
)
def test_year_first_can_be_set(read_column, year_first, expected):
    values, notes = read_column("on", ["24/12/28", "25/01/06"], year_first=year_first)
    assert values == days(*expected)
    assert "year_first" not in notes


def test_yearly_dates_keep_the_year_last(read_column):
    values, _ = read_column("on", ["01/01/19", "01/01/20", "01/01/21"])
    assert values == days("2019-01-01", "2020-01-01", "2021-01-01")


def test_a_workbook_gives_durations(read_book):
    spans = [timedelta(hours=7.5), timedelta(hours=20), timedelta(hours=38.25)]
    rows = [["who", "hours", "shift"], *(["Ann", span, span] for span in spans)]
    (table,) = read_book({"data": rows})
    assert list(table.frame["hours"]) == [7.5, 20, 38.25]
    assert list(table.frame["shift"]) == spans


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "# ---|# Users, daily|Day,n|1,5|2,8||# Start: 1|Channel,n|Search,30||"
            "# Start: 1|Item,Sold|||# Trend|Day,a,b,c|1,5,5,5|2,13,13,8",
            ["Day,n|1,5|2,8", "Channel,n|Search,30", "Item,Sold", "Day,a,b,c|1,5,5,5|2,13,13,8"],
        ),
        (
            "# Wide|Day,a,b,c|1,5,5,5|2,9,9,8||# Narrow|Channel,n|Search,30|Direct,12",
            ["Day,a,b,c|1,5,5,5|2,9,9,8", "Channel,n|Search,30|Direct,12"],
        ),
        ("Day,n|1,5|2,8||Day,a,b|1,5,5|2,9,8", ["Day,n|1,5|2,8", "Day,a,b|1,5,5|2,9,8"]),
        ("a,n|x,1|y,2||# made by a tool, on Monday", ["a,n|x,1|y,2"]),
    ],
)
def test_stacked_reports(read, text, expected):
    assert list(map(as_csv, read(text))) == expected


def test_questions_say_what_columns_mean(read):
    (table,) = read(LAYOUTS["questions and import ids"][0])
    assert table.meanings == {"Q1": "Rate us"}


def test_comments_on_the_header_say_what_columns_mean(read_book):
    rows = [["Sales"], [], ["town", None, "net", "n"], ["Rome", None, 1, 2], ["Oslo", None, 3, 5]]
    comments = {
        "A1": "On the title",
        "C3": "Ann Lee:\nAfter tax,\nin euros",
        "D3": "[Threaded comment]\n\nYour version of Excel...\n\nComment:\n    Orders",
        "A4": "On a value",
    }
    first, second = read_book({"other": [["m"], [1]], "data": rows}, comments)
    assert first.meanings == {}
    assert second.meanings == {"net": "After tax, in euros", "n": "Orders"}


QUARTERS = {
    "Q1": [["x", "y"], ["on", "town"], ["03/04/2026", "Rome"]],
    "Q2": [["on"], ["03/04/2026"]],
}


def test_overrides_for_one_sheet_leave_the_others_alone(read_book):
    tables = read_book(QUARTERS, sheets={"q1": {"header_row": 2, "day_first": True}})
    assert {table.sheet: as_csv(table) for table in tables} == {
        "Q1": "on,town|2026-04-03,Rome",
        "Q2": "on|2026-03-04",
    }


def test_a_sheet_takes_the_overrides_of_the_file_that_it_lacks(read_book):
    own = {"Q1": {"header_row": 2, "day_first": None}}
    tables = read_book(QUARTERS, header_row=1, day_first=True, sheets=own)
    assert list(map(as_csv, tables)) == ["on,town|2026-04-03,Rome", "on|2026-04-03"]


def test_overrides_for_one_stacked_table(read):
    tables = read("a,n|x,1|y,2||b,m|u,3|v,5", sheets={"table_2": {"header_row": 6}})
    assert list(map(as_csv, tables)) == ["a,n|x,1|y,2", "u,3|v,5"]


def test_overrides_for_a_missing_sheet_are_refused(read_book):
    with pytest.raises(Unreadable, match=r'no sheet "Q3".*"Q1", "Q2"'):
        read_book(QUARTERS, sheets={"Q3": {"header_row": 2}})
