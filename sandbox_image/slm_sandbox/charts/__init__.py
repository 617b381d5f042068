"""Captures Matplotlib's figures, and makes them look finished. See docs/charts.md."""

import contextlib
from typing import Any

import matplotlib.pyplot as plt

from slm_sandbox import labels
from slm_sandbox.charts import choices, gallery, pyplot_calls, style


def capture(shell: Any) -> Any:
    """Route Matplotlib into the shell's output, and give back pyplot."""
    gallery.install(shell)
    labels.add_fallback_fonts()
    style.install()
    choices.install()
    pyplot_calls.install()
    with contextlib.suppress(ImportError):  # An image may have Matplotlib without pandas.
        from slm_sandbox.charts import pandas_calls

        pandas_calls.install()
    return plt
