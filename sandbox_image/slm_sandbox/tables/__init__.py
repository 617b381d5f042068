"""Reads a person's file into tidy DataFrames, and says what it skipped, converted or guessed."""

from .disk import DiskTable, Store
from .model import ReadOptions, Table, Unreadable
from .reader import read_file, read_tables

__all__ = ["DiskTable", "ReadOptions", "Store", "Table", "Unreadable", "read_file", "read_tables"]
