from datetime import datetime, time, timedelta

import numpy as np
import openpyxl
import pandas as pd
import pytest

from slm_sandbox.analysis import save_workbook


@pytest.fixture
def saved(tmp_path):
    def save(sheets):
        assert save_workbook(tmp_path / "out/book.xlsx", sheets) is None
        return openpyxl.load_workbook(tmp_path / "out/book.xlsx")

    return save


def test_the_header_is_bold_and_frozen_and_columns_fit(saved):
    sheet = saved(pd.DataFrame({"a": ["x" * 30], "b": [1], "c": ["x" * 500]})).active
    assert sheet["A1"].font.bold and not sheet["A2"].font.bold and sheet.freeze_panes == "A2"
    assert [sheet.column_dimensions[letter].width for letter in "ABC"] == [33, 8, 60]


@pytest.mark.parametrize(
    ("value", "read", "kind"),
    [
        ("=1+1", "=1+1", "s"),
        ("#N/A", "#N/A", "s"),
        ("007", "007", "s"),
        ("a\x00b", "ab", "s"),
        (3, 3, "n"),
        (np.float32(0.1), 0.1, "n"),
        (True, True, "b"),
        (np.nan, None, "n"),
        (pd.NaT, None, "n"),
        (np.inf, "inf", "s"),
        (12345678901234567, "12345678901234567", "s"),
        (10**30, str(10**30), "s"),
        ([1, 2], "[1, 2]", "s"),
        (time(9, 30), time(9, 30), "d"),
        (datetime(1850, 3, 1), "1850-03-01", "s"),
        (pd.Period("2024-03"), "2024-03", "s"),
        (pd.Timestamp("2024-03-01"), datetime(2024, 3, 1), "d"),
        (pd.Timestamp("2024-03-01 09:30", tz="Asia/Tokyo"), datetime(2024, 3, 1, 9, 30), "d"),
        (pd.Timedelta(hours=30), timedelta(hours=30), "d"),
    ],
)
def test_cells_keep_their_meaning(saved, value, read, kind):
    sheet = saved(pd.DataFrame({"=x": [value]})).active
    assert (sheet["A2"].value, sheet["A2"].data_type, sheet["A1"].data_type) == (read, kind, "s")


def test_only_meaningful_indexes_are_kept(saved):
    table = pd.DataFrame({"year": [2023, 2024], "x": [1, 2]})
    book = saved(
        {
            "filtered": table[table.x > 1],
            "series": table.groupby("year").x.sum(),
            "levels": table.groupby("year").agg({"x": ["min", "max"]}),
        }
    )
    assert [list(sheet.values) for sheet in book] == [
        [("year", "x"), (2024, 2)],
        [("year", "x"), (2023, 1), (2024, 2)],
        [("year", "x min", "x max"), (2023, 1, 1), (2024, 2, 2)],
    ]


def test_sheet_names_are_mended(saved):
    names = ["Q1/Q2: [all]", "", "x" * 40, "X" * 41, "'a'", "History", 2024]
    book = saved(dict.fromkeys(names, pd.Series([1])))
    mended = ["Q1 Q2 all", "Sheet", "x" * 31, "X" * 29 + " 2", "a", "History 2", "2024"]
    assert book.sheetnames == mended


@pytest.mark.parametrize(
    ("name", "sheets", "message"),
    [
        ("a.csv", pd.Series([1]), "must end in"),
        ("a.xlsx", {}, "at least one sheet"),
        ("a.xlsx", {"a": 3}, "Expected a DataFrame"),
        ("a.xlsx", pd.Series(range(1_048_576)), "more rows"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, name, sheets, message):
    with pytest.raises((TypeError, ValueError), match=message):
        save_workbook(tmp_path / name, sheets)
    assert not list(tmp_path.iterdir())
