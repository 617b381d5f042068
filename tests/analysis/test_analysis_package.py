import re
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from slm_sandbox import analysis

ROOT = Path(__file__).parents[2]
CALLS = {
    "compare_groups": lambda table, name: analysis.compare_groups(table, name, "region"),
    "regress": lambda table, name: analysis.regress(table, name),
    "forecast": lambda table, name: analysis.forecast(table, "date", name),
    "explain_change": lambda table, name: analysis.explain_change(table, name, "date", "2026-03"),
}


@pytest.fixture
def sales():
    return pd.read_csv(ROOT / "examples/sales.csv", parse_dates=["date"])


def test_it_imports_from_a_zip_without_the_slow_libraries(tmp_path):
    archive = shutil.make_archive(
        tmp_path / "helpers", "zip", Path(analysis.__file__).parents[1], "analysis"
    )
    code = f"import sys; sys.path.insert(0, {archive!r}); import analysis; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "analysis.regression" in loaded
    assert not {"scipy", "statsmodels", "openpyxl", "slm_sandbox"} & set(loaded)


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_wrong_name_lists_the_real_ones(sales, call):
    with pytest.raises(KeyError, match=r"no column 'Sales'.*'region', 'product', 'units', 'sales'"):
        call(sales, "Sales")


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_an_empty_table_is_refused_in_plain_words(sales, call):
    with pytest.raises(ValueError, match="'sales'"):
        call(sales.head(0), "sales")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("call", [*CALLS.values(), lambda table, _: analysis.profile(table)])
@pytest.mark.parametrize(
    "recast",
    [
        lambda table: table.convert_dtypes(),
        lambda table: table.convert_dtypes(dtype_backend="pyarrow"),
        lambda table: table.astype(object),
        lambda table: table.astype({"region": "category", "product": "category"}),
        lambda table: table.set_index("date"),
        lambda table: table.set_axis([7] * len(table)),
    ],
)
def test_types_and_indexes_change_nothing_and_are_not_changed(sales, call, recast):
    sales.loc[5, "sales"] = sales.loc[60, "region"] = None
    table = recast(sales)
    before = table.copy()
    assert call(table, "sales").to_string() == call(sales, "sales").to_string()
    pd.testing.assert_frame_equal(table, before)


def test_the_documented_examples_show_their_real_output(sales):
    page = (ROOT / "docs/helpers.md").read_text()
    examples = re.findall(r"```python\n([^`]*)```\n\n```text\n([^`]*)```", page)
    assert len(examples) == 5
    for code, output in examples:
        result = eval(code, {**vars(analysis), "df": sales})
        assert result.to_string(index=False).split() == output.split()
