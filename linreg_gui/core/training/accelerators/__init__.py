"""Quicker ways through many updates, each equal to the plain loop."""
