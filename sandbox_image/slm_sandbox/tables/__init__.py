"""Reads a person's file into tidy DataFrames, and says what it skipped, converted or guessed."""

from .model import ReadOptions, Table, Unreadable
from .reader import read_tables

__all__ = ["ReadOptions", "Table", "Unreadable", "read_tables"]
