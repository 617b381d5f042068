"""Rewrites loosely quoted text as standard CSV, so that a stray quote cannot swallow rows."""

import re
from operator import itemgetter

NO_SEPARATOR = "\x1f"
_QUOTED = rb'"[^"]*+(?:""[^"]*+)*+"'
_ESCAPED = {b'\\"': b'""', b"\\\\": b"\\"}


def plain_separator(separator: str) -> str:
    """The parser takes one ASCII character, not a run of spaces or a sign such as §."""
    return separator if separator.isascii() and separator != " " else NO_SEPARATOR


def standardised(text: bytes, separator: str) -> tuple[bytes, list[int]]:
    """UTF-8 text as standard CSV with a plain separator, and the rows with an unclosed quote."""
    if separator != plain_separator(separator):
        text, separator = _with_plain_separator(text, separator), NO_SEPARATOR
    content = rb"[^\n%b]" % re.escape(separator.encode())
    whole_field = rb"(?<!%b)%b(?!%b)" % (content, _QUOTED, content)
    standard = rb'[^"]*+(?:(?:%b|(?<=[0-9])")[^"]*+)*+' % whole_field  # or an inch mark
    if b'"' not in text or re.fullmatch(standard, text):
        return text, []
    readings = [text]
    if b'\\"' in text:
        readings.append(re.sub(rb'\\["\\]', lambda escape: _ESCAPED[escape[0]], text))
    _, unclosed, text = min((_requoted(each, content) for each in readings), key=itemgetter(0))
    return text, unclosed


def _with_plain_separator(text: bytes, separator: str) -> bytes:
    if separator == " ":
        text = b"\n".join(line.strip(b" ") for line in text.split(b"\n"))
    mark = rb" +" if separator == " " else separator.encode()
    return re.sub(rb'("[^"\n]*")|' + mark, lambda found: found[1] or NO_SEPARATOR.encode(), text)


def _requoted(text: bytes, content: bytes) -> tuple[int, list[int], bytes]:
    """How many fields start with a stray quote, the rows where it is alone, and the mended text."""
    strays, unclosed, row = 0, [], 1

    def requote(found: re.Match[bytes]) -> bytes:
        nonlocal strays, row
        if not found["stray"]:
            row += not found["enclosed"]
            return found["enclosed"] or b"\n"
        strays += 1
        if found["stray"].count(b'"') == 1:
            unclosed.append(row)
        return b'"%b"' % found["stray"].replace(b'"', b'""')

    enclosed = rb"(?P<enclosed>%b) *(?!%b)" % (_QUOTED, content)
    stray = rb'(?P<stray>"(?:[^"\n]*\w")?%b*)' % content  # as in: "Weird, Al" Yankovic
    text = re.sub(rb"\n|(?<!%b) *(?:%b|%b)" % (content, enclosed, stray), requote, text)
    return strays, unclosed, text
