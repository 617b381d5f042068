"""Documents, databases, meanings and tables on disk, through a session."""

import contextlib
import re
import sqlite3

import nbformat
import pandas as pd
import pyreadstat
import pytest

from helpers import PETS, ScriptedModel, fenced
from samples import pdf, picture, word, zipped
from slm_code_interpreter import InvalidInput, NotFound, Upload, UploadError

CRASH = "import os; os._exit(1)"


def printed(session, expressions):
    run = session.execute(f"print({expressions})")
    assert run.status == "ok", run.error
    return run.stdout.strip()


def test_text_and_tables_are_named_come_back_are_exported_and_go(
    make_session, tmp_path, monkeypatch
):
    session = make_session()
    with contextlib.closing(sqlite3.connect(tmp_path / "hr.db")) as database:
        database.executescript("CREATE TABLE PayRoll (n); INSERT INTO PayRoll VALUES (4);")
    uploads = [
        session.upload(word("Due in May"), name="2025 Terms.docx"),
        session.upload(tmp_path / "hr.db"),
        session.upload(pdf("Prices", [["k", "n"], ["a", 1], ["b", 2]]), name="offer.pdf"),
        session.upload(zipped({"jan.csv": PETS, "feb.csv": PETS}), name="pets.zip"),
        session.upload(picture("PNG"), name="logo.png"),
    ]
    assert [(u.preview, u.text_variable, [t.variable for t in u.tables]) for u in uploads] == [
        ("Word document, 1 line", "text_2025_terms", []),
        ("SQLite database, 1 table", None, ["PayRoll"]),
        ("PDF, 1 page", "offer", ["offer_table"]),
        ("ZIP archive, 2 files", None, ["pets", "jan", "feb"]),
        ("PNG image, 80 x 60 pixels", None, []),
    ]
    monkeypatch.chdir(session.work_dir)
    exported = {}
    for cell in nbformat.reads(session.notebook(), 4).cells[2:]:
        exec(cell.source, exported)
    facts = "text_2025_terms, offer[:6], df is PayRoll, len(offer_table), len(pets), len(feb)"
    assert eval(facts, exported) == ("Due in May", "Prices", True, 2, 6, 3)

    session.execute(CRASH)
    assert printed(session, facts) == "Due in May Prices True 2 6 3"
    assert session.upload(pdf("Newer"), name="offer.pdf").text_variable == "offer"
    assert printed(session, "offer, 'offer_table' in dir()") == "Newer False"
    session.delete_file("offer.pdf")
    assert printed(session, "'offer' in dir()") == "False"
    with pytest.raises(UploadError, match="corrupt"):
        session.upload(pdf("a")[:200], name="cut.pdf")


def test_meanings_are_checked_stored_and_kept_when_the_file_is_read_again(make_session, tmp_path):
    session = make_session()
    frame = pd.DataFrame({"q1": [1], "q2": [2], "q3": [3]})
    pyreadstat.write_sav(frame, tmp_path / "a.sav", column_labels=["Age", "Pay", None])
    assert session.upload(tmp_path / "a.sav").tables[0].meanings == {"q1": "Age", "q2": "Pay"}
    session.annotate("df", "One row per person", meanings={"q2": "Pay in euros", "q3": "Pets"})
    session.upload(PETS, name="pets.csv")
    expected = {"q1": "Age", "q2": "Pay in euros"}
    assert session.annotate("a", meanings={"q3": ""}).meanings == expected

    for bad, cause in (({"q9": "x"}, "no column 'q9'"), ({"q1": "x" * 501}, "may have 500")):
        with pytest.raises(InvalidInput, match=cause):
            session.annotate("df", "Other", meanings=bad)
    with pytest.raises(NotFound, match="a, pets, df"):
        session.annotate("absent", "x")
    (table,) = session.restore("a.sav").tables
    assert (table.description, table.meanings) == ("One row per person", expected)
    assert session.uploads()[0].tables == [table]


def test_an_upload_that_an_earlier_release_stored_still_opens():
    table = {"variable": "df", "rows": 1, "columns": ["a"]}
    upload = Upload.model_validate({"name": "a.csv", "size": 4, "tables": [table]})
    assert (upload.preview, upload.text_variable, upload.tables[0].meanings) == ("", None, {})


TOTALS = "sql('SELECT k, sum(n) FROM df GROUP BY k ORDER BY k DESC').values.tolist()"


def test_a_table_too_large_for_memory_is_queried_from_disk(make_interpreter, launcher, tmp_path):
    rows = 500_000
    pair = f"a,1,{'x' * 90}\nb,2,{'y' * 90}\n"
    (path := tmp_path / "big.csv").write_text(f"k,n,filler\n{pair * rows}a,-7,z\n")
    expected = str([["b", 2 * rows], ["a", rows - 7]])
    model = ScriptedModel(fenced("df = None; 1 / 0"), fenced(f"answer = {TOTALS}"))
    session = make_interpreter(launcher, model=model, memory_limit="400MB").new_session()
    (table,) = session.upload(path).tables
    assert (table.on_disk, table.rows, table.variable) == (True, 2 * rows + 1, "df")
    assert "stays on disk" in table.notes[0] and session.files() == ["big.csv"]

    answer = session.ask("What is the total of n for each k?")
    assert (str(answer.value), answer.attempts) == (expected, 2)
    assert re.search(r"1,?000,?001 rows", model.prompt(0)) and "-7" in model.prompt(0)
    assert "add a LIMIT" in session.execute("sql('FROM df')").error

    session.close()
    assert printed(session, TOTALS) == expected
    session.execute(CRASH)
    assert printed(session, TOTALS) == expected
    session.delete_file("big.csv")
    assert list(session.work_dir.iterdir()) == []
