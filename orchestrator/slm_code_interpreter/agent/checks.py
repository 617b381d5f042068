"""Reads a step's code and result, and says what the model is told of it."""

import re
from collections.abc import Callable

from slm_code_interpreter.agent import names, provenance
from slm_code_interpreter.agent.describe import literal
from slm_code_interpreter.agent.facts import Facts
from slm_code_interpreter.agent.figures import unsupported_figures
from slm_code_interpreter.agent.steps import Doubt, Step
from slm_code_interpreter.agent.transcript import output_text
from slm_code_interpreter.llm import reply
from slm_code_interpreter.llm.text import excerpt
from slm_code_interpreter.results import cause

COMPARED_TEXT = re.compile(r"(?:=|\bIN \(|\bLIKE) *'%?([^'%\n]*[^\W\d_][^'%\n]*)%?'")
THRESHOLD = re.compile(r"(?:[<>]=?|\bLIMIT|\bINTERVAL) *'?(\d[\d.:]*)")
WANTED = re.compile(r"-- Wanted: (yes or no|(?:one|a list of) (?!.*(?:,| and | with | row)))")
UNLABELLED = re.compile(
    r'(?s)"""\n(--[^\n]*\n)*SELECT (ROUND\()?(COUNT|SUM|AVG|MIN|MAX)\(.* GROUP BY (?!.*ORDER)'
)
AGGREGATES = re.compile(r"(?i)\b(sum|avg|mean|median|count|(idx)?max|nlargest)\(|\bDESC\b")
TESTED = r"""["'\])]* *(?i:==|!=|<>|= *'|NOT |IN |I?LIKE |\.str\.|\.isin)"""
SYSTEM_TABLE = re.compile(r'\s*Did you mean "(pg_|sqlite_|duckdb_|pragma_|information_schema).*')
MAX_ERROR = 400
UNASKED_CHANGE = (
    "If I asked for that change to the table, tell me the result in words. "
    "If not, write the code again on a copy of the table."
)
SAMPLE_ROWS = "No data was given, so the code works on rows that the model made up."
OR_DECLINE = "If the data cannot answer, say so in words."


def doubt_about_code(code: str, facts: Facts, evidence: str, has_files: bool) -> Doubt | None:
    if not (tree := reply.parse(code)):
        return None
    invented = provenance.invented_data(tree, facts, evidence, has_files)
    if invented == "stand-in":
        warning = "The code made up its own data, in place of yours."
        return Doubt(f"That data is made up. Use the real data. {OR_DECLINE}", warning, True)
    if invented:
        return Doubt("", SAMPLE_ROWS)
    assumed = unsupported_figures(reply.assumptions(code), f"{evidence} {thresholds(code)}")
    if figures := assumed + provenance.invented_factors(code, facts, evidence):
        advice = f"You made up the {figures[0]}. Tell me in words what the data lacks."
        return Doubt(advice, f"The result rests on {figures[0]}, which the model assumed.")
    if provenance.is_narrated(tree, evidence):
        warning = "The answer was written down by the model, not computed."
        advice = f"That result is written down, not computed. Compute it. {OR_DECLINE}"
        return Doubt(advice, warning, is_fatal=has_files or bool(facts.tables))
    return doubt_about_totals(code, facts) if AGGREGATES.search(code) else None


def doubt_about_totals(code: str, facts: Facts) -> Doubt | None:
    """Code that tests their labels, or picks rows by name, is taken to have dealt with them."""
    for table in facts.tables:
        is_read = len(facts.tables) == 1 or re.search(rf"\b{re.escape(table.variable)}\b", code)
        tested = [c for c in table.columns if re.search(re.escape(c.name) + TESTED, code)]
        by_name = any(c.type == "TEXT" and c.distinct + c.missing == table.rows for c in tested)
        for column in table.columns if is_read and not by_name else []:
            if column.totals and column not in tested:
                rows = f"rows where {column.name} is {', '.join(map(literal, column.totals))}"
                advice = f"The {rows} are totals of other rows. Leave them out."
                return Doubt(advice, f"The {rows} hold totals, so figures may be counted twice.")
    return None


