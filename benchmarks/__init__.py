"""Measurements of accuracy and speed. They use only the public API."""
