"""Runs code in isolation. Nothing that comes back is trusted."""
