import datetime
import io

import openpyxl
import pytest

from helpers import PETS, fenced
from slm_code_interpreter import InvalidInput, NotFound
from slm_code_interpreter.results import FULL_TABLE_MIME, TABLE_MIME

LARGE = "pd.DataFrame({'n': range(2500), 'odd': np.arange(2500) % 2})"


def last_turn(session, output=""):
    return f"{session.history(last=1)[0].id}{output}"


@pytest.mark.parametrize(
    ("code", "columns", "first_row"),
    [
        ("df.groupby('kind')['age'].sum()", ["kind", "age"], ["cat", 5]),
        ("df.groupby(['kind', 'pet'])['age'].max()", ["kind", "pet", "age"], ["cat", "Tom", 5]),
        ("df[df.age > 4]", ["pet", "kind", "age"], ["Tom", "cat", 5]),
        ("df[['age']].set_axis([2022, 2023, 2024])", ["year", "age"], [2022, 3]),
        ("(big := pd.DataFrame({'n': range(2000)})).tail(3)", ["n"], [1997]),
        (
            "sql('SELECT kind, COUNT(*) FROM df GROUP BY 1 ORDER BY 1')",
            ["kind", "count"],
            ["cat", 1],
        ),
    ],
)
def test_a_question_and_own_code_give_the_same_table(session, model, code, columns, first_row):
    session.upload(PETS, name="pets.csv")
    model.script(fenced(f"answer = {code}"))
    table = session.ask("Show it").table
    assert (table["columns"], table["rows"][0]) == (columns, first_row)
    assert session.execute(f"answer = {code}").result.table == table
    assert session.execute(code).outputs[0].data[TABLE_MIME] == table


def test_own_code_has_a_plain_result_and_large_numbers_keep_their_digits(session):
    assert session.execute("np.float64(24867.1)").result.text == "24867.1"
    assert session.execute("answer = ['a, b', 'c']").result.value == ["a, b", "c"]
    assert session.execute("x = 1").result is session.execute("object()").result is None
    totals = "answer = pd.Series({'a': 1369136123.45, 'b': 0.123456789})"
    assert "1369136123.45" in session.execute(totals).result.text
    [styled] = session.execute(
        "pd.DataFrame({'a': [0.25], 'b': [1]}).style.format({'a': '{:.0%}'})"
    ).outputs
    assert styled.data[TABLE_MIME]["rows"] == [["25%", 1]]


def test_a_large_result_is_paged_sorted_and_saved_after_its_sandbox_has_gone(session, model):
    model.script(fenced(f"answer = {LARGE}"))
    answer, name = session.ask("All of it"), last_turn(session)
    assert answer.table["truncated"] and answer.full_table.rows == 2500
    shown = session.execute(f"del answer; {LARGE}.n * 2").outputs[0]
    assert shown.data[FULL_TABLE_MIME]["rows"] == 2500
    session.close()

    assert session.files() == []
    assert session.rows(name, offset=2499).rows == [[2499, 1]]
    assert session.rows(name, limit=2, sort=1, descending=True).rows == [[1, 1], [3, 1]]
    assert session.rows(last_turn(session, ".0"), offset=2499).rows == [[4998]]
    with session.open_table(name) as file:
        assert file.read().decode("utf-8-sig").splitlines()[::2500] == ["n,odd", "2499,1"]
    assert session.summary().turn_count == 2

    session.execute("import shutil; shutil.rmtree('.slm-table-results')")
    with pytest.raises(NotFound, match="run its code again"):
        session.rows(name)


def test_large_results_keep_to_a_tenth_of_the_work_dir(make_interpreter):
    session = make_interpreter("local", max_work_dir_size="1MB").new_session()
    for _ in range(3):  # Of 40 kB each.
        session.execute(f"answer = {LARGE}")
    session.execute("answer = pd.Series(range(50_000))")
    oldest, *kept, too_large = (str(turn.id) for turn in session.history())
    assert [session.rows(name).total for name in kept] == [2500, 2500]
    for name in (oldest, too_large):
        with pytest.raises(NotFound, match="first rows"):
            session.rows(name)


