"""Makes the text of a chart read as it was typed: in any script, and with its dollar signs."""

import dataclasses
import logging
import re
from typing import Any

from matplotlib import font_manager

CJK_FAMILIES = ("WenQuanYi Micro Hei", "Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Zen Hei")
CJK_ALIAS = "AlibabaPuHuiTi"  # Code written for Qwen-Agent asks for it by name.
# Matplotlib's own font has Greek, Cyrillic, Hebrew, Armenian, Georgian, Lao and most of Arabic.
NOTO_SCRIPTS = (
    *("Arabic", "Bengali", "Devanagari", "Ethiopic", "Gujarati", "Gurmukhi", "Kannada", "Khmer"),
    *("Malayalam", "Myanmar", "Oriya", "Sinhala", "Tamil", "Telugu", "Thai"),
)

FORMULA = re.compile(
    r"\$[^$]*(?:\\[A-Za-z]|[_^]\{)[^$]*\$"  # $\alpha$, $x^{2}$
    r"|\$[_^][^$\s]{1,3}\$"  # CO$_2$
    r"|(?<!\w)\$(?![\s)])[^$]+(?<![\s(])\$(?!\d)"  # Pandoc's rule, which leaves out $5 - $10
)


def is_formula(text: object) -> bool:
    """Matplotlib takes any two dollar signs for a formula, prices included."""
    rest, count = FORMULA.subn("", str(text).replace(r"\$", ""))
    return count > 0 and "$" not in rest


def add_fallback_fonts() -> None:
    """End every list of fonts with those of other scripts, since code may replace any default."""
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)
    manager: Any = font_manager.fontManager
    fonts = {font.name: font for font in manager.ttflist if font.weight == 400}
    cjk = [fonts[family] for family in CJK_FAMILIES if family in fonts][:1]
    manager.ttflist += [dataclasses.replace(font, name=CJK_ALIAS) for font in cjk]
    noto = [fonts[name] for script in NOTO_SCRIPTS if (name := f"Noto Sans {script}") in fonts]
    fallback = [font.fname for font in cjk + noto]
    find = manager._find_fonts_by_props
    manager._find_fonts_by_props = lambda *args, **kwargs: [*find(*args, **kwargs), *fallback]
