"""Gradient descent and the rules that it uses. Start reading at loop.py."""
