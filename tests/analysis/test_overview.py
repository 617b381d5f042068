"""The overview that a person gets on uploading a table."""

import datetime
import json
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from slm_code_interpreter.views import Overview
from slm_sandbox.overview import overview
from slm_sandbox.tables import DiskTable, disk

pytestmark = pytest.mark.filterwarnings("error")

DAYS = pd.date_range("2024-01-01", periods=200)


@pytest.fixture
def sales():
    return pd.read_csv(Path(__file__).parents[2] / "examples/sales.csv", parse_dates=["date"])


def seen(table, name=None):
    found = overview(table if isinstance(table, DiskTable) else pd.DataFrame(table), name)
    return Overview.model_validate_json(json.dumps(found, allow_nan=False), strict=True)


def bars(values, name="x"):
    return [(bar.label, bar.count) for bar in seen({name: values}).columns[0].distribution]


def test_a_clean_table(sales):
    found = seen(sales)
    assert found.summary == (
        "The table holds sales and units, by region and product,"
        " from 4 January 2026 to 30 June 2026."
    )
    assert (found.rows, found.oddities) == (120, [])
    assert [(c.name, c.type, c.distinct, c.low, c.high) for c in found.columns] == [
        ("date", "date", 85, "2026-01-04", "2026-06-30"),
        ("region", "text", 4, None, None),
        ("product", "text", 4, None, None),
        ("units", "number", 12, "1", "12"),
        ("sales", "number", 43, "24.9", "2,988"),
    ]
    assert found.questions == [
        "Which region has the highest total sales?",
        "What is the average number of units for each product?",
        "How many rows are there for each region?",
        "Plot the total sales per month.",
    ]


@pytest.mark.parametrize(
    "recast",
    [
        lambda table: table.convert_dtypes(),
        lambda table: table.convert_dtypes(dtype_backend="pyarrow"),
        lambda table: table.astype(object),
        lambda table: table.astype({"region": "category", "units": "category"}),
        lambda table: table.set_index("date"),
        lambda table: table.assign(date=table["date"].dt.tz_localize("Asia/Tokyo")),
        lambda table: table.assign(date=table["date"].dt.date),
    ],
)
def test_types_and_indexes_change_nothing_and_are_not_changed(sales, recast):
    sales.loc[5, "sales"] = sales.loc[60, "region"] = None
    table = recast(sales)
    before = table.copy()
    assert seen(table) == seen(sales)
    pd.testing.assert_frame_equal(table, before)


@pytest.mark.parametrize(
    ("cells", "kind", "distinct"),
    [
        ([[1], [1], {"a": 2}, np.arange(3)], "text", 3),
        ([1, "a", 2.5, datetime.date(2024, 1, 1)], "text", 4),
        ([b"\xff", b"a"], "text", 2),
        (pd.Series(["\ud800", "x" * 5000], dtype=object), "text", 2),
        ([True, None, False], "boolean", 2),
        ([Decimal("1.5"), Decimal(2)], "number", 2),
        ([10**400, 1], "text", 2),
        ([np.inf, -np.inf, 1], "number", 3),
        ([1j, 2j], "text", 2),
        (np.linspace(-1.7, 1.7, 20) * 1e308, "number", 20),
        (1 + np.arange(20) * 1e-15, "number", 20),
        (2**62 + np.arange(20), "number", 20),
        (np.arange(-120, 120, dtype="int8"), "number", 240),
        (pd.period_range("2020-01", periods=30, freq="M"), "date", 30),
        (pd.date_range("1678-01-01", "2262-01-01", periods=30).as_unit("ns"), "date", 30),
        ([datetime.date(1, 1, 1), datetime.date(9999, 12, 31)], "date", 2),
        (pd.to_timedelta([1, 2], unit="h"), "text", 2),
        (pd.cut([1, 5, 9], 2), "text", 2),
        (pd.arrays.SparseArray([0, 0, 1]), "number", 2),
        ([None, None], "text", 0),
    ],
)
def test_any_cells_are_described(cells, kind, distinct):
    table = pd.DataFrame({"x": cells})
    column = seen(pd.concat([table, table], ignore_index=True)).columns[0]
    assert (column.type, column.distinct) == (kind, distinct)


def test_odd_shapes_and_names(sales):
    assert seen({}).columns == [] and seen(sales.head(0)).questions == []
    found = seen(sales.set_axis([0, 0, ("a", "b"), None, "x" * 5000], axis="columns"))
    assert [column.name for column in found.columns][:2] == ["0", "0"]
    assert len(seen(np.ones((2, 300))).columns) == 200


