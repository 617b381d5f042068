import threading

import pytest

from helpers import PETS, ScriptedModel, fenced
from slm_code_interpreter import Capabilities, Chunk, InvalidInput
from slm_code_interpreter.llm.protocol import PromptTooLong

TOTAL = "What is the total age?"
RIGHT = fenced("answer = df['age'].sum()")


def query(text):
    return f"```sql\n{text}\n```"


def test_a_turn_is_a_stream_that_ends_in_its_answer(pets, model):
    model.script(fenced("answer = df['age'].sum() + nothing"), RIGHT)
    events = list(pets.ask_stream(TOTAL))
    kinds = [event.type for event in events if event.type != "token"]
    assert kinds == ["code", "output", "retry", "code", "answer"]
    answer = events[-1].answer
    assert (answer.success, answer.value, answer.text, answer.attempts) == (True, 18, "18", 2)
    assert (answer.code, answer.warnings) == ("answer = df['age'].sum()", [])
    assert "NameError: name 'nothing' is not defined" in model.prompt(1)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("SELECT sum(age) FROM df", 18),
        ("SELECT max(age) > 9 FROM df", True),
        ("SELECT pet FROM df WHERE kind = 'dog' ORDER BY age", ["Rex", "Fido"]),
        ('SELECT kind, age FROM df WHERE age = 5 ORDER BY "age"', None),
    ],
)
def test_a_look_up_costs_one_generation(pets, model, text, value):
    model.script(query(text))
    answer = pets.ask("Look it up.")
    assert answer.value == (value or answer.table) and type(answer.value) is type(value or {})
    assert (len(model.requests), answer.explanation, answer.warnings) == (1, "", [])
    assert answer.code == f'answer = sql("""\n{text}\n""")'


def test_the_model_reads_an_output_and_explains_it(pets, model):
    model.script(fenced("df.groupby('kind')['age'].mean()"), "Dogs are older, at 6.5 years.")
    events = list(pets.ask_stream("Who is older?"))
    answer = events[-1].answer
    assert [event.type for event in events][-3:] == ["output", "token", "answer"]
    assert (answer.value, answer.warnings) == ({"cat": 5, "dog": 6.5}, [])
    assert answer.table["columns"] == ["kind", "age"]
    assert answer.explanation == "Dogs are older, at 6.5 years."
    assert "dog  6.5" in model.prompt()


def test_a_later_step_builds_on_an_earlier_one(pets, model):
    model.script(fenced("ages = df['age']\nprint(ages.dtype)"), fenced("answer = ages.max()"))
    answer = pets.ask("Oldest?")
    assert (answer.value, answer.attempts) == (10, 1)
    assert answer.code == "ages = df['age']\nprint(ages.dtype)\n\nanswer = ages.max()"


def test_steps_are_bounded(pets, model):
    model.script(*(fenced(f"print(len(df) + {n})") for n in range(20)))
    answer = pets.ask("Go on for ever.")
    assert (len(model.requests), answer.value) == (6, 8)
    assert "had not finished" in answer.warnings[0]


def test_a_model_that_always_gives_the_same_code_gets_one_run(pets, model):
    model.script(fenced("df['age'] += 1\nprint(df['age'].sum())"))
    answer = pets.ask("Add a year, and give the total.")
    assert (answer.success, answer.value, answer.attempts, answer.warnings) == (True, 21, 1, [])


def test_words_alone(pets, model):
    model.script("Gern geschehen!")
    answer = pets.ask("Danke")
    assert (answer.success, answer.value, answer.code) == (True, None, "")
    assert answer.text == answer.explanation == "Gern geschehen!"


def test_the_model_may_decline_once_it_has_seen_that_a_column_is_missing(pets, model):
    model.script(query("SELECT sum(cost) FROM df"), "There is no cost column.")
    answer = pets.ask("What did they cost?")
    assert (answer.value, answer.text) == (None, "There is no cost column.")
    assert "No table has a column cost" in model.prompt()


