"""The handle to a running turn, and the other members that front ends are built on."""

import pytest

from helpers import PETS, fenced
from slm_code_interpreter import InvalidInput, NotFound, Request


def test_a_handle_cancels_its_own_turn_and_no_other(session, scripted):
    slow = session.start_execute("import time; print('begun', flush=True); time.sleep(60)")
    next_one, ended = session.start_execute("print(2)"), []
    next_one.add_done_callback(ended.append)
    events = slow.events(keep_alive=0.01)
    assert next(filter(None, events)).output.text.startswith("begun")
    with pytest.raises(TimeoutError):
        slow.result(timeout=0.01)
    assert not slow.done() and scripted.activity().busy_sessions == 1

    slow.cancel()
    assert list(events)[-1].execution.status == "cancelled"
    assert list(next_one.events())[-1].execution.stdout == "2\n"
    assert [turn.id for turn in session.history(last=1, before=next_one.id)] == [slow.id]
    assert session.summary().turn_count == 2 and ended == [next_one]


def test_files_can_be_written_previewed_and_read_as_they_arrived(session, model):
    session.write_file("notes.csv", b"a\n1\n")
    session.upload(PETS, name="pets.csv")
    session.execute("df = df.tail(2); open('pets.csv', 'w').write('x')")
    assert session.file_sizes() == {"notes.csv": 4, "pets.csv": 1}
    assert session.rows("df", limit=1).rows == [["Tom", "cat", 5]]
    with session.open_file("pets.csv", original=True) as original:
        assert original.read() == PETS
    with pytest.raises(NotFound):
        session.open_file("notes.csv", original=True)
    with pytest.raises(InvalidInput):
        session.write_file("../out", b"")

    model.script(fenced("import os; os._exit(1)"), fenced("answer = len(df)"))
    answer = session.start_ask("How many?").result()
    assert (answer.value, answer.state_lost) == (2, False)


def test_the_model_can_be_used_with_no_session(scripted, model):
    model.script("Hello")
    chunks = scripted.generate(Request([{"role": "user", "content": "Hi"}]))
    assert "".join(chunk.text for chunk in chunks) == "Hello"
    assert scripted.activity().questions == 0
