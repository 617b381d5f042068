"""A word problem is reasoned in prose, and computed in the sandbox."""

import pytest
import sympy

from slm_code_interpreter import Chunk
from slm_code_interpreter.agent.working import to_code

PROBLEM = "A baker fills 6 trays with 14 rolls each, and keeps 4 rolls. How many does she sell?"
WORKING = "She bakes 6 * 14 = 84 rolls.\nSo she sells 84 - 4 = 80 rolls."


@pytest.mark.parametrize(
    ("working", "result"),
    [
        (WORKING, 80),
        ("She bakes 6 * 14 = 86 rolls.\nShe sells 86 - 4 = 82.", 80),
        (r"\[6 \text{ trays} \times 14 \text{ rolls/tray} = 84\]" "\nThat is 84 in 6 trays.", 84),
        ("It costs $1,200 x 25% = $300.", 300),
        (r"Each gets \frac{14}{4} = 3.5 rolls.", 3.5),
        ("So 2n + 4 = 14.\nn = 5", 5),
        ("n = 14 - 6\nn = 8", 8),
    ],
    ids=["chain", "slip", "latex", "money", "fraction", "equation", "result on the next line"],
)
def test_the_sums_of_a_working_become_code(working, result):
    code, foreseen = to_code(working, given={6, 14, 4})
    exec(code, names := {"sympy": sympy})
    assert names["answer"] == foreseen == result


@pytest.mark.parametrize(
    "working", ["It must be 80.", "6 * 14 = 84\nSo about 90.", "1 / 0 = 5", ""]
)
def test_a_conclusion_that_no_sum_leads_to_gives_no_code(working):
    assert to_code(working, given=set())[0] == ""


def test_a_result_needs_two_workings_to_agree(session, model):
    model.script(*([Chunk(text, -20)] for text in ("6 + 14 = 20", WORKING, WORKING)))
    answer = session.ask(PROBLEM)
    assert (answer.value, answer.attempts, answer.warnings) == (80, 1, [])
    assert answer.code == "step1 = 6 * 14\nanswer = step1 - 4"

    model.script([Chunk(WORKING, -20)])
    assert "second way" in session.ask(PROBLEM, max_retries=1).warnings[0]


def test_workings_that_leave_a_number_out_count_for_less(session, model):
    careless = "She bakes 6 * 14 = 84 rolls."
    model.script(*([Chunk(text, -20)] for text in (careless, careless, WORKING, WORKING)))
    assert session.ask(PROBLEM).value == 80


def test_the_hundred_of_a_percentage_is_no_earlier_result():
    working = "She has 50 + 60 = 100 rolls.\nShe sells 40 * 25% = 10 of them."
    assert to_code(working, given={50, 60, 40, 25})[1] == 10
