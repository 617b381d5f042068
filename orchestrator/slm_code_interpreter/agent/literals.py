"""What a question spells out for an example to copy: names, formulas, codes and thresholds."""

import calendar
import re

from slm_code_interpreter.agent import reply
from slm_code_interpreter.agent.question import Question

Literals = dict[str, str | None]  # By slot. None rules out the examples that have that slot.

FILE_NAME = re.compile(r"[\w-]+\.(csv|xlsx|txt|json|parquet|tsv|md)\b")
NEW_NAME = re.compile(
    r"(?:called|named|call it|column|feature|rename .* to)\s+['\"`]?"
    r"(?!called|named|(?:hold|contain|show|giv)ing |(?:that|with|for|by|of|as) )(\w+)"
    r"|^(?:(?:Create|Define|Derive|Add|Let) )?(\w+) (?:is|=|means|equals|as) "
)
QUOTED = re.compile(r"(?<!\w)['\"“‘](.+?)['\"”’](?!\w)")
FUNCTIONS = {"ln": "np.log"} | {name: f"np.{name}" for name in ("log", "log10", "sqrt", "exp")}
CODE = r"(?P<code>-?\d{1,9})\b"


def literals_in(question: Question) -> Literals:
    months = [month for month in calendar.month_name[1:] if month in question.text.title()]
    file, new, quoted = (pattern.search(question.text) for pattern in (FILE_NAME, NEW_NAME, QUOTED))
    return {
        "month": months[0] if months else None,
        "file": file[0] if file else "result.csv",
        "new": name if (name := new and (new[1] or new[2])) and name.isidentifier() else "result",
        "quoted": quoted[1] if quoted else None,
        "formula": formula_in(question),
        "limit": z_limit(question.text),
        "reach": fence_reach(question.text),
        **codes_in(question),
        **confidence_in(question.text),
    }


def formula_in(question: Question) -> str | None:
    """Arithmetic that the question spells out on the columns' own names, as code."""
    names = sorted({link.column.name for link in question.links if link.column.numeric}, key=len)
    name = "|".join(rf"\b{re.escape(name)}\b" for name in reversed(names))
    term = rf"\(*(?:(?:{'|'.join(FUNCTIONS)})\()?(?:{name}|\d+(?:\.\d+)?)\)*"
    found = re.search(rf"{term}(?:(?: [-+] | ?(?:\*\*|[*/^]) ?){term})+", question.text)
    if not (names and found and re.search(name, found[0])):
        return None
    code = re.sub(name, lambda column: f"df[{column[0]!r}]", found[0].replace("^", "**"))
    code = re.sub(r"\b\w+(?=\()", lambda call: FUNCTIONS.get(call[0], call[0]), code)
    return code if reply.parse(code) else None


def codes_in(question: Question) -> Literals:
    """Numbers for a column's labels, as in "low = 1, high = 2" or "1 for yes and 0 for no"."""
    for link in question.links:
        column = link.column
        labels = {value.lower(): value for value in column.values if column.kind == "text"}
        label = rf"['\"]?(?P<label>{'|'.join(map(re.escape, labels))})\b['\"]?"
        for pair in (rf"\b{label} ?(=|:|as|to|->) ?{CODE}", rf"{CODE} (=|for|if) {label}"):
            found = re.finditer(pair, question.text.lower()) if labels else []
            codes = {labels[each["label"]]: int(each["code"]) for each in found}
            if len(codes) > 1:
                return {"coded": column.name, "codes": repr(codes)}
    return {"coded": None, "codes": None}


def confidence_in(text: str) -> Literals:
    found = re.search(r"\b([89]\d(?:\.\d)?) ?(%|percent)", text)
    percent = found[1] if found else "95"
    return {"percent": percent, "share": f"{float(percent) / 100:g}"}


def z_limit(text: str) -> str:
    found = re.search(
        r"(\d(?:\.\d+)?) (?:\w+ )?standard deviations"
        r"|(?:than|above|beyond|exceed\w*|over|threshold(?: of| is)?|>|±) ?[-+]?(\d(?:\.\d+)?)\b",
        text,
    )
    return (found[1] or found[2]) if found else "3"


def fence_reach(text: str) -> str:
    """In interquartile ranges."""
    found = re.search(r"(\d(?:\.\d+)?) ?(\*|x|×|times)?( the)? ?(iqr|inter.?q)", text.lower())
    return found[1] if found else "1.5"
