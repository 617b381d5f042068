"""Tells apart the encodings that came before Unicode."""

import re

WESTERN = "cp1252"
_OTHER_LATIN = ["cp1250", "cp1254", "cp1257"]
_OTHER_SCRIPTS = [
    *("cp1251", "koi8-r", "cp866", "cp1253", "cp1255", "cp1256", "cp874"),
    *("gb18030", "big5hkscs", "cp932", "euc_jis_2004", "cp949"),
]
_CLEAR_LEAD = 1.4  # cp1252 is by far the commonest, so it wins a close call

# Western text has an accent or a sign here and there. Other scripts fill whole words.
_SIGN = "[À-ÿŒœ€£¥§©®°±²³µ·ºª«»¿¡´½¼‘’“”„–—…•™\u00a0]"
_SPRINKLED = re.compile(
    rf"(?<![^\0-\x7f])(?:{_SIGN}|(?<=[A-Za-z\d]){_SIGN}{{2}}|{_SIGN}{{2}}(?=[A-Za-z\d]))(?![^\0-\x7f])"
)


def likeliest_encoding(evidence: bytes) -> str:
    try:
        from chardet import detect_all
    except ImportError:
        return WESTERN
    latin = _looks_latin(evidence)
    candidates = [WESTERN, *_OTHER_LATIN, *([] if latin else _OTHER_SCRIPTS)]
    guesses = detect_all(
        evidence, ignore_threshold=True, include_encodings=candidates, compat_names=False
    )
    leads: dict[str | None, float] = {WESTERN: _CLEAR_LEAD} if latin else {}
    best = max(guesses, key=lambda guess: guess["confidence"] * leads.get(guess["encoding"], 1))
    guess = best["encoding"] or WESTERN
    reads_alike = evidence.decode(guess, "replace") == evidence.decode(WESTERN, "replace")
    return WESTERN if reads_alike else guess


def _looks_latin(evidence: bytes) -> bool:
    text = evidence.decode(WESTERN, "replace")
    sprinkled = sum(map(len, _SPRINKLED.findall(text)))
    return sprinkled >= 0.8 * sum(not character.isascii() for character in text)
