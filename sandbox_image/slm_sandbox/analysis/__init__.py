"""Helpers for analyses that take many lines of pandas.

Exported notebooks carry a copy of this package, so it imports nothing from the one around it.
Every kernel loads it, so scipy, statsmodels and openpyxl are imported only where they are used.
"""

from .change import explain_change
from .forecasting import forecast
from .groups import compare_groups
from .overview import profile
from .query import sql
from .regression import regress
from .spellings import unify_spellings
from .workbook import save_workbook

__all__ = [
    "compare_groups",
    "explain_change",
    "forecast",
    "profile",
    "regress",
    "save_workbook",
    "sql",
    "unify_spellings",
]