def test_a_value_taken_for_a_label_is_not_called_missing(pets, model):
    model.script(fenced("answer = df.loc['Fido', 'age']"), RIGHT)
    pets.ask("How old is Fido?")
    assert "Fido is not a name, but a value in the column pet." in model.prompt()
    assert model.requests[1].prefill == "```"


def test_an_empty_result_is_pointed_out(pets, model):
    model.script(query("SELECT pet FROM df WHERE age > 99"), "None is that old.")
    answer = pets.ask("Which are over 99?")
    assert (answer.value, answer.text) == (None, "None is that old.")
    assert "No rows matched" in model.prompt()


@pytest.mark.parametrize(
    ("slip", "advice"),
    [
        ("SELECT COUNT(*) FROM df GROUP BY kind", "no labels"),
        ("SELECT kind, SUM(age - NULL) AS net FROM df GROUP BY kind", "Every net is NULL"),
    ],
)
def test_a_table_that_tells_nothing_is_pointed_out(pets, model, slip, advice):
    model.script(query(slip), query("SELECT kind, COUNT(*) FROM df GROUP BY kind"))
    assert dict(pets.ask("For each kind?").table["rows"]) == {"cat": 1, "dog": 2}
    assert advice in model.prompt()


@pytest.mark.parametrize(
    "text",
    [
        "SELECT COUNT(*) FROM df GROUP BY kind ORDER BY kind",
        "SELECT kind FROM df WHERE age > (SELECT MIN(age) FROM df) GROUP BY kind",
    ],
)
def test_a_list_that_is_ordered_or_of_labels_stands(pets, model, text):
    model.script(query(text))
    assert (len(pets.ask("Which?").value), len(model.requests)) == (2, 1)


def test_a_value_in_another_spelling_is_pointed_out(pets, model):
    model.script(*(query(f"SELECT count(*) FROM df WHERE kind = '{k}'") for k in ("Dogs", "dog")))
    answer = pets.ask("How many?")
    assert (answer.value, answer.attempts, answer.warnings) == (2, 2, [])
    assert "No cell is 'Dogs', but kind has 'dog'" in model.prompt()


@pytest.mark.parametrize(
    ("slip", "mended"),
    [
        (fenced("answer = df['Ages'].sum()"), "df['age']"),
        (query("SELECT sum(ages) FROM dfs"), "sum(age) FROM df"),
        (query("SELECT sum(age) WHERE age > 0"), "sum(age) FROM df WHERE"),
        (fenced("answer = math.fsum(df['age'])"), "import math"),
    ],
)
def test_a_near_miss_is_mended_openly_and_without_the_model(pets, model, slip, mended):
    model.script(slip)
    answer = pets.ask(TOTAL)
    assert (answer.value, len(model.requests)) == (18, 1)
    assert mended in answer.code and pets.history()[-1].retries


def test_a_figure_that_was_only_stated_is_asked_for_in_code(pets, model):
    model.script("It is 19.", RIGHT)
    assert pets.ask(TOTAL).value == 18
    assert model.requests[1].prefill == "```"


def test_a_figure_from_nowhere_is_named_in_a_warning(pets, model):
    model.script(fenced("print(df['age'].sum())"), "It is 18, or 72% more than usual.")
    assert pets.ask(TOTAL).warnings == ["These figures come from no run or file: 72."]


def test_a_figure_in_the_name_of_a_column_may_be_said(session, model):
    session.execute("df = pd.DataFrame({'flex_wk87': [1, 2]})")
    model.script("It has the flexion in week 87.")
    answer = session.ask("What is in it?")
    assert (answer.text, answer.warnings) == ("It has the flexion in week 87.", [])


def test_a_guess_after_failed_code_is_not_given(pets, model):
    model.script(fenced("answer = df['weight'].sum()"), "It is about 72.")
    answer = pets.ask(TOTAL, max_retries=2)
    assert (answer.success, answer.value) == (False, None) and "guess" in answer.warnings[0]
    assert "72" not in answer.text + answer.explanation + answer.error


