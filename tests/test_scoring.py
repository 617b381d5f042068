import pytest
from benchmarks.scoring import is_right

from slm_code_interpreter import Answer


@pytest.mark.parametrize(
    ("kind", "expected", "right", "wrong"),
    [
        ("boolean", True, True, 1),
        ("number", 1.0, [1.01], True),
        ("number", 2.0, 2, 2.02),
        ("text", "Oslo", " oslo ", ["Oslo", "Lima"]),
        ("list", [1, 1, "a"], ["A", 1, 1.0], [1, "a", "a"]),
    ],
)
def test_verdicts(kind, expected, right, wrong):
    assert is_right(Answer(success=True, value=right), {"kind": kind, "answer": expected}, None)
    assert not is_right(Answer(success=True, value=wrong), {"kind": kind, "answer": expected}, None)
    assert not is_right(
        Answer(success=False, value=right), {"kind": kind, "answer": expected}, None
    )
