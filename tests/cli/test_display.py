"""What a person sees on a screen, and what a script reads from a pipe."""

import re
import sys

import pytest

from helpers import fenced
from slm_code_interpreter.cli.commands import chat_turn

SHOPS = b"""shop,year,total
"Smith, Ann",2023,1369136000
[bold]Bo\x1b[2J,2024,25000
"""
BY_YEAR = "df.groupby('year')['total'].sum().astype(float)"
TABLE = [" year           total ", "─" * 22, " 2023   1,369,136,000 ", " 2024          25,000 "]


@pytest.fixture(scope="module")
def session(scripted):
    session = scripted.new_session()
    session.upload(SHOPS, name="shops.csv")
    yield session
    session.delete()


@pytest.fixture
def chat(session, model, capsys, monkeypatch):
    """Types a line, and gives the lines of stdout."""

    def chat(line, *replies, screen=True):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: screen)
        model.script(*replies)
        chat_turn(session, line, {"max_retries": 1})
        out, chat.notices = capsys.readouterr()
        return re.sub(r"\x1b\[[01]m", "", out).splitlines()

    return chat


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        (BY_YEAR, TABLE),
        ("sql('SELECT shop FROM df')", ["Smith, Ann", "[bold]Bo[2J"]),
        ("sql('SELECT total FROM df')", ["1,369,136,000", "       25,000"]),
        ("sql('SELECT SUM(total) FROM df')", ["1,369,161,000"]),
        ("sql('SELECT MAX(total) AS order_id FROM df')", ["1369136000"]),
        ("df.loc[0, 'shop']", ["Smith, Ann"]),
    ],
)
def test_an_answer_is_a_table_a_list_or_a_value(chat, code, shown):
    assert chat("Show it", fenced(f"answer = {code}"), "")[: len(shown)] == shown


def test_changes_and_words_are_set_apart_and_said_once(chat):
    change, gap, words = chat("Drop 2023", fenced("df = df[df['year'] > 2023]"), "It is gone.")
    assert change.startswith("Changed df") and (gap, words) == ("", "It is gone.")
    assert chat("/undo")[0].startswith("Changed df")


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        (BY_YEAR, TABLE),
        (f"answer = {BY_YEAR}", TABLE),
        (f"display({BY_YEAR}); print('after')", [*TABLE, "after"]),
        ("df['total'].sum()", ["1,369,161,000"]),
        ("{1, 2}", ["{1, 2}"]),
        ("x = 1", []),
    ],
)
def test_own_code_shows_its_tables_and_its_result_once(chat, code, shown):
    assert chat(f"/run {code}") == shown


def test_a_rounded_value_is_also_given_in_full(chat):
    assert (chat("/run 2 ** 0.5"), chat.notices) == (["1.414"], "More exactly: 1.41421356237\n")
    assert (chat("/run 0.1 + 0.2"), chat.notices) == (["0.3"], "")


def test_a_truncated_table_is_cut_to_a_screenful(chat):
    assert len(chat("/run pd.DataFrame({'n': range(5000)})")) == 2 + 50


def test_a_pipe_gets_the_plain_text(chat, session):
    piped = chat("By year?", fenced(f"answer = {BY_YEAR}"), "", screen=False)
    assert piped == session.history()[-1].answer.text.splitlines()
    assert chat("/run 10 ** 6", screen=False) == ["1000000"]
    assert chat("/run answer = 5", screen=False) == []
    assert chat("/run df[['total']].head(1)", screen=False) == ["        total", "0  1369136000"]