@pytest.mark.parametrize(
    ("values", "first", "last"),
    [
        (range(1000, 13000), ("1,000 to 1,999", 1000), ("12,000 to 12,999", 1000)),
        (np.arange(101) / 100, ("0 to 0.1", 10), ("0.9 to 1", 11)),
        (np.arange(-30, 30) + 0.5, ("-30 to -25", 5), ("25 to 30", 5)),
        (range(1960, 2024), ("1960 to 1964", 5), ("2020 to 2024", 4)),
        (DAYS, ("2024-01", 31), ("2024-07", 18)),
        (DAYS[2:70], ("2024-01-01 to 2024-01-07", 5), ("2024-03-04 to 2024-03-10", 7)),
        (pd.date_range("1973", "2020", freq="YS"), ("1970 to 1974", 2), ("2020 to 2024", 1)),
        (["Mar", "Jan", "Mar", "Feb"], ("Jan", 1), ("Mar", 2)),
        (["a", "b", "b"], ("b", 2), ("a", 1)),
    ],
)
def test_bars_have_round_edges_and_hold_every_value(values, first, last):
    found = bars(values)
    assert (found[0], found[-1], sum(count for _, count in found)) == (first, last, len(values))


@pytest.mark.parametrize(
    ("table", "oddity"),
    [
        ({"a": [1, None, 3], "b": [1, 2, 3]}, "Values are missing in “a” (1 row)."),
        ({"a": [None, None], "b": [1, 2]}, "“a” is empty."),
        ({"day": [*DAYS, DAYS[0]], "x": [*range(200), 0]}, "1 row is an exact copy of another."),
        ({"id": [*range(99), 7], "x": range(100)}, "1 row has the same “id” as an earlier row."),
        ({"age": [*range(20, 80), 440]}, "“age” has 1 value far from the rest: 440."),
        ({"age": [*range(20, 80), *[-99] * 3], "n": range(63)}, "3 values far from the rest: -99."),
        ({"day": [*DAYS, pd.Timestamp("1900")]}, "1 value far from the rest: 1900-01-01."),
        ({"price": [*range(40), -2]}, "“price” has 1 negative value: -2."),
        ({"x": [1, 2, np.inf]}, "“x” has 1 infinite value: inf."),
        ({"x": [*map(str, range(20)), "tbc"]}, "“x” has 1 text value among its numbers: “tbc”."),
        ({"city": ["Leeds", "York"] * 9 + ["leeds"]}, "ways, such as “Leeds” and “leeds”."),
        ({"day": DAYS.delete([9, 10, 40])}, "no rows for 2024-01-10 to 2024-01-11 and 2024-02-10."),
        ({"month": [f"2024-{m:02}" for m in range(1, 13) if m != 5]}, "has no rows for 2024-05."),
    ],
)
def test_a_fault_is_named_once(table, oddity):
    (found,) = seen(table).oddities
    assert found.endswith(oddity)


def test_what_is_innocent_is_not_odd():
    random, rows = np.random.default_rng(0), 600
    table = {
        "order_id": [*range(rows - 1), 10**9],
        "postcode": random.integers(10_000, 99_999, rows),
        "weekday": pd.bdate_range("2020-01-01", periods=rows + 1).delete(7),
        "scattered": random.choice(DAYS, rows),
        "income": random.lognormal(10, 1.5, rows),
        "claims": random.lognormal(5, 1, rows) * (random.random(rows) < 0.1),
        "temperature": random.normal(10, 5, rows),
    }
    assert seen(table).oddities == []
    assert seen(random.integers(1, 6, (rows, 5))).oddities == []


def test_the_worst_oddities_come_first_and_are_few(sales):
    sales.loc[3, "region"], sales.loc[4, "product"] = "south", None
    spoilt = sales.assign(**{name: [*range(119), 10**6] for name in "abcdefg"})
    found = seen(pd.concat([spoilt, spoilt.head(2)], ignore_index=True)).oddities
    signs = ["exact copies", "far from", "far from", "different ways", "missing"]
    assert all(sign in text for sign, text in zip(signs, found, strict=True))


def test_questions_leave_out_codes_and_sum_no_prices():
    random = np.random.default_rng(0)
    names = ["customerId", "ZIP", "Invoice Number", "school", "latitude", "Unit_Price"]
    table = {name: random.integers(10_000, 99_999, 60) for name in names}
    found = seen(table | {"year": [2023, 2024] * 30, "shop": list("abc") * 20})
    assert found.questions == [
        "Which shop has the highest average unit price?",
        "What is the average unit price for each shop?",
        "How many rows are there for each shop?",
        "Plot the average unit price per year.",
    ]


def test_questions_name_their_table_when_it_has_a_name(sales):
    assert all(text.startswith("In the shop table, ") for text in seen(sales, "shop").questions)


def test_of_a_table_on_disk_only_exact_figures_pass_for_exact(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "SAMPLE_CELLS", 2000)
    table = pd.DataFrame({"day": DAYS.repeat(100), "sales": np.arange(20_000.0)})
    table.loc[5:7, "sales"] = None
    table.to_parquet(tmp_path / "table.parquet")
    stored = DiskTable.open(tmp_path / "table.parquet")
    found, size = seen(stored), len(stored.sample_rows)
    sales = found.columns[1]
    assert (found.rows, sales.missing, sales.low, sales.high) == (20_000, 3, "0", "19,999")
    assert found.oddities == ["Values are missing in “sales” (3 rows)."]
    assert f"a sample of {size:,} rows" in found.summary and overview(stored)["sample_size"] == size
