import gzip
from datetime import datetime

import pandas as pd
import pytest

from slm_sandbox.tables import DiskTable, ReadOptions, Store, Unreadable, read_file

MANY = 30_000  # more rows than are looked at to choose the types


@pytest.fixture
def stored(tmp_path):
    def read(content, name="big [1].csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        store = Store(tmp_path / "stored.parquet", 0)
        (table,) = read_file(tmp_path / name, ReadOptions(**options), store).tables
        assert isinstance(table.frame, DiskTable) and "stays on disk" in table.notes[0]
        assert {path.name for path in tmp_path.iterdir()} == {name, "stored.parquet"}
        return table.frame.head(2 * MANY), " ".join(table.notes)

    return read


def test_values_get_their_types(stored):
    frame, _ = stored(
        'n,"it\'s ""x""",zip,day,ok,land,id\n'
        "1,1.5,007,2024-01-31,true,NA,12345678901234567890\n"
        'NA,-2e3,120,2024-02-01 10:30:00,False,"a,\nb",1\n'
    )
    assert frame["n"].isna().tolist() == [False, True]
    assert frame.drop(columns="n").to_dict("list") == {
        'it\'s "x"': [1.5, -2000],
        "zip": ["007", "120"],
        "day": [datetime(2024, 1, 31), datetime(2024, 2, 1, 10, 30)],
        "ok": [True, False],
        "land": ["NA", "a,\nb"],
        "id": ["12345678901234567890", "1"],
    }


def test_a_late_value_changes_its_column_and_is_not_bent_to_fit(stored):
    frame, notes = stored("a,b,c,d\n" + "1,2,03/04/2024,\n" * MANY + "1.5,007,25/04/2024,x\n")
    assert list(frame.iloc[-1]) == [1.5, "007", datetime(2024, 4, 25), "x"]
    assert frame["c"][0] == datetime(2024, 4, 3)
    assert 'Columns "b", "d": kept as text' in notes


def test_titles_code_pages_and_overrides(stored):
    text = "Prix\n\nnom;prix;jour\n" + "café crème;1,5;03.04.2024\n" * 30
    frame, notes = stored(text.encode("cp1252"), encoding="cp1252")
    assert list(frame.iloc[0]) == ["café crème", 1.5, datetime(2024, 4, 3)]
    assert "Set day_first" in notes and "Set header_row" in notes
    frame, _ = stored(text, day_first=False, header_row=3)
    assert (len(frame), frame["jour"][0]) == (30, datetime(2024, 3, 4))


def test_a_few_broken_lines_are_named_and_many_are_refused(stored):
    rows = "a,b\n" + "1,2\n" * MANY
    frame, notes = stored(rows + "1,2,3\n4,5\nSource: us\n")
    assert len(frame) == MANY + 1
    assert f"broken lines {MANY + 2}, {MANY + 4}" in notes
    with pytest.raises(Unreadable, match="Too many lines are broken, from line 30,002"):
        stored(rows + "1,2,3\n" * 2000)


@pytest.mark.parametrize("name", ["a.csv.gz", "a.parquet"])
def test_packed_files_and_parquet(stored, name):
    table = pd.DataFrame({"k": ["a", "b"], "n": [1, 2]})
    csv = table.to_csv(index=False).encode()
    frame, _ = stored(gzip.compress(csv) if name.endswith("gz") else table.to_parquet(), name)
    assert frame.to_dict("list") == table.to_dict("list")


def test_the_facts_hold_for_all_rows_and_pandas_code_is_told_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setattr("slm_sandbox.tables.disk.SAMPLE_CELLS", 200)
    pd.DataFrame({"n": [None, *range(1, 5000)], "k": "a"}).to_parquet(tmp_path / "a.parquet")
    table = DiskTable.open(tmp_path / "a.parquet")
    assert (table.shape, table.missing) == ((5000, 2), {"n": 1, "k": 0})
    assert table.ranges == {"n": (1, 4999)}
    assert 50 < len(table.sample_rows) < 200 and table.sample_rows["n"].max() > 4000
    with pytest.raises(TypeError, match=r"sql\("):
        table["n"]
    with pytest.raises(AttributeError, match=r"sql\("):
        table.groupby("k")
