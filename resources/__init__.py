"""Samples, lessons, translations and the icon."""