def thresholds(code: str) -> str:
    """Where to draw a line is the model's to choose and to state. A cost or a rate is not."""
    return " ".join(THRESHOLD.findall(code))


def doubt_about_result(step: Step, look_up: Callable[[str], Facts]) -> Doubt | None:
    result = step.result
    if step.changes and (result.text or step.run.images):  # It may have been meant only to look.
        return Doubt(UNASKED_CHANGE, "")
    if advice := unwanted_shape(step):
        return Doubt(advice, "No rows matched." * result.is_empty)
    if doubt := doubt_about_table(step):
        return doubt
    # Nothing, zero or "no" is often a value in another spelling than the data's.
    if not result.is_empty and result.value != 0:
        return None
    for text in COMPARED_TEXT.findall(step.code)[:3]:
        columns = [column for table in look_up(text).tables for column in table.columns]
        near = {value: column.name for column in columns for value in column.matches}
        if near and not any(text in value for value in near):
            spelled = ", ".join(f"{name} has {literal(value)}" for value, name in near.items())
            problem = f"No cell is {literal(text)}, but {excerpt(spelled, 200)}."
            return Doubt(f"{problem} Use the data's spelling.", problem)
    if result.is_empty:
        advice = "No rows matched. Correct the code, or tell me in a sentence what that means."
        return Doubt(advice, "No rows matched.")
    return None


def doubt_about_table(step: Step) -> Doubt | None:
    table = step.result.table
    if not table or len(table["rows"]) < 2 or not reply.WRAPPED_QUERY.fullmatch(step.code):
        return None
    for name, cells in zip(table["columns"], zip(*table["rows"], strict=True), strict=True):
        if all(cell is None for cell in cells) and re.search(r"[\w\")] [-+] [\w\"]", step.code):
            advice = f"Every {name} is NULL, as is any sum with a NULL in it. Use COALESCE(x, 0)."
            return Doubt(advice, f"Every value of {name} is missing.")
    if len(table["columns"]) == 1 and UNLABELLED.search(step.code):
        return Doubt(
            "Those figures have no labels and no order. Also select what you group by.", ""
        )
    return None


def unwanted_shape(step: Step) -> str:
    """Holds a query's result against the model's own comment on what is wanted."""
    wanted, result = WANTED.search(step.code), step.result
    if not wanted or not result.table:
        return ""
    if wanted[1] == "yes or no":
        advice = "That is not a yes or a no. Select one comparison, such as COUNT(*) > 0."
        return "" if isinstance(result.value, bool) else advice
    advice = "That is several columns. Write the query again, and select only what is wanted."
    return advice if len(result.table["columns"]) > 1 and not result.is_empty else ""


def observation(step: Step, facts: Facts, length: int, failed: list[str]) -> str:
    """What the model is told after a step. `failed` is the turn's other code that has failed."""
    if step.run.error:
        is_query = reply.WRAPPED_QUERY.fullmatch(step.code)
        error = cause(step.run.error) if is_query else step.run.error.partition("last):\n")[2]
        error = SYSTEM_TABLE.sub("", error or step.run.error)
        hint = names.undone(step.run.error, failed) or names.real_names(step.run.error, facts)
        parts = [excerpt(error, MAX_ERROR), hint, "Write different code."]
        parts += [OR_DECLINE] * names.is_missing(step.run.error, facts)
    else:
        parts = [output_text(step.output, length), *(f"Changed {c}" for c in step.changes)]
        parts += [f"Made {name}." for name in (*step.run.images, *step.run.files)]
        parts.append(step.doubt.advice if step.doubt else "")
    return "\n".join(filter(None, parts)) or "There was no output. Put the result in `answer`."
