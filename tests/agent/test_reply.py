import pytest

from slm_code_interpreter.llm.reply import find_code
from slm_code_interpreter.pasted import split_off_table

NESTED = 'text = """\n```\nquoted\n```\n"""'


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ("```python\nx = 1\n```", "x = 1"),
        ("Here:\r\n``` Python \r\nx = 1\r\n``` \r\nDone.", "x = 1"),
        ("```\nx = 1\n```", "x = 1"),
        ("Like so: ```py\nx = 1```", "x = 1"),
        ("1. Run\n   ```python\n   x = 1\n   y = 2\n   ```", "x = 1\ny = 2"),
        ("<thought>\n```python\nwrong()\n```\n</thought>\n```python\nx = 1\n```", "x = 1"),
        ("<think>\n```python\nwrong()\n```", ""),
        ("```bash\npip install x\n```\n```python\nx = 1\n```", "x = 1"),
        ("```python\nx = 1\n```\nIt prints:\n```\n1\n```", "x = 1"),
        ("```python\nx = '```'\n```", "x = '```'"),
        (f"```python\n{NESTED}\n```", NESTED),
        ("x = 1", "x = 1"),
        ("Yes", ""),
        ("The answer is 4.", ""),
    ],
)
def test_only_the_real_code_is_found(reply, code):
    assert find_code(reply)[0] == code


@pytest.mark.parametrize(
    "text",
    [
        "a, b = 1, 2\nc, d = 3, 4\ne, f = 5, 6\nRun it",
        "Add 1, 2.\nThen 3, 4.\nThen 5, 6.\nGo",
        "Solve\n|x| = 1\n|y| = 2\n|z| = 3",
    ],
)
def test_code_and_prose_are_no_pasted_table(text):
    assert split_off_table(text) == (text, None)


def test_a_pasted_markdown_table_becomes_csv():
    table = "| shop | note |\n|:--|--:|\n| Hull, East | a \\| b |\n  | York (2) | |"
    rest, found = split_off_table(f"Count these\n{table}\nplease")
    assert rest == "Count these\nplease"
    assert found.splitlines() == ["shop,note", '"Hull, East",a | b', "York (2),"]
