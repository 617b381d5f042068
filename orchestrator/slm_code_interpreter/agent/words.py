"""Splits text into words, and judges whether two words are the same one."""

import calendar
import difflib
import functools
import re
import unicodedata

FUNCTION_WORDS = frozenset(
    """a about across all also among an and any are as at be been being between both but by can
    could did do does each either for from get give had has have how i if in into is it its many me
    much my no not of on only or other otherwise our out over per please s same should show so some
    such tell than that the their them then there these they this those to under up us was we
    were what when where whether which while who whom whose will with would you
    your""".split()  # noqa: SIM905
)
# Words for the calculation or for the table itself. Alone, they seldom name a column.
TASK_WORDS = frozenset(
    """amount answer average bottom calculate category chart column common compute count data
    dataset difference different distinct entry file find first frequent high highest id largest
    last least less level list low lowest max maximum mean median min minimum more most name
    number one percent percentage plot present provide range record recorded return row second
    smallest standard sum table top total type unique value num avg cnt""".split()  # noqa: SIM905
)
NUMBER_WORDS = {
    word: number
    for series in (
        "zero one two three four five six seven eight nine ten eleven twelve",
        "- first second third fourth fifth sixth seventh eighth ninth tenth",
    )
    for number, word in enumerate(series.split())
} | {"twenty": 20, "fifty": 50, "hundred": 100, "thousand": 1000, "twice": 2, "once": 1}
IRREGULAR = {"won": "win", "lost": "loss", "paid": "pay", "spent": "spend", "born": "birth"}
IRREGULAR |= dict.fromkeys(["sell", "sells", "selling", "sold"], "sale")
IRREGULAR |= dict.fromkeys(["woman", "women"], "female") | dict.fromkeys(["man", "men"], "male")
QUALIFIERS = [
    {"max", "maximum", "high"},
    {"min", "minimum", "low"},
    {"avg", "average", "mean"},
    {"pct", "percent", "percentage"},
]
ENDINGS = {
    "date",
    "year",
    "name",
    "size",
    "type",
    "time",
    "rate",
    "count",
    "code",
}  # As in enddate.
CALENDAR = {name[:3].lower(): name.lower() for name in [*calendar.day_name, *calendar.month_name]}
NUMBER = re.compile(r"(?<![\w.])-?(\d{1,3}(,\d{3})+(?!\d)|\d+)(\.\d+)?|(?<![\w.])\.\d+")
SCALES = {"k": 1e3, " thousand": 1e3, " million": 1e6, " billion": 1e9}


def split(text: str) -> list[str]:
    """`NetSales_2024` gives net, sales, 2024."""
    letters = unicodedata.normalize("NFKD", text)
    text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", text)
    return re.findall(r"\d+(?:[.,]\d+)*|[^\W\d_]+", text.lower())


@functools.lru_cache(maxsize=10_000)
def stem(word: str) -> str:
    word = IRREGULAR.get(word, word)
    for ending, replacement in (("ies", "y"), ("ss", "ss"), ("us", "us"), ("s", "")):
        if word.endswith(ending) and len(word) > 3:
            word = word.removesuffix(ending) + replacement
            break
    return re.sub(r"(?<=...)(ing|ed|e)$", "", word)


COMMON_STEMS = frozenset(map(stem, FUNCTION_WORDS | TASK_WORDS))


def is_telling(word: str) -> bool:
    return stem(word) not in COMMON_STEMS


@functools.lru_cache(maxsize=100_000)
def likeness(asked: str, known: str) -> float:
    """1 for one word in two forms; less for a short form, a relative or a typo; else 0."""
    first, second = stem(asked), stem(known)
    if first == second:
        return 1
    if str(NUMBER_WORDS.get(asked)) == known:  # As "second phase" is for Phase 2.
        return 1
    if known in CALENDAR:  # Mon is never short for money.
        return float(first == stem(CALENDAR[known]))
    if any({asked, known} <= group for group in QUALIFIERS):
        return 0.9
    if (
        len(asked) > 2
        and len(known) > len(asked) + 2
        and known.endswith(asked)
        and asked in ENDINGS
    ):
        return 0.6
    if first[0] != second[0] or first[0].isdigit() or not is_telling(asked):
        return 0
    short, long = sorted((first, second), key=len)
    if long.startswith(short) and len(short) >= (3 if short == known else 4):
        return 0.8
    if len(short) >= 6 and long.startswith(short[: max(5, len(short) - 3)]):
        return 0.7
    if len(known) >= 3 and not re.search("[aeiou]", known[1:]):  # As qty is for quantity.
        return 0.7 if re.match(".*".join(map(re.escape, known)), asked) else 0
    return 0.8 if len(short) > 4 and similarity(first, second) > 0.82 else 0


def similarity(first: str, second: str) -> float:
    return difflib.SequenceMatcher(None, first, second).ratio()


def numbers_in(text: str) -> list[float]:
    return [
        float(found[0].replace(",", "")) * scale_at(text[found.end() :].lower())
        for found in NUMBER.finditer(text)
    ]


def scale_at(text: str) -> float:
    return next((scale for word, scale in SCALES.items() if re.match(rf"{word}\b", text)), 1)
