import pytest

from helpers import fenced
from slm_code_interpreter import Capabilities, Chunk, ModelError

QUESTION = "Ida has 3 boxes of 12 eggs, and breaks 6. How many are left?"
SLIP = "eggs = 3 * 12\nanswer = eggs + 6"
RIGHT = "left = 3 * 12 - 6\nanswer = left"
WORKING = "Let us see. She has 3 * 12 = 36 eggs, and 36 - 6 = 30 are left."


def code(text, logprob=-5):
    return [Chunk(fenced(text), logprob)]


def test_a_sum_that_its_working_confirms_has_no_warning(session, tuned):
    tuned.script(code(RIGHT), WORKING)
    answer = session.ask(QUESTION)
    assert (answer.value, answer.code, answer.warnings) == (30, RIGHT, [])
    first, second = tuned.requests
    assert second.messages == first.messages


@pytest.mark.parametrize("replies", [[WORKING, fenced(RIGHT)], [f"{WORKING}\n{fenced(RIGHT)}"]])
def test_the_code_of_a_working_that_differs_replaces_the_first(session, tuned, replies):
    tuned.script(code(SLIP), *replies)
    answer = session.ask(QUESTION)
    assert (answer.value, answer.code, answer.attempts) == (30, f"# {WORKING}\n{RIGHT}", 1)
    [warning] = answer.warnings
    assert "the result was 42." in warning
    assert session.execute("print(answer, 'eggs' in dir())").stdout == "30 False\n"


def test_the_code_is_written_with_the_working_in_sight(session, tuned):
    tuned.script(code(SLIP), WORKING, fenced(RIGHT))
    session.ask(QUESTION)
    assert tuned.requests[-1].prefill == f"{WORKING}\n```python\n"


def test_a_slip_in_the_arithmetic_of_a_working_does_not_count(session, tuned):
    tuned.script(code(RIGHT), "She has 3 * 12 - 6 = 32.", fenced("answer = 12 * 3 - 6"))
    answer = session.ask(QUESTION)
    assert (answer.value, answer.warnings) == (30, [])


@pytest.mark.parametrize(
    "second", ["answer = boxes * 12", "left = 30", "open('a.txt', 'w')\nanswer = 36 - 6"]
)
def test_the_first_result_stands_in_doubt_if_the_other_code_is_no_use(session, tuned, second):
    tuned.script(code(SLIP), WORKING, fenced(second))
    answer = session.ask(QUESTION)
    assert (answer.success, answer.value, answer.code) == (True, 42, SLIP)
    [warning] = answer.warnings
    assert warning.startswith("The model was unsure")
    assert (session.execute("print(answer)").stdout, session.files()) == ("42\n", [])


def test_the_result_outlives_a_fault_of_the_model(session, tuned):
    def broken():
        yield "First,"
        raise ModelError("The worker died.")

    tuned.script(code(RIGHT), broken())
    assert session.ask(QUESTION).value == 30


def test_a_number_too_large_for_a_float_is_compared(session, tuned):
    tuned.script(code("answer = 3 ** 700"), "It has 334 digits.", fenced("answer = 27 * 3 ** 697"))
    answer = session.ask("What is 3 to the power of 700?")
    assert (answer.value, answer.warnings) == (3**700, [])


@pytest.mark.parametrize(
    "reply",
    [
        code(SLIP, logprob=-1),
        code("answer = 'eggs'.upper()"),
        code("def twice(n):\n    return 2 * n\nanswer = twice(21)"),
        code("import random\nanswer = random.randrange(12)"),
    ],
)
def test_only_an_unlikely_sum_is_worked_out_again(session, tuned, reply):
    tuned.script(reply, WORKING)
    assert (session.ask(QUESTION).success, len(tuned.requests)) == (True, 1)


def test_a_sum_over_data_is_not_worked_out_again(pets, tuned):
    tuned.script(code("answer = len(df) * 12"), WORKING)
    assert (pets.ask(QUESTION).value, len(tuned.requests)) == (36, 1)


def test_an_untuned_model_is_not_asked_for_a_working(session, tuned):
    tuned.capabilities = Capabilities()
    tuned.script(code(SLIP), WORKING)
    assert (session.ask(QUESTION).value, len(tuned.requests)) == (42, 1)
