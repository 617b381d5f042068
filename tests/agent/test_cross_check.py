import threading

import pytest

from helpers import PETS, fenced
from slm_code_interpreter import Capabilities, Chunk, ModelError
from slm_code_interpreter.values import is_same

QUESTION = "How old do they get?"
OLDEST = "SELECT max(age) FROM df"
DIFFERS = fenced("answer = df.age.min()")


def query(text=OLDEST, logprob=-1.8):
    return [Chunk(f"```sql\n{text}\n```", logprob)]


def test_the_result_comes_first_and_then_a_warning_with_the_other_one(pets, tuned):
    tuned.script(query(), DIFFERS)
    events = list(pets.ask_stream(QUESTION))
    assert [event.type for event in events] == ["token", "code", "result", "answer"]
    first, answer = events[-2].result, events[-1].answer
    assert (first.value, first.text, first.table) == (10, "10", answer.table)
    assert (answer.value, answer.attempts, OLDEST in answer.code) == (10, 1, True)
    [warning] = answer.warnings
    assert "the result was 3." in warning
    assert pets.history()[-1].answer.warnings == [warning]


def test_the_second_program_is_written_without_sight_of_the_query(pets, tuned):
    tuned.script(query(), DIFFERS)
    pets.ask(QUESTION)
    first, second = tuned.requests
    assert (second.messages, second.prefill) == (first.messages, "```python\n")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (OLDEST, "answer = float(df.age.max())"),
        ("SELECT pet FROM df ORDER BY age", "answer = sorted(df.pet)"),
        (OLDEST, "answer = df.years.max()"),
        (OLDEST, "df.age.min()"),
        (OLDEST, "answer = sql('SELECT min(age) FROM df')"),
        (OLDEST, "df.to_csv('all.csv')\nanswer = 1"),
    ],
)
def test_a_program_that_agrees_or_tells_nothing_leaves_no_trace(pets, tuned, text, code):
    tuned.script(query(text), fenced(code))
    answer = pets.ask(QUESTION)
    assert (len(tuned.requests), answer.success, answer.warnings) == (2, True, [])
    assert pets.files() == ["pets.csv"]


@pytest.mark.parametrize(
    ("code", "warned"),
    [("df.age.max()", []), ("df.age.min()", ["Worked"]), ("df.years.max()", ["The"])],
)
def test_a_program_that_runs_settles_the_doubt_about_an_unlikely_query(pets, tuned, code, warned):
    tuned.script(query(logprob=-3), fenced(f"answer = {code}"))
    assert [warning.split()[0] for warning in pets.ask(QUESTION).warnings] == warned


def test_a_warning_of_another_check_stands(pets, tuned):
    tuned.script(query("SELECT max(age * 20) FROM df"), fenced("answer = df.age.max() * 20"))
    [warning] = pets.ask(QUESTION, max_retries=1).warnings
    assert "rests on 20" in warning


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        (44.2882, 44.29, True),
        (0.1 + 0.2, 0.3, True),
        (True, "true", True),
        (["a", 2, 10.04], {"A": [10.0, 2.0]}, True),
        ("2024-01-02", "2024-01-02T00:00:00", True),
        (44.2882, 44.27, False),
        (3.4, 3, False),
        (10_000_001, 10_000_002, False),
        (True, 1, False),
        ([1, 1], [1], False),
    ],
)
def test_results_are_compared_apart_from_their_form(first, second, same):
    assert is_same(first, second) == is_same(second, first) == same


def test_what_the_second_program_did_is_undone(pets, tuned):
    tuned.script(query(), fenced("df.drop(0, inplace=True)\nx = df.plot()\nanswer = len(df)"))
    answer = pets.ask(QUESTION)
    assert (len(answer.warnings), answer.changes, answer.images) == (1, [], [])
    assert pets.execute("print(answer, len(df), 'x' in dir())").stdout.split()[-3:] == [
        "10",
        "3",
        "False",
    ]
    assert pets.files() == ["pets.csv"]


@pytest.mark.parametrize(
    "reply",
    [
        query(logprob=-1),
        query(logprob=-9),
        query(logprob=None),
        query("SELECT pet, age FROM df"),
        [Chunk(fenced("answer = df.age.max()"), -1.8)],
    ],
)
def test_only_a_look_up_in_some_doubt_is_checked(pets, tuned, reply):
    tuned.script(reply, DIFFERS)
    assert "result" not in [event.type for event in pets.ask_stream(QUESTION)]
    assert len(tuned.requests) == 1


def test_an_untuned_model_is_not_asked_twice(pets, tuned):
    tuned.capabilities = Capabilities()
    tuned.script(query(), DIFFERS)
    assert (pets.ask(QUESTION).warnings, len(tuned.requests)) == ([], 1)


def test_the_result_outlives_a_fault_of_the_model(pets, tuned):
    def broken():
        yield "```python\n"
        raise ModelError("The worker died.")

    tuned.script(query(), broken())
    assert pets.ask(QUESTION).value == 10


def test_the_result_outlives_the_kernel(session, tuned):
    session.upload(PETS, name="pets.csv")
    tuned.script(query(), fenced("__import__('os')._exit(1)"))
    answer = session.ask(QUESTION)
    assert (answer.value, answer.warnings) == (10, [])
    assert session.execute("print(answer)").stdout.split()[-1] == "10"


def test_a_huge_table_is_not_read_twice(pets, tuned):
    pets.execute("many = pd.DataFrame({'n': range(1_000_001)})")
    tuned.script(query("SELECT max(n) FROM many"), DIFFERS)
    assert (pets.ask("The largest n?").value, len(tuned.requests)) == (1_000_000, 1)


def test_the_result_outlives_a_stop_during_the_check(pets, tuned):
    def slow():
        stopped.wait(60)
        yield DIFFERS

    stopped = threading.Event()
    tuned.script(query(), slow())
    turn = pets.start_ask(QUESTION)
    next(event for event in turn.events() if event.type == "result")
    turn.cancel()
    answer = turn.result()
    stopped.set()
    assert (answer.success, answer.value, answer.warnings) == (True, 10, [])
    assert pets.execute("print(answer)").stdout.split()[-1] == "10"
