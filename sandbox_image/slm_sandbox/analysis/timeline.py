"""How closely a table's dates follow each other, and what they cover."""

import numpy as np
import pandas as pd

FREQUENCIES = {"day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
_FEWEST_DAYS = {"year": 360, "quarter": 88, "month": 28}


class Timeline:
    """The distinct days of a table.

    Args:
        days: Each row's day. At least one is not missing.

    Attributes:
        grain: What one date stands for: a key of `FREQUENCIES`.
        periods: The periods of that length that have rows, in order.
    """

    def __init__(self, days: pd.Series) -> None:
        self.days = pd.DatetimeIndex(days.dropna().unique()).sort_values()
        self.grain = self._find_grain()
        self.periods = self.days.to_period(FREQUENCIES[self.grain])

    def is_coarser_than(self, every: str) -> bool:
        """Whether one date stands for more than a period.

        Args:
            every: The period's length.
        """
        return list(FREQUENCIES).index(self.grain) > list(FREQUENCIES).index(every)

    def covers(self, period: pd.Period) -> bool:
        """Whether the dates reach both ends of a period, as nearly as they follow each other.

        Args:
            period: A period no shorter than the grain.
        """
        if self.grain == "week" and period.freqstr.startswith("W"):
            return True
        # Weeks do not fit into months, so weekly dates are measured in days.
        dates = self.days.to_period("D") if self.grain == "week" else self.periods
        late = dates[0].ordinal - period.asfreq(dates.freq, "start").ordinal
        early = period.asfreq(dates.freq, "end").ordinal - dates[-1].ordinal
        return bool(max(late, early) < _usual_step(dates))

    def gaps(self) -> list[tuple[pd.Period, pd.Period]]:
        """The first and last period of each unusual stretch without rows, longest first."""
        usual = _usual_step(self.periods)
        steps = np.diff(self.periods.asi8)
        # Where dates are scattered, a somewhat longer step is chance.
        places = np.flatnonzero(steps > (1 if usual == 1 else 3 * usual))
        longest_first = sorted(places, key=lambda place: -steps[place])
        return [(self.periods[place] + 1, self.periods[place + 1] - 1) for place in longest_first]

    def _find_grain(self) -> str:
        steps = np.diff(self.days.to_period("D").asi8)
        if not len(steps):
            return "day"
        for grain, fewest in _FEWEST_DAYS.items():
            if np.median(steps) >= fewest and self.days.to_period(FREQUENCIES[grain]).is_unique:
                return grain
        return "day" if (steps % 7).any() else "week"


def _usual_step(periods: pd.PeriodIndex) -> int:
    steps = np.diff(periods.asi8)
    share = 0.9 if periods.freqstr == "D" else 0.5  # Days skip weekends, and so vary more.
    return int(np.quantile(steps, share, method="lower")) if len(steps) else 1
