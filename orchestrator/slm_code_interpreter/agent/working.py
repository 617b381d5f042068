"""Has a sum worked out in sentences, in which a small model reasons better than in code."""

import re
import textwrap
from collections.abc import Callable

from slm_code_interpreter.agent import likelihood
from slm_code_interpreter.agent.dialogue import Dialogue
from slm_code_interpreter.agent.figures import FIGURE, readings
from slm_code_interpreter.agent.steps import Step
from slm_code_interpreter.errors import ModelError
from slm_code_interpreter.llm.reply import FENCE
from slm_code_interpreter.values import is_same

OPENING = "Let us work it out step by step.\nFirst,"
DIFFERS = "At first the result was {}. This one was worked out step by step: check the steps."
MORE_THAN_A_SUM = re.compile(r"(?m)^(def |from |import (?!math))|\b(print|open)\(|\b(np|pd|plt)\.")


def is_due(step: Step, dialogue: Dialogue) -> bool:
    is_sum = type(step.result.value) in (int, float) and not MORE_THAN_A_SUM.search(step.code)
    is_unlikely = sum(likelihood.logprobs(dialogue.code_written)) < likelihood.MIN_TUNED_LOGPROB
    return is_sum and is_unlikely and bool(dialogue.capabilities.instructions)


def rework(first: Step, dialogue: Dialogue, replace: Callable[[str], Step]) -> str:
    """If the working leads to other code, that replaces the first. Gives any warning."""
    try:
        code = code_of_working(first, dialogue)
    except ModelError:  # The result stands without it.
        return ""
    if not code or (second := first if code == first.code else replace(code)).run.error:
        return ""
    dialogue.code_written.clear()  # The comparison takes the place of the likelihood.
    agrees = is_same(second.result.value, first.result.value)
    return "" if agrees else DIFFERS.format(first.result.text)


def code_of_working(first: Step, dialogue: Dialogue) -> str:
    """The first step's own if the working ends in its result, and empty if it is of no use."""
    reply = dialogue.reply_afresh(OPENING, dialogue.capabilities.max_reply)
    working = reply.words.partition("```")[0].strip()
    if not reply.code and not reply.cut_off:
        last = readings(["", *FIGURE.findall(working)][-1])
        if any(is_same(float(figure), first.result.value) for figure in last):
            return first.code
        reply = dialogue.reply_afresh(f"{working}\n{FENCE}", dialogue.capabilities.max_reply)
    if reply.cut_off or "answer =" not in reply.code or MORE_THAN_A_SUM.search(reply.code):
        return ""
    return f"{textwrap.indent(working, '# ')}\n{reply.code}"
