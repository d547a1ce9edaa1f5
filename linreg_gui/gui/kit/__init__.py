"""Widgets, layouts, the theme, dialogs and threads. They know nothing of regression."""
