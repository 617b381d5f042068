import io
import random
import tracemalloc

import pandas as pd
import pytest

from helpers import PETS, loopback_server
from slm_code_interpreter import InvalidInput, NotFound, UploadError


def workbook(**sheets):
    file = io.BytesIO()
    with pd.ExcelWriter(file) as writer:
        for name, rows in sheets.items():
            pd.DataFrame({"n": range(rows), "m": 1}).to_excel(writer, sheet_name=name, index=False)
    return file.getvalue()


def test_every_kind_of_source(session, tmp_path):
    path = tmp_path / "pets.csv"
    path.write_bytes(PETS)
    with loopback_server(lambda handler: handler.reply(PETS)) as url, path.open("rb") as file:
        for source in (path, str(path), file, f"{url}/data/pets.csv?x=1"):
            upload = session.upload(source)
            assert (upload.name, upload.tables[0].variable) == ("pets.csv", "df")
    for source in (PETS, io.StringIO(PETS.decode()), pd.read_csv(path)):
        table = session.upload(source, name="pets.csv").tables[0]
        assert (table.rows, table.columns) == (3, ["pet", "kind", "age"])
    assert session.files() == ["pets.csv"]


def test_a_dataframe_keeps_its_types_and_its_labels(session):
    session.upload(pd.DataFrame({"zip": ["007"], "n": [1.5]}, index=pd.Index(["a"], name="key")))
    assert session.execute("print(df.values.tolist())").stdout == "[['a', '007', 1.5]]\n"


def test_names_are_kept_in_any_script_and_tables_are_named_after_them(session):
    names = ["销售.csv", "ventes – été 2025.csv", "2024.csv", "list.csv", "pd.csv"]
    assert [session.upload(PETS, name=name).name for name in names] == names
    assert session.files() == sorted(names)
    variables = [upload.tables[0].variable for upload in session.uploads()]
    assert variables == ["销售", "ventes_été_2025", "table_2024", "list_table", "pd_table"]
    check = f"print(df is 销售, [len(t) for t in ({', '.join(variables)})])"
    assert session.execute(check).stdout == "True [3, 3, 3, 3, 3]\n"
    session.execute("import os; os._exit(1)")
    assert session.execute(check).stdout == "True [3, 3, 3, 3, 3]\n"


def test_sheets_name_their_tables(session):
    upload = session.upload(workbook(Costs=2, Sheet2=3), name="book.xlsx")
    assert [(t.variable, t.rows) for t in upload.tables] == [("costs", 2), ("book_sheet2", 3)]
    upload = session.upload(workbook(Costs=2, Sheet2=3), name="book.xlsx", read={"sheet": "Sheet2"})
    assert [(t.variable, t.rows) for t in upload.tables] == [("df", 3)]
    assert session.execute("costs").status == "error"


def test_bad_names_sources_and_options_are_refused(session, tmp_path):
    for name in ("../up.csv", "/etc/x", "a\\b", "..", "", "a\0b", "a\nb", "x" * 300, None):
        with pytest.raises(InvalidInput):
            session.upload(PETS, name=name)
    with pytest.raises(NotFound, match="no file at"):
        session.upload(tmp_path / "absent.csv")
    with pytest.raises(InvalidInput, match="is a folder"):
        session.upload(tmp_path)
    with pytest.raises(InvalidInput, match="no read option named seperator"):
        session.upload(PETS, name="a.csv", read={"seperator": ";"})
    with (
        loopback_server(lambda h: h.reply(b"", 404)) as url,
        pytest.raises(UploadError, match="404"),
    ):
        session.upload(f"{url}/a.csv")
    assert session.files() == session.uploads() == []


def test_uploading_again_replaces_but_a_bad_file_replaces_nothing(session):
    session.upload(workbook(A=1), name="t.xlsx")
    good = workbook(B=4)
    session.upload(good, name="t.xlsx")
    with pytest.raises(UploadError, match=r"earlier t\.xlsx is kept"):
        session.upload(good[:300], name="t.xlsx")
    assert session.read_file("t.xlsx") == good
    assert session.execute("print(len(df))").stdout == "4\n"


