"""Mends what a model writes from habit, and that has just failed here: mostly an older pandas."""

import re

PERIOD_ENDS = {"M": "ME", "Q": "QE", "Y": "YE", "A": "YE", "H": "h", "T": "min"}
COMPARISON = r"""\w+(?:\[['"][^\]]+\]|\.\w+) *(?:[=!<>]=|[<>]) *(?:'[^']*'|"[^"]*"|-?[\w.]+)"""
UNBRACKETED = rf"(?<=[&|] ){COMPARISON}(?=\]|, | [&|])|(?:(?<=\[)|(?<== )){COMPARISON}(?= [&|])"
IDIOMS = [  # The error, the code behind it, and what that meant.
    (r"split\(\) takes from", r"""(\.str\.r?split\((['"]).*?\2), *(\d)""", r"\1, n=\3"),
    (r"argument 'method'", r"""fillna\(method=['"]([fb]fill)['"],? *""", r"\1("),
    (r"attribute 'applymap'", r"\.applymap\(", ".map("),
    (r"attribute 'iteritems'", r"\.iteritems\(", ".items("),
    (r"could not convert string to float", r"\.corr\(\)", ".corr(numeric_only=True)"),
    (r"'r?(and|or)_'|truth value of a Series", UNBRACKETED, r"(\g<0>)"),
    (r"name '(conn|con|engine)\w*' is not", r"(?s)pd\.read_sql\w*\((.*?), *[\w=]+\)", r"sql(\1)"),
]
OLD_FREQUENCY = re.compile(r"Invalid frequency: (\d*)([MQYAHT])\b")
UNKNOWN_ALIAS = re.compile(r'Referenced table "(\w+)" not found')


def mended(code: str, error: str) -> str | None:
    new = code
    if found := OLD_FREQUENCY.search(error):
        old = rf"""(resample\(|freq=)(['"]){found[1]}{found[2]}\2"""
        new = re.sub(old, rf"\g<1>'{found[1]}{PERIOD_ENDS[found[2]]}'", code)
    elif found := UNKNOWN_ALIAS.search(error):  # Without it, the column's own name must do.
        new = re.sub(rf"""(?<![\w.']){found[1]}\.(?=[\w"]+(?![\w(\[]))""", "", code)
    for failure, habit, meaning in IDIOMS:
        if re.search(failure, error):
            new = re.sub(habit, meaning, new)
    return new if new != code else None
