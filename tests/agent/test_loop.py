import threading

import pytest

from helpers import PETS, fenced
from slm_code_interpreter import Chunk
from slm_code_interpreter.agent.prompt import estimate_tokens
from slm_code_interpreter.llm.protocol import PromptTooLong

TOTAL = "What is the total age?"
RIGHT = fenced("answer = df['age'].sum()")


@pytest.fixture
def pets(session):
    session.upload(PETS, name="pets.csv")
    return session


def test_a_turn_is_a_stream_that_ends_in_its_answer(pets, model):
    model.script(fenced("answer = df['age'].sum() / 0 + nothing"), RIGHT)
    events = list(pets.ask_stream(TOTAL))
    kinds = [event.type for event in events if event.type != "token"]
    assert kinds == ["code", "output", "output", "retry", "code", "answer"]
    answer = events[-1].answer
    assert (answer.success, answer.value, answer.text, answer.attempts) == (True, 18, "18", 2)
    assert (answer.code, answer.warnings) == ("answer = df['age'].sum()", [])
    assert "'kind': 'dog', 'cat'" in model.prompt(0)
    assert "NameError: name 'nothing' is not defined" in model.prompt(1)


def test_when_all_attempts_fail_the_answer_has_the_last_code_and_error(pets, model):
    model.script(*(fenced(f"answer = df['age'].{name}()") for name in ("one", "two")))
    answer = pets.ask(TOTAL, max_retries=2)
    assert (answer.success, answer.value, answer.attempts) == (False, None, 2)
    assert answer.code == "answer = df['age'].two()"
    assert "no attribute 'two'" in answer.error and "no attribute 'two'" in answer.stderr


def test_later_turns_see_earlier_ones_their_variables_and_new_columns(pets, model):
    model.script(fenced("df['months'] = df['age'] * 12\nlimit = 4"))
    assert pets.ask("Add a column months, and set limit to 4.").success
    model.script(fenced("answer = df['months'].sum() + limit"))
    assert pets.ask("And the total months, plus limit?").value == 220
    for fact in ("Add a column months", "'months': int, 36 to 120", "limit (4)"):
        assert fact in model.prompt()


def test_a_failed_attempt_changes_nothing_and_the_accepted_one_acts_once(pets, model):
    pets.execute("seen = [1]; same = seen; open('pets.csv', 'a').write('Kit,cat,1')")
    before = pets.read_file("pets.csv")
    change = "df.loc[:, 'age'] += 1; seen.append(2)\n"
    harm = "extra = 1; df.to_csv('pets.csv'); df.plot(); plt.show(); 1 / 0"
    model.script(fenced(change + harm), fenced(change + "answer = df['age'].sum()"))
    assert pets.ask(TOTAL).value == 21
    assert pets.execute("print(same, 'extra' in dir())").stdout == "[1, 2] False\n"
    assert (pets.read_file("pets.csv"), pets.files()) == (before, ["pets.csv"])


@pytest.mark.parametrize(
    "narrow", ["df = df[df['kind'] == 'cat']", "df.query(\"kind == 'cat'\", inplace=True)"]
)
def test_a_question_that_only_looks_leaves_the_table_whole(pets, model, narrow):
    model.script(fenced(f"{narrow}\nanswer = len(df)"))
    assert pets.ask("How many rows does the table have for cats?").value == 1
    assert pets.execute("print(len(df))").stdout == "3\n"


def test_an_attempt_that_kills_the_kernel_costs_no_variable(pets, model):
    pets.execute("mine = 100")
    model.script(fenced("import os; os._exit(df['age'].sum())"), fenced("df['age'].sum() + mine"))
    answer = pets.ask(TOTAL)
    assert (answer.value, answer.warnings) == (118, [])


@pytest.mark.parametrize(
    "code",
    [
        "answer = 18",
        "print(df)\nanswer = 18",
        "df = pd.DataFrame({'age': [9, 9]})\nanswer = df['age'].sum()",
        "ages = [3, 5, 10]\nprint(sum(ages))",
    ],
)
def test_made_up_data_is_never_an_answer(pets, model, code):
    model.script(fenced(code))
    answer = pets.ask(TOTAL)
    assert (answer.success, answer.value) == (False, None)


def test_a_task_that_is_not_about_the_table_need_not_use_it(pets, model):
    model.script(fenced("answer = sum(n * n for n in range(1, 11))"))
    answer = pets.ask("What is the sum of the squares from 1 to 10?")
    assert (answer.value, answer.warnings) == (385, [])


def test_with_no_file_made_up_rows_get_a_warning(session, model):
    model.script(fenced("t = pd.DataFrame({'cost': [31, 47, 59]})\nanswer = t['cost'].sum()"))
    assert "made up" in session.ask("Given a column cost, find its total.").warnings[0]


