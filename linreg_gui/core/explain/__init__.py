"""Runs in words, tables, formulas and lines of NumPy."""
