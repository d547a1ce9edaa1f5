"""The project, and each change to it as a pure function."""
