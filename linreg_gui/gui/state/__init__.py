"""The open project and what acts on it. None of it needs a window."""
