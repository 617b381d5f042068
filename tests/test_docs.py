import re
from pathlib import Path

from helpers import ScriptedModel, fenced
from slm_code_interpreter import Settings

ROOT = Path(__file__).parents[1]


def test_every_security_claim_names_a_real_test():
    named = re.findall(r"`(test_\w+)`", (ROOT / "docs/security.md").read_text())
    sources = "".join(path.read_text() for path in (ROOT / "tests").rglob("test_*.py"))
    assert named and [name for name in named if f"def {name}(" not in sources] == []


def test_every_setting_is_documented():
    page = (ROOT / "docs/settings.md").read_text()
    assert [name for name in Settings.model_fields if f"`{name}`" not in page] == []


def test_the_python_example_runs(make_interpreter, monkeypatch, capsys):
    model = ScriptedModel(
        fenced("answer = df['sales'].sum()"),
        fenced("df.groupby('region')['sales'].sum().plot.bar()"),
    )
    monkeypatch.setattr("slm_code_interpreter.Interpreter", lambda: make_interpreter(model=model))
    monkeypatch.chdir(ROOT)
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)[1], {})
    printed = capsys.readouterr().out
    assert "(120, 5)" in printed and "chart-1.png" in printed