def test_a_stated_threshold_is_not_a_made_up_figure(pets, model):
    model.script(query("-- Assuming old means over 7\nSELECT pet FROM df WHERE age > 7"))
    answer = pets.ask("Who is old?")
    assert (answer.value, answer.assumptions) == ("Fido", "Assuming old means over 7.")
    assert (answer.warnings, answer.attempts) == ([], 1)


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ("answer = df.pet.str.split('e', 1, expand=True)[0].tolist()", ["R", "Tom", "Fido"]),
        ("answer = df.age.where(df.age != 5).fillna(method='ffill').sum()", 16),
        ("answer = df[['age']].applymap(str).iloc[0, 0]", "3"),
        ("answer = len(df[df['kind'] == 'dog' & df.age >= 4])", 1),
        ("answer = df.loc[df['age'] < 4 | df['pet'] == 'Tom', 'age'].sum()", 8),
        ("answer = df.corr().iloc[0, 0]", 1),
        ("answer = pd.read_sql_query('SELECT max(age), min(age) FROM df', conn).iloc[0, 1]", 3),
        ("answer = len(df.set_index(pd.to_datetime(df.age)).age.resample('M').sum())", 1),
        ("answer = sql('SELECT x.pet FROM df d ORDER BY x.age LIMIT 1')", "Rex"),
    ],
)
def test_a_habit_that_fails_here_is_mended_with_no_model(pets, model, code, value):
    model.script(fenced(code))
    assert (pets.ask("Go on").value, len(model.requests)) == (value, 1)
    assert pets.history()[-1].retries[0].code == code


@pytest.mark.parametrize(
    ("wanted", "first", "second", "value"),
    [
        ("yes or no", "SELECT 1 FROM df WHERE age > 99", "SELECT max(age) > 99 FROM df", False),
        ("one pet", "SELECT pet, age FROM df LIMIT 1", "SELECT pet FROM df LIMIT 1", "Rex"),
    ],
)
def test_a_result_is_held_to_what_the_model_wanted(pets, model, wanted, first, second, value):
    model.script(*(query(f"-- Wanted: {wanted}\n{select}") for select in (first, second)))
    answer = pets.ask("Well?")
    assert (answer.value, answer.warnings, answer.attempts) == (value, [], 2)


@pytest.mark.parametrize(
    ("column", "function", "doubt"),
    [(-0.5, -0.5, None), (-3, -1, "about the column 'age'"), (-1, -3, "how to work this out")],
)
def test_an_unlikely_query_is_answered_with_a_warning(pets, model, column, function, doubt):
    pieces = {"```sql\nSELECT": 0, " max": function, "(": 0, "age": column, ") FROM df\n```": 0}
    model.script([Chunk(text, logprob) for text, logprob in pieces.items()])
    answer = pets.ask("How old do they get?")
    assert answer.value == 10
    assert [doubt in warning for warning in answer.warnings] == [True] * bool(doubt)


def test_the_wording_of_a_comment_raises_no_doubt(pets, model):
    pieces = {"```python\n#": 0, " The oldest": -9, "\nanswer = df.age.max()\n```": -0.5}
    model.script([Chunk(text, logprob) for text, logprob in pieces.items()])
    assert pets.ask("How old do they get?").warnings == []


@pytest.mark.parametrize(("instructions", "warnings"), [(None, 0), ("Be an analyst.", 1)])
def test_a_tuned_model_is_doubted_sooner(pets, model, monkeypatch, instructions, warnings):
    capabilities = Capabilities(instructions=instructions)
    monkeypatch.setattr(model, "capabilities", capabilities, raising=False)
    model.script([Chunk("```sql\nSELECT max(age) FROM df\n```", -2.5)], "No code.")
    assert len(pets.ask("How old do they get?").warnings) == warnings


