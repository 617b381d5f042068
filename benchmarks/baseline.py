"""The usual recipe: name the file, have the model write a script, and feed the traceback back."""

import ast
import contextlib
import re

from slm_code_interpreter import Answer, Chunk, Model, Request, Session

INSTRUCTIONS = (
    "You are a Python code interpreter. Write a complete Python script that solves the task and "
    "prints only the final answer. Reply with the script in a ```python block."
)
ATTEMPTS = 3
MAX_TOKENS = 400


def ask(model: Model, session: Session, question: str) -> Answer:
    files = "".join(f"\nThe data is in the file {name}." for name in session.files())
    opening = [message("system", INSTRUCTIONS), message("user", question + files)]
    messages, answer = opening, Answer(success=False)
    while not answer.success and answer.attempts < ATTEMPTS:
        reply = ""
        for piece in model.generate(Request(messages, max_tokens=MAX_TOKENS)):
            chunk = Chunk(piece) if isinstance(piece, str) else piece
            reply += chunk.text
            answer.usage.tokens_read += chunk.tokens_read
            answer.usage.tokens_written += chunk.tokens_written
        block = re.search(r"```(?:python)?\n(.*?)(```|$)", reply, re.DOTALL)
        answer.code = block[1] if block else reply
        run = session.execute(f"%reset -f\n{answer.code}")
        answer.attempts += 1
        answer.success, answer.images, answer.value = not run.error, run.images, parse(run.stdout)
        feedback = f"That failed:\n{(run.error or '')[-600:]}\nFix the script."
        messages = [*opening, message("assistant", reply), message("user", feedback)]
    return answer


def message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": content}


def parse(stdout: str) -> object:
    """Generously: the last line, without any label before a colon."""
    text = stdout.strip().rpartition("\n")[2].rpartition(": ")[2].strip()
    with contextlib.suppress(ValueError, SyntaxError):
        return ast.literal_eval(text)
    return {"yes": True, "no": False}.get(text.lower(), text)
