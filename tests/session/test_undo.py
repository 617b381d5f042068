import io

import nbformat
import openpyxl
import pytest
from nbclient import NotebookClient

from helpers import PETS, fenced
from slm_code_interpreter import InvalidInput, UploadError

DATES = b"day,n\n01/02/2024,1\n03/04/2024,2\n"
PLOT = "pd.Series([1, 2]).plot()"


def printed(session, expression):
    return session.execute(f"print({expression})").stdout.strip()


def replayed(session):
    """What the exported notebook prints, and what the session did."""
    notebook = nbformat.reads(session.notebook(), 4)

    def prints():
        cells = [cell for cell in notebook.cells if cell.source.startswith("print(")]
        return ["".join(output.text for output in cell.outputs) for cell in cells]

    expected = prints()
    NotebookClient(notebook, resources={"metadata": {"path": session.work_dir}}).execute()
    return prints(), expected


def test_changes_are_taken_back_one_by_one_also_after_a_restart(session, model):
    session.upload(PETS, name="pets.csv")
    with pytest.raises(InvalidInput, match="nothing to undo"):
        session.undo()
    model.script(
        fenced("df = df[df.age > 3]"),
        "Done.",
        fenced("old = df[df.age > 9]; answer = 1 * len(old)"),
    )
    session.ask("Drop the young")
    session.execute("df.loc[1, 'age'] = 50; note = 'kept'")
    session.ask("How many are old?")
    session.execute("old = df.head(1)")
    session.close()
    assert session.undo().stdout == "Changed df: changed 1 value of age.\n"
    assert printed(session, "df.age.tolist(), note") == "[5, 10] kept"
    assert session.undoable_turn() == session.history()[0].id
    assert session.undo().stdout == "Changed df: 2 rows to 3.\n"
    session.execute("import os; os._exit(1)")
    assert printed(session, "len(df)") == "3" and session.undoable_turn() is None
    session.ask("How many are old?")
    assert "# Undo: Drop the young" in model.prompt()


def test_the_variables_the_card_and_the_notebook_agree(session):
    session.upload(PETS, name="pets.csv")
    session.execute("df = df[df.age > 3]")
    session.upload(DATES, name="days.csv")
    assert printed(session, "len(pets), pets is df") == "2 True"
    assert session.uploads()[0].tables[0].rows == 2
    assert printed(session, "days.day.dt.month.tolist()") in ("[1, 3]", "[2, 4]")
    for day_first, months in ((True, "[2, 4]"), (False, "[1, 3]")):
        session.restore("days.csv", read={"day_first": day_first})
        assert printed(session, "days.day.dt.month.tolist()") == months
    session.undo()
    assert printed(session, "len(pets), pets is df") == "3 True"
    assert session.uploads()[0].tables[0].rows == 3
    found, expected = replayed(session)
    assert found == expected and len(found) == 5


def test_a_newer_copy_is_read_as_the_old_one_was(session):
    session.upload(DATES, name="days.csv", read={"day_first": True})
    upload = session.upload(DATES + b"05/06/2024,3\n", name="days.csv")
    assert printed(session, "df.day.dt.month.tolist()") == "[2, 4, 6]"
    assert "day first True" in upload.notes[-1]


def test_a_file_too_large_to_load_leaves_the_good_one(make_interpreter):
    session = make_interpreter(memory_limit="300MB").new_session()
    session.upload(b'[{"a": 1}, {"a": 2}]', name="t.json")
    session.execute("df = df.head(1)")
    with pytest.raises(UploadError, match=r"too large.*earlier t\.json is kept"):
        session.upload(b"[" + b'{"a": [1]},' * 3_000_000 + b"{}]", name="t.json")
    assert printed(session, "len(df)") == "1" and session.restore("t.json").tables[0].rows == 2


def test_a_deleted_charts_name_is_not_used_again(session):
    session.delete_file(session.execute(PLOT).images[0])
    assert session.execute(PLOT).images == ["chart-2.png"]


def test_text_stays_text_in_saved_spreadsheets(session):
    run = session.execute(
        "t = pd.DataFrame({'=h': ['=1+1', '@SUM(A1)', '+49 30 12', '-', None], 'n': -1})\n"
        "t.to_csv('t.csv', index=False); t.to_excel('t.xlsx', index=False)\n"
        "t.groupby('=h').n.sum().head(4).tail(2).to_csv('keys.csv'); print(t.iloc[0, 0])"
    )
    assert run.stdout == "=1+1\n"
    lines = ["'=h,n", "'=1+1,-1", "'@SUM(A1),-1", "+49 30 12,-1", "-,-1", ",-1"]
    assert session.read_file("t.csv").decode().splitlines() == lines
    assert session.read_file("keys.csv").decode().splitlines()[1:] == lines[1:3]
    sheet = openpyxl.load_workbook(io.BytesIO(session.read_file("t.xlsx"))).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][:2]] == [("=h", "s"), ("=1+1", "s")]