def test_a_small_result_downloads_with_its_types_and_text_stays_text(session):
    session.execute(
        "answer = pd.DataFrame({'day': pd.to_datetime(['2024-03-01', None]),"
        " 'n': pd.array([None, 7], 'Int64'), 'note': ['=1+1', 'é']})"
    )
    with session.open_table(last_turn(session), "xlsx") as file:
        sheet = openpyxl.load_workbook(io.BytesIO(file.read())).active
    assert list(sheet.values)[1:] == [(datetime.datetime(2024, 3, 1), None, "=1+1"), (None, 7, "é")]
    assert sheet["C2"].data_type == "s"
    with session.open_table(last_turn(session)) as file:
        assert file.read().decode() == "\ufeffday,n,note\n2024-03-01,,'=1+1\n,7,é\n"


def test_sorting_puts_gaps_last_and_takes_any_cells(session):
    session.execute("t = pd.DataFrame({'a': ['b', None, 'C', 'a'], 'b': [2, 'x', [1], None]})")
    for descending, order in ((False, ["a", "b", "C", None]), (True, ["C", "b", "a", None])):
        assert [row[0] for row in session.rows("t", sort=0, descending=descending).rows] == order
    assert [row[1] for row in session.rows("t", sort=1).rows] == [2, [1], "x", None]


def test_a_table_on_disk_is_viewed_like_any_other(session):
    session.execute(
        f"{LARGE}.to_parquet('t.parquet'); from slm_sandbox.tables import DiskTable\n"
        "import pathlib; t = DiskTable.open(pathlib.Path('t.parquet').resolve())"
    )
    assert session.rows("t", limit=1, sort=0, descending=True).rows == [[2499, 1]]
    assert session.rows("t", offset=2499).total == session.overview("t").rows == 2500
    with session.open_table("t", sort=0, descending=True) as file:
        assert file.readlines()[1::2499] == [b"2499,1\n", b"0,0\n"]
    with session.open_table("t", "xlsx") as file:
        assert openpyxl.load_workbook(io.BytesIO(file.read())).active.max_row == 2501


def test_what_cannot_be_viewed_is_named(session, scripted):
    session.execute("x = 1; t = pd.DataFrame({'a': range(1_048_576)}); answer = t.head()")
    for name in ("x", "nothing", "0", last_turn(session, ".5")):
        with pytest.raises(NotFound, match=name):
            session.rows(name)
    with scripted.new_session() as other, pytest.raises(NotFound):
        other.rows(last_turn(session))
    for bad, cause in (({"sort": 1}, "only 1 column"), ({"limit": 1001}, "0 to 1000")):
        with pytest.raises(InvalidInput, match=cause):
            session.rows("t", **bad)
    with pytest.raises(InvalidInput, match="use CSV"):
        session.open_table("t", "xlsx")


def test_a_session_is_renamed(session):
    session.upload(PETS, name="pets.csv")
    session.rename(" Vet's list ")
    assert (session.summary().title, session.summary().upload_names) == ("Vet's list", ["pets.csv"])
    session.rename("")
    assert session.summary().title == "pets.csv"
    with pytest.raises(InvalidInput, match="100 characters"):
        session.rename("x" * 101)


def test_a_running_turn_has_many_readers_and_keeps_its_work_when_stopped(session, model):
    model.script(fenced("print('so far'); import time; time.sleep(60)"))
    turn = session.start_ask("Wait")
    for handle in (turn, session.running_turn(turn.id)):
        assert next(e for e in handle.events() if e.type == "output").output.text.startswith("so")
    turn.cancel()
    assert "time.sleep" in turn.result().code and turn.result().stdout.startswith("so far")
    assert session.history()[-1].answer.stdout == turn.result().stdout
    with pytest.raises(NotFound):
        session.running_turn(turn.id + 1)
