"""The application and its window, which wire the other parts together."""