def test_an_assumption_is_stated(pets, model):
    model.script(query("-- Assuming that young means the lowest age\nSELECT min(age) FROM df"))
    answer = pets.ask("How young?")
    assert (answer.value, answer.explanation) == (3, "Assuming that young means the lowest age.")


def test_a_factor_that_nobody_gave_is_queried(pets, model):
    model.script(query("SELECT sum(age * 20) FROM df"))
    assert pets.ask("What do they cost, at 20 a year?").warnings == []
    model.script(query("SELECT sum(age * 35) FROM df"))
    assert pets.ask("And the insurance?").warnings == [
        "The result rests on 35, which the model assumed."
    ]


def test_a_change_is_kept_and_reported(pets, model):
    model.script(fenced("df = df[df['kind'] == 'dog']"), "I removed the cat.")
    answer = pets.ask("Get rid of the cats.")
    assert (answer.text, answer.changes) == ("Changed df: 3 rows to 2.", ["df: 3 rows to 2."])
    assert pets.execute("print(len(df))").stdout == "2\n"


@pytest.mark.parametrize(
    "narrow", ["df = df[df['kind'] == 'cat']", "df.query(\"kind == 'cat'\", inplace=True)"]
)
def test_a_question_that_only_looks_leaves_the_table_whole(pets, model, narrow):
    again = fenced("answer = (df['kind'] == 'cat').sum()")
    model.script(fenced(f"{narrow}\nanswer = len(df)"), again)
    answer = pets.ask("How many cats?")
    assert (answer.value, answer.changes, answer.warnings) == (1, [], [])
    assert pets.execute("print(len(df))").stdout == "3\n"


def test_save_that_saves_the_last_result(pets, model):
    model.script(fenced("print(df.groupby('kind')['age'].sum())"), "Done.")
    pets.ask("Total age by kind")
    model.script(fenced("answer.to_csv('that.csv')"))
    assert pets.ask("Save that").files == ["that.csv"]
    assert pets.read_file("that.csv") == b"kind,age\ncat,5\ndog,13\n"


def test_when_all_attempts_fail_the_answer_has_the_last_code_and_error(pets, model):
    first = fenced("df['age'] = 0\nextra = 1")
    model.script(first, *(fenced(f"answer = df['age'].{name}()") for name in ("one", "two")))
    answer = pets.ask(TOTAL, max_retries=2)
    assert (answer.success, answer.value, answer.attempts) == (False, None, 2)
    assert answer.code == "answer = df['age'].two()"
    assert "no attribute 'two'" in answer.error and "no attribute 'two'" in answer.stderr
    assert pets.execute("print(df['age'].sum(), 'extra' in dir())").stdout == "18 False\n"


def test_a_failed_step_changes_nothing_and_the_accepted_one_acts_once(pets, model):
    pets.execute("seen = [1]; same = seen; open('pets.csv', 'a').write('Kit,cat,1')")
    before = pets.read_file("pets.csv")
    change = "df.loc[:, 'age'] += 1; seen.append(2)\n"
    harm = "extra = 1; df.to_csv('pets.csv'); df.plot(); plt.show(); 1 / 0"
    model.script(fenced(change + harm), fenced(change + "answer = df['age'].sum()"))
    assert pets.ask(TOTAL).value == 21
    assert pets.execute("print(same, 'extra' in dir())").stdout == "[1, 2] False\n"
    assert (pets.read_file("pets.csv"), pets.files()) == (before, ["pets.csv"])


def test_a_step_that_kills_the_kernel_costs_no_variable(pets, model):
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
        "data = {'age': [9, 9]}\ntable = pd.DataFrame(data)\nprint(table['age'].sum())",
        "df = pd.DataFrame({'years': np.random.rand(3)})\nanswer = df['years'].sum()",
        "ages = [4, 6, 12]\nprint(sum(ages))",
    ],
)
def test_made_up_data_is_never_an_answer(pets, model, code):
    model.script(fenced(code))
    answer = pets.ask(TOTAL)
    assert (answer.success, answer.value) == (False, None)
    assert pets.execute("print(df['age'].sum())").stdout == "18\n"


