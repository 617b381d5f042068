"""Makes an `Answer` of a turn's steps and words."""

from slm_code_interpreter.agent.facts import Result
from slm_code_interpreter.agent.steps import Step
from slm_code_interpreter.llm import reply
from slm_code_interpreter.results import Answer

GAVE_UP = "I could not work this out. Try other words, or ask for one step at a time."


def success(steps: list[Step], words: str, changes: list[str]) -> Answer:
    runs = [step.run for step in steps]
    code = "\n\n".join(step.code for step in steps)
    images = [image for run in runs for image in run.images]
    files = sorted({name for run in runs for name in run.files})
    result = steps[-1].result if steps else Result()
    if words and result.is_empty:  # The words say that there is nothing.
        result = Result()
    made = f"Saved {', '.join([*images, *files])}." if images or files else ""
    done = " ".join(filter(None, [*(f"Changed {change}" for change in changes), made]))
    stdout = "".join(run.stdout for run in runs)
    is_printed = result.text and not result.is_final and not result.table
    text = steps[-1].output if is_printed and "\n" in steps[-1].run.stdout.strip() else result.text
    answer = Answer(
        success=True,
        value=result.value,
        table=result.table,
        full_table=result.full_table,
        text=text or done or (words if not stdout else stdout.strip()) or "Done.",
        explanation=" ".join(filter(None, [reply.assumptions(code), words])),
        assumptions=reply.assumptions(code),
        changes=changes,
        code=code,
        warnings=[step.doubt.warning for step in steps if step.doubt and step.doubt.warning],
        stdout=stdout,
        stderr="".join(run.stderr for run in runs),
        images=images,
        files=files,
    )
    charts = [output for run in runs for output in run.outputs if output.image]
    answer._charts = charts  # noqa: SLF001
    return answer


def failure(step: Step | None, error: str) -> Answer:
    answer = Answer(success=False, text=GAVE_UP, error=error, stderr=error)
    if step:
        answer.code, answer.stdout, answer.files = step.code, step.run.stdout, step.run.files
        answer.stderr = step.run.stderr or error
    return answer
