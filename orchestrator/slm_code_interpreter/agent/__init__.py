"""Turns a question into code that answers it."""
