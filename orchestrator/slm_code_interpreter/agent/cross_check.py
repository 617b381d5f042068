"""Checks a look-up in SQL against a program in pandas, written without sight of the query."""

import re

from slm_code_interpreter.agent import likelihood
from slm_code_interpreter.agent.dialogue import Dialogue
from slm_code_interpreter.agent.facts import Facts, Result
from slm_code_interpreter.llm import reply
from slm_code_interpreter.llm.text import shorten
from slm_code_interpreter.results import Answer
from slm_code_interpreter.sandbox.replies import validated
from slm_code_interpreter.sandbox.transaction import Transaction
from slm_code_interpreter.values import is_same

LOGPROBS = (-3.5, -1.5)  # Outside these, the likelihood alone tells right from wrong.
SECONDS, TOKENS = 5, 100
MAX_ROWS = 1_000_000  # With more, pandas may be too slow, and cannot always be interrupted.
# SQL would be no second method, and a file that was written cannot be taken back.
UNFIT = re.compile(r"\b(sql|open|save\w*|write\w*|to_(csv|excel|json|parquet))\(|\bimport (os|sh)")
DIFFERS = "Worked out in a second way, the result was {}. Check the steps, or ask in other words."


def is_due(answer: Answer, dialogue: Dialogue, facts: Facts) -> bool:
    """Only a tuned model has learned to write the second program."""
    is_look_up = reply.WRAPPED_QUERY.fullmatch(answer.code) and not isinstance(answer.value, dict)
    if not is_look_up or answer.value is None or not dialogue.capabilities.instructions:
        return False
    if any(table.rows > MAX_ROWS for table in facts.tables):
        return False
    is_open = LOGPROBS[0] <= sum(likelihood.logprobs(dialogue.code_written)) < LOGPROBS[1]
    return is_open and all(warning.startswith(likelihood.UNSURE) for warning in answer.warnings)


def warnings(answer: Answer, dialogue: Dialogue, transaction: Transaction) -> list[str]:
    """In place of the answer's. The program is left uncommitted, and so is undone."""
    program = dialogue.reply_afresh(reply.FENCE, TOKENS)
    if program.cut_off or UNFIT.search(program.code):
        return answer.warnings
    run, found = transaction.run(program.code, lambda _: None, SECONDS)
    if run.restarted:  # The variable `answer` went with the kernel.
        transaction.run(answer.code, lambda _: None, None)
        transaction.commit()
    if not (second := validated(Result, found or {})).is_final or second.is_empty:
        return answer.warnings
    other = shorten(" ".join(second.text.split()), 120)
    return [] if is_same(answer.value, second.value) else [DIFFERS.format(other)]
