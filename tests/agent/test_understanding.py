"""What is worked out about a question and a draft, with no model."""

import ast
import random
import re

import numpy as np
import pandas as pd
import pytest

from slm_code_interpreter import Answer, Execution, Turn
from slm_code_interpreter.agent import checks, examples, methods
from slm_code_interpreter.agent.brief import Brief, Task
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.follow_ups import spell_out
from slm_code_interpreter.agent.question import understand
from slm_code_interpreter.agent.repairs import repair
from slm_code_interpreter.agent.reply import find_code
from slm_code_interpreter.agent.result_checks import doubts_about_result
from slm_code_interpreter.llm.catalogue import EMBEDDER, fetch_embedder
from slm_code_interpreter.llm.embedder import Embedder
from slm_code_interpreter.settings import load_settings
from slm_sandbox.survey import survey

LIBRARIES = ("tables", "general", "changes")
CREW = pd.DataFrame(
    {
        "Name": ["Zoë O'Hara", "Li Wei", "Omar", "Ann", "Bo", "Cy"],
        "HomePort": ["Oslo", "New York", "Oslo", "Lima", "Oslo", "Lima"],
        "salary": [10.5, 20, 30, 40, 50, 60],
        "trip_qty": [1, 2, 3, 4, 5, 7],
        "Max Depth": [9, 8, 7, 6, 5, 3],
        "certified": ["Yes", "No"] * 3,
        "deck": ["E", "W", "W", "W", "E", "W"],
        "shift": ["Mon", "Tue", "Mon", "Wed", "Wed", "Wed"],
        "bonus": [1, None, 10, None, 100, 1000],
    }
)


def study(text, embedder=None):
    facts = Facts.model_validate(survey({"df": CREW}, text))
    return understand(text, facts, embedder), facts


def run_closest_example(text):
    brief = Brief(Task(text, [], [], 3, None), survey({"df": CREW}, text), None, 2048)
    code, _ = find_code(brief.request(1, None, []).messages[-2]["content"])
    exec(repair(code, brief.facts, []), names := {"df": CREW.copy(), "np": np, "pd": pd})
    return names


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Which home ports have the top salaries?", ["HomePort", "salary"]),
        ("What is the trip quantity of zoe o'hara?", ["trip_qty", "Zoë O'Hara"]),
        ("What is the mean salery in new york?", ["salary", "New York"]),
        ("How many rows are there?", []),
        ("How many work on Monday?", ["Mon"]),
        ("How much money is there?", []),
    ],
)
def test_words_are_linked_to_columns_and_values(text, links):
    assert [link.value or link.column.name for link in study(text)[0].links] == links


