"""Settles a word problem by a vote among several workings, each begun in another way."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable

from slm_code_interpreter.agent import reply, syntax
from slm_code_interpreter.agent.checks import SLIGHT, Doubt
from slm_code_interpreter.agent.drafts import Draft
from slm_code_interpreter.agent.question import Question

FLAWED = 0.45  # What is left of a working's vote for each flaw.
ENOUGH, LEAD = 1.3, 0.5
SURE_OF_WORKING = -0.15  # For an average word. Such a working needs no second.
UNCONFIRMED = Doubt(SLIGHT, "No second way of working it out gave the same result.")


def vote(workings: Iterable[Draft], question: Question) -> Draft:
    """Takes no more workings than it needs. The winner has no code if none of them had."""
    ballots: dict[float, list[tuple[float, Draft]]] = defaultdict(list)
    totals: dict[float, float] = defaultdict(float)
    for working in workings:
        if working.result is None:
            if working.code:  # The model chose to write a program.
                return working
            continue
        result, weight = round(working.result, 6), FLAWED ** flaws(working, question)
        if weight == 1 and working.logprob > SURE_OF_WORKING and not ballots:
            return working
        totals[result] += weight
        if working.code:
            ballots[result].append((weight, working))
        first, second, *_ = [*sorted((totals[key] for key in ballots), reverse=True), 0, 0]
        if first >= ENOUGH and first - second >= LEAD:
            break
    if not ballots:
        return Draft("")

    def best(result: float) -> Draft:
        return max(ballots[result], key=lambda ballot: (ballot[0], ballot[1].logprob))[1]

    result = max(ballots, key=lambda key: (totals[key], best(key).logprob))
    return Draft(best(result).code, doubts=[] if totals[result] >= ENOUGH else [UNCONFIRMED])


def flaws(working: Draft, question: Question) -> int:
    """A sound working uses every number that it was given, and ends in a plausible amount."""
    assert working.result is not None
    tree = reply.parse(working.code)
    used = syntax.numbers_in(tree) if tree else set()
    leaves_out = not used or not all(is_used(number, used) for number in question.numbers)
    unit = 1 if re.search("how many", question.text, re.IGNORECASE) else 0.01
    is_round = math.isclose(working.result / unit, round(working.result / unit))
    return leaves_out + (working.result <= 0 or not is_round)


def is_used(number: float, used: set[float]) -> bool:
    share = number / 100
    forms = (number, share, 1 - share, 1 + share)
    return number == 1 or any(math.isclose(form, other) for form in forms for other in used)
