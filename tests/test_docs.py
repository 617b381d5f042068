import json
import re
from pathlib import Path

from helpers import ScriptedModel, fenced
from slm_code_interpreter import Capabilities, Settings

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


def test_the_walkthrough_shows_the_messages_that_are_sent(make_interpreter):
    page = (ROOT / "docs/walkthrough.md").read_text()
    table, first, query, expected, second = re.findall(r"```\w+\n(.*?)\n```", page, re.DOTALL)
    model = ScriptedModel(f"```sql\n{query}\n```")
    model.capabilities = Capabilities(needs_examples=False)
    session = make_interpreter(model=model).new_session()
    upload = session.upload(ROOT / "examples/sales.csv")
    assert upload.tables[0].model_dump().items() >= json.loads(table).items()
    answer = session.ask("Which region sold most?")
    assert answer.model_dump().items() >= json.loads(expected).items()
    session.ask("And least?")
    assert [request.messages[-1]["content"] for request in model.requests] == [first, second]
