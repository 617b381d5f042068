"""One conversation: its public methods, its turns, its lease and its uploads."""

from slm_code_interpreter.session.session import Session
from slm_code_interpreter.session.turns import RunningTurn

__all__ = ["RunningTurn", "Session"]