def test_an_empty_file_names_its_cause_and_the_session_goes_on(session):
    with pytest.raises(UploadError, match="empty"):
        session.upload(b"", name="nothing.csv")
    assert session.upload(PETS, name="pets.csv").tables[0].variable == "df"


def test_an_original_can_be_restored(session):
    session.upload(PETS, name="pets.csv")
    for damage in ("open('pets.csv', 'w').write('oops')", "import os; os.remove('pets.csv')"):
        assert session.execute(f"df = None; {damage}").status == "ok"
        session.restore("pets.csv")
        assert session.read_file("pets.csv") == PETS
        assert session.execute("print(len(df))").stdout == "3\n"
    with pytest.raises(NotFound):
        session.restore("other.csv")


def test_an_override_holds_when_the_table_is_loaded_again(session):
    dates = b"when,n\n03/04/2026,1\n05/06/2026,2\n"
    assert "when" in session.upload(dates, name="d.csv").notes[0]
    for day_first, month in ((True, "4\n"), (False, "3\n")):
        session.upload(dates, name="d.csv", read={"day_first": day_first})
        session.execute("import os; os._exit(1)")
        assert session.execute("print(df['when'][0].month)").stdout == month


def test_past_the_size_limit_a_source_is_refused_without_reading_it_all(make_interpreter):
    class Endless:
        def read(self, size):
            return bytes(size)

    session = make_interpreter(max_upload_size="2MB").new_session()
    with loopback_server(lambda h: h.reply(b"", Content_Length=10**12)) as url:
        for source in (Endless(), bytes(3_000_000), f"{url}/big"):
            with pytest.raises(UploadError, match="2 MB: see the max_upload_size setting"):
                session.upload(source, name="big.csv")
    assert session.files() == list((session.work_dir.parent / "originals").iterdir()) == []


def test_a_file_too_large_for_memory_stays_and_costs_no_variable(make_session, tmp_path):
    path = tmp_path / "big.jsonl"
    path.write_bytes(b"[1,2,3]\n" * 12_000_000)
    session = make_session(memory_limit="350MB")
    session.execute("mine = 7")
    tracemalloc.start()
    try:
        with pytest.raises(UploadError, match="memory_limit"):
            session.upload(path)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
    run = session.execute("import os; print(mine, os.path.getsize('big.jsonl'))")
    assert run.stdout == f"7 {path.stat().st_size}\n"


def test_a_removed_upload_leaves_nothing_and_df_moves_on(session):
    session.upload(PETS, name="pets.csv")
    session.upload(b"n\n1\n", name="more.csv")
    session.delete_file("pets.csv")
    assert session.files() == [upload.name for upload in session.uploads()] == ["more.csv"]
    assert [path.name for path in (session.work_dir.parent / "originals").iterdir()] == ["more.csv"]
    assert session.execute("print('pets' in dir(), df is more)").stdout == "False True\n"
    with pytest.raises(NotFound):
        session.delete_file("pets.csv")


def test_a_file_that_overfills_the_work_dir_is_refused(make_interpreter):
    session = make_interpreter(max_work_dir_size="2MB").new_session()
    for source in (bytes(3_000_000), io.BytesIO(bytes(3_000_000))):
        with pytest.raises(UploadError, match="max_work_dir_size"):
            session.upload(source, name="big.bin")
    assert list(session.work_dir.iterdir()) == session.uploads() == []


def test_both_copies_of_a_file_of_many_chunks_are_whole(session):
    content = random.Random(0).randbytes(5_500_000)
    assert session.upload(content, name="noise.bin").size == len(content)
    assert session.read_file("noise.bin") == content
    session.execute("open('noise.bin', 'w')")
    session.restore("noise.bin")
    assert session.read_file("noise.bin") == content
