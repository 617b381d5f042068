"""The look of the workbooks that `save_workbook` and pandas write."""

import datetime
from decimal import Decimal

import numpy as np
import openpyxl
import pandas as pd
import pytest
from openpyxl.styles import Font
from pandas.io.excel._openpyxl import OpenpyxlWriter
from pandas.io.formats.excel import ExcelFormatter

from slm_sandbox import formulas
from slm_sandbox.analysis import save_workbook

TABLE = pd.DataFrame(
    {
        "day": pd.to_datetime(["2024-03-01", "2024-03-02"]),
        "customer": ["A name of some length", "=1+1"],
        "sales": [1234567.5, 20.0],
    }
)


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    for owner, name in [
        (pd.core.generic.NDFrame, "to_csv"),
        (OpenpyxlWriter, "__init__"),
        (OpenpyxlWriter, "_write_cells"),
        (ExcelFormatter, "get_formatted_cells"),
    ]:
        monkeypatch.setattr(owner, name, getattr(owner, name))  # It is put back afterwards.
    formulas.install()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "book.xlsx"


@pytest.fixture(params=["save_workbook", "to_excel"])
def saved(request, path):
    def save(table):
        if request.param == "to_excel":
            table.to_excel(path, index=False)
        else:
            save_workbook(path, table)
        return sheet_of(path)

    return save


def sheet_of(path):
    return openpyxl.load_workbook(path).active


def is_header(cell):
    return bool(cell.font.bold) and cell.fill.fill_type == "solid"


def widths(sheet):
    return [column.width for column in sheet.column_dimensions.values()]


def test_a_sheet_has_a_frozen_header_and_fitting_widths(saved):
    sheet = saved(TABLE)
    assert all(map(is_header, sheet[1])) and not any(map(is_header, sheet[2]))
    assert (sheet.freeze_panes, widths(sheet)) == ("A2", [13, 24, 15])
    assert [cell.data_type for cell in sheet[3]] == ["d", "s", "n"]


@pytest.mark.parametrize(
    ("name", "values", "code"),
    [
        ("units", [1200, 3], "#,##0"),
        ("units", [1200.0, np.nan], "#,##0"),
        ("units", pd.array([1200, None], "Int64"), "#,##0"),
        ("weight", [70.5, 81.0], "#,##0.0"),
        ("weight", np.array([70.1, 81.3], "float32"), "#,##0.0"),
        ("price", [24.9, 3.0], "#,##0.00"),
        ("fee", [Decimal("1.25"), Decimal(3)], "#,##0.00"),
        ("mean", [1000 / 3, 2 / 3], "#,##0.00"),
        ("share", [0.01 / 3, 0.5], "#,##0.0000"),
        ("p_value", [1e-25, 0.04], "General"),
        ("value", [1500, "n/a"], "#,##0"),
        ("year", [1492, 2024], "0"),
        ("built", [1999.0, 2024.0], "0"),
        ("month", [202401, 202402], "0"),
        ("customerId", [123456789012, 5], "0"),
        ("Postal Code", [90210, 10001], "0"),
        ("Invoice Number", [100234, 100235], "0"),
        ("number of visits", [100234, 100235], "#,##0"),
        ("paid", [True, False], "General"),
        ("day", [datetime.date(2024, 3, 1), None], "yyyy-mm-dd"),
        ("day", pd.to_datetime(["2024-03-01", None]), "yyyy-mm-dd"),
        ("at", pd.to_datetime(["2024-03-01 00:00", "2024-03-01 09:30"]), "yyyy-mm-dd hh:mm"),
        ("at", pd.to_datetime(["2024-03-01 09:30:15"]), "yyyy-mm-dd hh:mm:ss"),
        ("wait", pd.to_timedelta([6, 30], unit="h"), "[h]:mm:ss"),
        ("wait", pd.to_timedelta([6, -30], unit="D"), '#,##0" days"'),
    ],
)
def test_a_format_fits_its_column(saved, name, values, code):
    assert saved(pd.DataFrame({name: values}))["A2"].number_format == code


def test_values_come_back_as_they_were(saved, path):
    table = pd.DataFrame(
        {
            "text": [" a <b> & c ", "two\nlines", "日本語"],
            "number": [1 / 3, -1e-20, np.nan],
            "at": pd.to_datetime(["1900-01-05 00:00", "2024-02-29 23:59", None]),
        }
    )
    saved(table)
    for engine in ("openpyxl", "calamine"):
        pd.testing.assert_frame_equal(pd.read_excel(path, engine=engine), table)