def test_a_draft_with_no_fault_but_its_unlikeliness_does_not_end_the_turn(session, model):
    right = fenced("answer = sum(n * n for n in range(1, 11))")
    model.script(
        fenced("answer = 385"), [Chunk(right, logprob=-50)], right.replace("n * n", "n**2")
    )
    answer = session.ask("What is the sum of the squares from 1 to 10?")
    assert (answer.value, answer.attempts, answer.warnings) == (385, 3, [])


@pytest.mark.parametrize(
    "reply",
    [
        [Chunk("```python\nopen('ran', 'w').write(df.pet[0])\n"), Chunk(truncated=True)],
        "```python\n" + "open('ran', 'w').write(df.pet[0])\n" * 1000,
    ],
    ids=["out of tokens", "repeating"],
)
def test_a_fragment_never_runs(pets, model, reply):
    model.script(reply, RIGHT)
    assert pets.ask(TOTAL).value == 18
    assert pets.files() == ["pets.csv"]


def test_failed_code_is_not_run_again_and_the_next_try_differs(pets, model):
    model.script(fenced("open('runs', 'a').write('x'); df['age'].sum().nothing"))
    assert not pets.ask(TOTAL).success
    assert pets.read_file("runs") == b"x"
    assert len({model.prompt(index) for index in range(3)}) == 3


def test_a_doubtful_answer_says_why(pets, model):
    model.script(fenced("answer = df.loc[df['kind'] == 'dog', 'age'].sum()"))
    answer = pets.ask(TOTAL)
    assert answer.value == 13
    assert answer.warnings == ["The question does not ask for df['kind'] == 'dog'."]


def test_the_runner_up_token_is_tried_before_a_new_prompt(pets, model):
    start = "```python\nanswer = df['age']."
    first = [Chunk(start), Chunk("min", -0.5, {"max": -1.0}), Chunk("()\n")]
    model.script(first, f"{start}max()\n")
    answer = pets.ask("What is the highest age?")
    assert (answer.value, answer.attempts, model.requests[1].prefill) == (10, 1, f"{start}max")


def test_a_chart_and_a_file_come_back(pets, model):
    model.script(fenced("df.plot.bar(x='pet', y='age'); df.to_csv('out.csv')"))
    answer = pets.ask("Draw a bar chart of age by pet.")
    assert (answer.value, answer.images, answer.files) == (None, ["chart-1.png"], ["out.csv"])
    assert "<img" in answer._repr_html_()


def test_other_files_are_announced_by_name_and_type(session, model):
    session.upload(b"Dear reader, this is prose.", name="letter.txt")
    model.script(fenced("answer = len(open('letter.txt').read().split())"))
    assert session.ask("How many words are in the file?").value == 5
    assert "letter.txt (text/plain)" in model.prompt()


def test_the_prompt_fits_with_300_columns_and_at_the_50th_turn(session, model):
    names = [f"a rather long column name {number}" for number in range(300)]
    rows = [",".join(names), *(",".join([f"{word} words " * 40] * 300) for word in "xy")]
    session.upload(PETS, name="table.csv")
    model.script(fenced("answer = len(df)  # " + "and so on " * 30))
    for _ in range(49):
        session.ask("How many rows are there?", max_retries=1)
    session.upload("\n".join(rows).encode(), name="table.csv")
    session.ask("And the first of a rather long column name 299?", max_retries=1)
    assert estimate_tokens(model.prompt()) <= 2048 - model.requests[-1].max_tokens
    assert "'a rather long column name 299'" in model.prompt()


def test_a_prompt_that_the_model_finds_too_long_is_made_shorter(pets, model):
    def refuse():
        raise PromptTooLong("Too long.")
        yield

    model.script(refuse(), RIGHT)
    assert pets.ask(TOTAL).attempts == 1


def test_a_turn_can_be_cancelled_while_the_model_writes(pets, model):
    def stall():
        threading.Thread(target=pets.cancel).start()
        while True:
            yield Chunk()

    model.script(stall())
    assert pets.ask(TOTAL).error == "The turn was cancelled."
    model.script(RIGHT)
    assert pets.ask(TOTAL).value == 18


def test_a_table_pasted_into_the_question_is_read_like_an_upload(session, model):
    model.script(RIGHT)
    assert session.ask(f"{TOTAL}\n\n{PETS.decode()}").value == 18
    assert session.files() == ["pasted.csv"] and "Fido,dog" not in model.prompt()


def test_a_rambling_reply_ends_at_its_answer(pets, model):
    model.script("```python\nages = df['age']\nanswer = ages.sum()\nraise ValueError\n")
    assert pets.ask(TOTAL).value == 18
