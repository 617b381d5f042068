"""Tells numbers that name something, such as years and postcodes, from those that measure it."""

import re
from collections.abc import Hashable

import pandas as pd

from .columns import is_id

_YEAR_NAME = re.compile(r"\b(years?|yr|fy|jahr|année|annee|año|ano|anno|jaar)\b")
_CODE_NAME = re.compile(
    r"\b(ids?|codes?|zip ?code|post ?code|postal|plz|fips|(tele)?phone|fax|isbn|ean|upc|barcode"
    r"|ssn|rownames|(?<=\w )(number|num|nbr)|account|invoice|order|serial|ref|reference|ticket)$"
    r"|(cust|customer|user|emp|order|store|subj|item|child|school|person|case|firm|hh)id$"
    r"|^id(code|num|no|nr)$"
)
_CELLS_TO_TRY = 1000


def words_of(name: Hashable) -> list[str]:
    """The words of a column's name, as in "unit_price", "Unit.Price" or "unitPrice".

    Args:
        name: The name.
    """
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|_|\.(?!\d)", " ", str(name)).split()


def is_named(name: Hashable, pattern: re.Pattern[str]) -> bool:
    """Whether a pattern is found in a name, when that is in lower case with single spaces.

    Args:
        name: A column's name.
        pattern: What to look for.
    """
    return bool(pattern.search(" ".join(words_of(name)).lower()))


def is_code(column: pd.Series) -> bool:
    """Whether a column holds ids, postcodes, phone numbers or the like.

    Args:
        column: Any column.
    """
    return is_named(column.name, _CODE_NAME) or is_id(column.head(_CELLS_TO_TRY))


def are_years(name: Hashable, low: float, high: float) -> bool:
    """Whether whole numbers are years. Without a telling name, they must be recent.

    Args:
        name: Their column's name.
        low: The lowest.
        high: The highest.
    """
    first, last = (1000, 2500) if is_named(name, _YEAR_NAME) else (1850, 2050)
    return first <= low and high <= last
