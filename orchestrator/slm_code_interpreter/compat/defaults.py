"""Defaults that other tools' signatures promise, and that a setting may still override."""


class Default(int):
    """Shows as its number in a signature, yet can be told from that number when passed."""


def given(value: int | None) -> int | None:
    return None if isinstance(value, Default) else value