def test_the_embedder_links_a_paraphrase():
    fetch_embedder(settings := load_settings())
    question, _ = study("What is the average wage?", Embedder(settings.cache_dir / EMBEDDER))
    assert [link.column.name for link in question.links] == ["salary"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Which port has the smallest median salary?", "groupby('HomePort')['salary'].median().idxmin()"),  # noqa: E501
        ("How many earn a salary of at most 30?", "(df['salary'] <= 30).sum()"),
        ("What is the salary of Zoë O'Hara?", """df['Name'] == "Zoë O'Hara", 'salary'"""),
        ("What is the lowest max depth?", "df['Max Depth'].min()"),
        ("Export the table to crew.xlsx", "df.to_excel('crew.xlsx'"),
    ],
)  # fmt: skip
def test_the_closest_example_is_restated_on_the_users_table(text, code):
    assert code in examples.closest_examples(*study(text))[0].code


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Give the mean salary. Ignore missing values. Round it to one decimal place.", 35.1),
        ("Add a column cost, the ratio of salary to trip qty. Report the lowest cost.", 60 / 7),
        ("Normalize salary with min-max scaling, and give the highest value.", 1),
        ("What is the total salary in Oslo where the trip qty is above 2?", 80),
        ("Run a Shapiro-Wilk test on salary. Is it normal at the 0.05 level?", True),
        ("What is the total salary outside Oslo?", 120),
        ("What is the total salary on deck E?", 60.5),
        ("How many have no bonus?", 2),
        ("What is the highest salary of the certified with a trip qty of at most 4?", 30),
        ("Which sailor has the lowest salary?", "Zoë O'Hara"),
        ('How many have "o" in their name?', 3),
        ("What is the gap between the highest and the lowest salary?", 49.5),
        ("Give the population standard deviation of the max depth.", 1.9720266),
        ("Create cost = salary * trip_qty + 1. What is its highest value?", 421),
        ("Add a column rich that is true where salary is 30 or more. How many people are rich?", 4),
        ("Give the mean salary. Use every row, and do not remove any outliers.", 35.083333),
        ("Fill the blanks in bonus with its mode. What is the total bonus?", 1113),
        ("Code deck as E = 5 and W = 1. What is the total deck?", 14),
        ("What is the third quartile of salary? Interpolate linearly.", 47.5),
        ("Find outliers in bonus by the IQR rule. Remove them. What is the mean bonus?", 37),
        ("Give the median salary after removing outliers with a z-score above 1.", 35),
        ("Regress the base-10 log of bonus on salary. What is the slope?", 0.05819626),
        ("Does salary differ by deck? Compute a Welch t-test at the 0.05 level.", False),
        ("Are the variances of salary equal across deck? Use Levene's test.", True),
        ("Is the Kendall correlation of salary and trip qty significant at the 1% level?", True),
        ("What is the mean salary, to the nearest tenth?", 35.1),
        ("What is the mean salary, to 3 d.p.?", 35.083),
        ("Give a 90% confidence interval for the mean salary, to 1 decimal.", [19.8, 50.4]),
        ("What is the variance (n - 1 denominator) of trip qty?", 14 / 3),
        ("Min-max scale salary and trip qty from 0 to 100. What is the median trip qty?", 125 / 3),
        ("Create cost = sqrt(trip_qty) * salary. What is the median cost?", 65.980762),
        ("Keep only Oslo. What is the total salary?", 90.5),
        ("Keep only the certified crew. What is the total trip qty?", 9),
        ("Fill the blanks in salary and bonus with their means. What is the total bonus?", 1666.5),
        ("Compare the salary groups Oslo and Lima by a Mann-Whitney U test. Report U.", 1),
        ("Derive the salary per trip qty, and report its median.", 10),
        ("Take the log of bonus, then apply Tukey's fences. How many outliers are there?", 0),
        ("Apply a log transform to bonus and check if it is normal by a Shapiro-Wilk test.", True),
    ],
)
def test_examples_are_put_together_for_longer_instructions(text, expected):
    assert run_closest_example(text)["answer"] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        (
            "Use salary and deck to predict trip qty by ridge regression with alpha 2. "
            "Split 70/30 into train and test sets, seed 4. Report the RMSE.",
            ["Ridge(alpha=2)", "size=0.3, random_state=4)", "get_dummies", ", data['trip_qty']"],
        ),
        (
            "Train DecisionTreeClassifier(max_depth=2, random_state=1) to predict certified from "
            "salary. Use train_test_split(test_size=0.5, random_state=7), stratified. Give the F1.",
            ["(max_depth=2, random_state=1)", "state=7, stratify=y", "f1_score", "pos_label='Yes'"],
        ),
    ],
)
def test_a_model_is_fitted_as_the_question_says(text, pieces):
    code = examples.closest_examples(*study(text))[0].code
    assert [piece for piece in pieces if piece not in code] == []
    assert run_closest_example(text)["answer"] >= 0


def test_the_words_of_a_method_name_no_column():
    text = "What is the standard error of salary? Use the population standard deviation."
    facts = Facts.model_validate(survey({"df": CREW.assign(errors=1.5, population=2)}, text))
    assert [link.column.name for link in understand(text, facts, None).links] == ["salary"]


def test_a_step_of_a_method_leaves_the_table_as_it_was():
    names = run_closest_example("The bonus varies. Take its base-10 log, and report the mean.")
    assert names["answer"] == pytest.approx(1.5)
    assert names["df"].equals(CREW)


@pytest.mark.parametrize(
    ("before", "text", "meant"),
    [
        ("Which home port pays the most?", "And the least?", "Which home port pays the least?"),
        ("Mean salary in Oslo?", "What about Lima?", "Mean salary in Lima?"),
        ("Plot the salary.", "Same for trip qty", "Plot the trip_qty."),
        ("Which home port pays best?", "Who lives in that port?", "Who lives in port Lima?"),
        ("Total salary?", "What share of that is Omar's?", "What share of Total salary is Omar's?"),
        ("Mean salary?", "And how many are in Lima?", "And how many are in Lima?"),
    ],
)
def test_a_follow_up_is_spelled_out(before, text, meant):
    answer = Answer(success=True, value="Lima")
    turn = Turn(kind="ask", input=before, status="finished", started_at=0, answer=answer)
    assert spell_out(text, [turn], study(text)[1]) == meant


def test_every_example_in_the_library_is_python():
    for name in LIBRARIES:
        for entry in examples.library(name):
            assert ast.parse(entry.example.code.replace("$", "slot_")).body


@pytest.mark.parametrize(
    ("draft", "mended"),
    [
        ("df['home_port']", "df['HomePort']"),
        ("df['HomePort'] == 'new york'", "df['HomePort'] == 'New York'"),
        ("df['certified'] == True", "df['certified'] == 'Yes'"),
        ("df['salary'] > 1 and df['salary'] < 9", "(df['salary'] > 1) & (df['salary'] < 9)"),
        (
            "math.pi * stats.sem([1])",
            "from scipy import stats\nimport math\nmath.pi * stats.sem([1])",
        ),
        ("df['salary2'] = 1  # new\ndf['salary2']", "df['salary2'] = 1  # new\ndf['salary2']"),
    ],
)
def test_mechanical_mistakes_are_mended(draft, mended):
    assert repair(draft, study("?")[1], []) == mended