@pytest.mark.parametrize(
    "code",
    [
        "rows = []\nfor kind, part in df.groupby('kind'):\n    rows.append({'n': len(part)})\n"
        "answer = pd.DataFrame(rows)",
        "df.to_csv('out.csv')\nprint('Saved.')",
        "answer = len(pd.read_csv('pets.csv', skiprows=3))",
        "answer = sum(n * n for n in range(1, 11))",
        "coins = [25, 50, 200]\nanswer = sum(coins)",
        "answer = np.random.default_rng(0).integers(1, 7, 1000).mean()",
        "answer = pd.cut(df['age'], [0, 4, 8, 99]).value_counts()",
        "rates = pd.DataFrame({'kind': ['cat', 'dog'], 'rate': [4, 7]})\nanswer = df.merge(rates)",
        "if df['age'].max() > 9:\n    answer = 'old'\nelse:\n    answer = 'young'",
        "def twice(x):\n    return 2 * x\nanswer = df['age'].map(twice).tolist()",
        "df = df.copy()\nanswer = df.drop(columns='pet').shape",
        "print(compare_groups(df, 'age', 'kind').shape)",
        "answer = sql('SELECT kind FROM df WHERE age = 5').iloc[0, 0].upper()",
        "fig, ax = plt.subplots(figsize=(8, 4))\nax.bar(df['pet'], df['age'])\nplt.show()",
        "answer = df['age'].sum()\nprint('Total:', answer)",
        "answer = (df['age'] > 50).sum()",
    ],
)
def test_right_code_runs_as_written(pets, model, code):
    model.script(fenced(code))
    answer = pets.ask("Which store in the file has the Fence Co?")
    assert (answer.success, answer.code, answer.attempts, answer.warnings) == (True, code, 1, [])


def test_the_last_result_is_real_data(pets, model):
    model.script(query("SELECT kind, sum(age) AS age FROM df GROUP BY kind"))
    pets.ask("Age by kind")
    model.script(fenced("ages = answer.plot.pie(y='age', wedgeprops={'width': 0.55})"))
    assert pets.ask("As a ring").images == ["chart-1.png"]


def test_a_query_with_no_file_is_told_that_there_are_no_tables(session, model):
    model.script(query("SELECT sum(cost) FROM df"), "Upload the file, please.")
    assert session.ask("What did it all cost?").explanation == "Upload the file, please."
    assert "There are no tables." in model.prompt(1)
    assert "Did you mean" not in model.prompt(1)  # DuckDB would offer one of its own.


def test_the_model_is_told_that_its_failed_code_left_no_variables(pets, model):
    model.script(fenced("ages = df['age']\nages.nothing"), fenced("answer = ages.sum()"), RIGHT)
    assert pets.ask(TOTAL).value == 18
    assert "undone, so there is no ages" in model.prompt(2)


def test_a_sum_over_subtotals_gets_advice_and_then_a_warning(session, model):
    session.upload(b"item,cost\na,1\nb,2\nSubtotal,3\nc,4\nd,5\nSubtotal,9\n", name="costs.csv")
    twice = query("SELECT sum(cost) FROM df")
    model.script(twice, query("SELECT sum(cost) FROM df WHERE item <> 'Subtotal'"))
    answer = session.ask("What did it all cost?")
    assert (answer.value, answer.warnings) == (12, [])
    assert "the rows of 'Subtotal' are totals" in model.prompt(0)
    model.script(twice, twice)
    assert "counted twice" in session.ask("Once more").warnings[0]


@pytest.mark.parametrize("ending", ["ORDER BY cost", "WHERE item IN ('a', 'b') ORDER BY cost DESC"])
def test_a_query_that_totals_cannot_spoil_gets_no_advice(session, model, ending):
    session.upload(b"rank,item,cost\nTotal,,9\n1st,a,4\n2nd,b,3\n3rd,c,2\n", name="costs.csv")
    model.script(query(f"SELECT item FROM df {ending} LIMIT 1"))
    assert session.ask("Which one?").attempts == 1
    assert "are totals" in model.prompt(0)


