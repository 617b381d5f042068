"""The interfaces of other code interpreters, each a thin adapter over `Session`."""
