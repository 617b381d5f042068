"""Holds the user's own imports to a list. Its source is sent to the sandbox, and runs there.

It is a policy and no defence: the container is what confines the code.
"""

import builtins
import functools
import importlib
import importlib.metadata
import re
import sys
import types
from typing import Any


def enforce(allowed: list[str], namespace: dict[str, Any]) -> None:
    """Libraries are named as they are imported (sklearn) or installed (scikit-learn)."""
    listed = set(map(plain, allowed))
    distributions = functools.cache(importlib.metadata.packages_distributions)
    real_import, real_import_module = builtins.__import__, importlib.import_module

    def check(module: str) -> None:
        top = module.partition(".")[0]
        if top in sys.stdlib_module_names or plain(top) in listed:
            return
        packages = distributions().get(top)  # The user's own modules belong to no distribution.
        if packages and listed.isdisjoint(map(plain, packages)):
            raise ImportError(f"{top} is not in allowed_libraries ({', '.join(allowed) or 'none'})")

    def checked_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> types.ModuleType:
        # A library's compiled code has no frame of its own. It is known by this empty list.
        if sys._getframe(1).f_globals is namespace and not level and fromlist != []:
            check(name)
        return real_import(name, globals, locals, fromlist, level)

    def checked_import_module(name: str, package: str | None = None) -> types.ModuleType:
        if sys._getframe(1).f_globals is namespace:
            check(name)
        return real_import_module(name, package)

    for name, module in {"np": "numpy", "pd": "pandas", "plt": "matplotlib"}.items():
        if module not in listed:
            namespace.pop(name, None)
    builtins.__import__ = checked_import
    importlib.import_module = checked_import_module


def plain(name: str) -> str:
    """The package of `matplotlib.pyplot` or `Pandas>=2`."""
    return re.split(r"[^\w-]", name.strip())[0].lower().replace("_", "-")