def test_a_long_table_keeps_every_row_in_order(path):
    table = pd.DataFrame(np.arange(60_000).reshape(-1, 3), columns=list("abc"))
    save_workbook(path, table)
    pd.testing.assert_frame_equal(pd.read_excel(path, engine="calamine"), table)


@pytest.mark.parametrize("table", [TABLE.head(0), pd.DataFrame()])
def test_an_empty_table_is_saved(saved, table):
    assert list(saved(table).values) == [tuple(table.columns)] * bool(len(table.columns))


def test_keys_and_levels_of_headings_are_styled_and_read_back(path):
    table = TABLE.groupby(["day", "customer"]).agg({"sales": ["min", "max"]})
    table.to_excel(path)
    sheet = sheet_of(path)
    assert sheet.freeze_panes == "A4" and all(is_header(sheet[at]) for at in ("A1", "C1", "D2"))
    assert [cell.number_format for cell in sheet[4]][::2] == ["yyyy-mm-dd", "#,##0.00"]
    read = pd.read_excel(path, header=[0, 1], index_col=[0, 1], engine="openpyxl")
    pd.testing.assert_frame_equal(read, table)


def test_dates_as_headings_show_no_time(path):
    TABLE.pivot(index="customer", columns="day", values="sales").to_excel(path)
    assert sheet_of(path)["B1"].number_format == "yyyy-mm-dd"


def test_without_a_header_no_row_is_taken_for_one(path):
    TABLE.to_excel(path, header=False)
    sheet = sheet_of(path)
    assert sheet.freeze_panes is None and not any(map(is_header, sheet[1]))


def test_the_codes_own_options_win(path):
    with pd.ExcelWriter(path, date_format="DD/MM/YYYY") as writer:
        TABLE.to_excel(writer, index=False, freeze_panes=(1, 1), float_format="%.3f")
        writer.sheets["Sheet1"].column_dimensions["B"].width = 5
        writer.sheets["Sheet1"]["A1"].font = Font(italic=True)
    sheet = sheet_of(path)
    assert (sheet.freeze_panes, widths(sheet)[1], sheet["A1"].font.bold) == ("B2", 5, False)
    assert [cell.number_format for cell in sheet[2]] == ["DD/MM/YYYY", "General", "#,##0.000"]


def test_a_styler_wins(path):
    styler = TABLE.style.map(lambda _: "number-format: 0%", subset="sales")
    styler.map_index(lambda _: "background-color: red", axis="columns").to_excel(path, index=False)
    sheet = sheet_of(path)
    assert (sheet["C2"].number_format, sheet["C1"].fill.start_color.rgb) == ("0%", "00FF0000")


def test_a_second_table_widens_columns_and_frees_the_header(path):
    with pd.ExcelWriter(path) as writer:
        TABLE.to_excel(writer, index=False)
        writer.sheets["Sheet1"].column_dimensions["C"].width = 5
        pd.DataFrame([["x" * 30, "x", "x" * 30]]).to_excel(writer, index=False, startrow=5)
    sheet = sheet_of(path)
    assert (sheet.freeze_panes, widths(sheet), is_header(sheet["A6"])) == (None, [33, 24, 5], True)


@pytest.mark.parametrize("mode", ["new", "overlay"])
def test_a_sheet_that_was_there_keeps_its_look(path, mode):
    book = openpyxl.Workbook()
    book.active["A1"] = "=1+1"
    book.active["C3"].number_format = "0.0%"
    book.save(path)
    with pd.ExcelWriter(path, mode="a", if_sheet_exists=mode) as writer:
        TABLE.to_excel(writer, sheet_name="Sheet", index=False, startrow=1)
    old, *new = openpyxl.load_workbook(path)
    assert (old["A1"].data_type, old["C3"].number_format) == ("f", "0.0%")
    assert (old.freeze_panes, widths(old), is_header(old["A2"])) == (None, [], False)
    assert [sheet.freeze_panes for sheet in new] == ["A3"] * (mode == "new")
    assert [old, *new][-1]["A3"].number_format == "yyyy-mm-dd"