def test_with_no_file_made_up_rows_get_a_warning(session, model):
    model.script(fenced("t = pd.DataFrame({'cost': [31, 47, 59]})\nanswer = t['cost'].sum()"))
    assert "made up" in session.ask("Given a column cost, find its total.").warnings[0]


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
    assert [request.temperature > 0 for request in model.requests] == [False, False, True]


def test_a_chart_and_a_file_come_back(pets, model):
    model.script(fenced("df.plot.bar(x='pet', y='age'); df.to_csv('out.csv')"))
    answer = pets.ask("Draw a bar chart of age by pet.")
    assert (answer.value, answer.images, answer.files) == (None, ["chart-1.png"], ["out.csv"])
    assert "<img" in answer._repr_html_()


def test_a_prompt_that_the_model_finds_too_long_is_made_shorter(pets, model):
    def refuse():
        raise PromptTooLong("Too long.")
        yield

    model.script(refuse(), RIGHT)
    assert pets.ask(TOTAL).attempts == 1
    assert len(model.prompt(1)) < len(model.prompt(0))


def test_a_turn_can_be_cancelled_while_the_model_writes(pets, model):
    def stall():
        threading.Thread(target=pets.cancel).start()
        while True:
            yield Chunk()

    model.script(fenced("df = df.head(1)"), stall())
    assert pets.ask(TOTAL).error == "The turn was cancelled."
    model.script(RIGHT)
    assert pets.ask(TOTAL).value == 18


def test_a_turn_ends_at_its_time_limit_with_what_it_has(make_interpreter):
    released = threading.Event()

    def silent():
        released.wait(60)
        yield "Too late."

    model = ScriptedModel(fenced("while True: pass"))
    session = make_interpreter(model=model, turn_timeout=4).new_session()
    answer = session.ask("Spin.")
    assert not answer.success and "limit of 4 s" in answer.error
    model.script(fenced("print(6 * 7)"), silent())
    answer = session.ask("Multiply.")
    released.set()
    assert (answer.value, answer.explanation) == (42, "") and "limit of 4 s" in answer.warnings[0]


def test_a_model_that_thinks_gets_room_and_its_drafts_never_run(make_interpreter):
    model = ScriptedModel(
        f"Perhaps\n{fenced('answer = 1 + 1')}\n</think>\n{fenced('answer = 2 + 3')}"
    )
    model.capabilities = Capabilities(32_000, 9000, thinks=True, needs_examples=False)
    assert make_interpreter(model=model).new_session().ask("Add.").value == 5
    assert (model.requests[0].max_tokens, len(model.requests[0].messages)) == (9000, 2)


@pytest.mark.parametrize("length", [20_000, 1_900_000])
def test_a_question_past_the_limit_is_refused(pets, length):
    with pytest.raises(InvalidInput, match="the limit is 16,384"):
        pets.ask("7" * length)
    assert pets.history() == []


@pytest.mark.parametrize("piece", ["7", "1,", "a ", "价", "1.", "\n"])
def test_a_question_at_the_limit_is_answered(pets, model, piece):
    model.script(RIGHT)
    assert pets.ask(f"x{piece * (16_000 // len(piece))}x").value == 18


def test_the_text_has_every_line_that_a_script_printed(session, model):
    model.script(fenced("for n in (1, 2, 3):\n    print(n * n)"), "Those are the squares.")
    answer = session.ask("Print three squares")
    assert (answer.text, answer.value) == ("1\n4\n9", 9)


def test_a_table_pasted_into_the_question_is_read_like_an_upload(session, model):
    model.script(RIGHT)
    assert session.ask(f"{TOTAL}\n\n{PETS.decode()}").value == 18
    assert session.files() == ["pasted.csv"] and "Fido,dog" not in model.prompt()