@pytest.mark.parametrize(
    ("text", "code", "doubt"),
    [
        ("What is the mean salary in Lima?", "df['salary'].mean()", "look for 'Lima'"),
        ("What is the mean salary?", "df.mean()", "column 'salary'"),
        ("What is the mean salary?", "df['salary'].sum()", "the mean"),
        ("What is the lowest salary?", "df['salary'].max()", "lowest"),
        ("How many have a salary of at least 20?", "(df['salary'] > 20).sum()", ">="),
        ("What is the top salary?", "df[df['salary'] > 3]['salary'].max()", "does not ask"),
        ("Which home port earns most?", "df.loc[df['HomePort'].idxmax()]", "holds text"),
        ("Who is not in Oslo?", "df[df['HomePort'] == 'Oslo']['Name']", "leave out"),
        ("Trip qty of the highest salary?", "df.nlargest(1, 'trip_qty')['salary']", "ranks by"),
        ("Spearman correlation of salary?", "df['salary'].corr(df['salary'])", "Spearman"),
        ("Give the IQR of salary." + " Take great care." * 10, "iqr(df['salary'])", "many details"),
        ("Fill the blanks in bonus.", "df = df.drop(columns=['bonus'])", "drops a part of df"),
    ],
)
def test_code_that_strays_from_the_question_is_doubted(text, code, doubt):
    (found,) = checks.doubts_about_code(ast.parse(code), *study(text), context="")
    assert doubt in found.reason


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        ("Is any salary above 5?", [True, False], True),
        ("How many are in Oslo?", ["Omar", "Bo"], 3),
        ("What is the mean salary?", None, 35.1),
        ("Which home port pays the most?", 50, "Lima"),
        ("List the top 2 salaries.", [60, 50, 40], [60, 50]),
    ],
)
def test_a_result_of_the_wrong_kind_is_doubted(text, wrong, right):
    question, _ = study(text)
    assert doubts_about_result(wrong, Execution(), question)
    assert not doubts_about_result(right, Execution(), question)


def test_no_wording_breaks_the_prompt():
    texts = (entry.example.question for name in LIBRARIES for entry in examples.library(name))
    vocabulary = [*" ".join(texts).split(), *CREW.columns, *CREW["Name"], "$", "\\1", "(", "销售"]
    vocabulary += ["1e999", "9" * 400, "'", "\n", "and", "same", "round to 2 decimals", "quarter"]
    chooser, facts = random.Random(0), study("?")[1]
    for _ in range(80):
        text = " ".join(chooser.choices(vocabulary, k=chooser.randint(1, 14))).strip() or "?"
        brief = Brief(Task(text, [], [], 3, None), facts.model_dump(), None, 2048)
        assert brief.request(1, None, []).messages[-1]["content"].endswith(text)


def test_no_chain_of_steps_breaks_the_prompt():
    orders = [entry.example.question for entry in examples.library("changes")]
    asks = [entry.example.question for entry in examples.library("tables")]
    fillers = [*CREW.columns, "Oslo", "it", "2 * 3", "ln(bonus)", "a random 0.5"]
    chooser, facts = random.Random(0), study("?")[1]
    for _ in range(40):
        text = " ".join([*chooser.sample(orders, 2), chooser.choice(asks)])
        text = re.sub(r"\$\w+", lambda _: chooser.choice(fillers), text)
        brief = Brief(Task(text, [], [], 3, None), facts.model_dump(), None, 2048)
        assert brief.request(1, None, []).messages[-1]["content"].endswith(text)


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("Run a Shapiro-Wilk test. Is it normal at the 0.05 level?", ">"),
        ("Does the test reject normality at 0.01?", "<"),
        ("Do we fail to reject normality?", ">"),
        ("Is salary not normally distributed?", "<"),
        ("Are deck and shift independent, by a chi-square test?", ">"),
        ("Assuming equal variances, is there an effect of deck on salary?", "<"),
        ("By an independent samples t-test, is there an effect?", "<"),
        ("Check whether the two differ. Assume that both are normal.", "<"),
    ],
)
def test_a_verdict_follows_what_yes_would_mean(text, sign):
    assert methods.verdict(text) == sign


def test_a_word_problem_keeps_the_numbers_in_its_brackets():
    text = "A farmer sells 4 crates (each holds 12 eggs) and eats 3 eggs. How many eggs are gone?"
    assert understand(text, Facts.model_validate(survey({}, text)), None).numbers == [4, 12, 3]
