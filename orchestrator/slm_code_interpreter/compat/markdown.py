"""Markdown that other people's text cannot break out of."""

import re


def fenced(text: str, language: str = "") -> str:
    fence = max(["```", *(f"{run}`" for run in re.findall("`{3,}", text))], key=len)
    return f"{fence}{language}\n{text}\n{fence}"
