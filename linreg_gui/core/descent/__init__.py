"""The five steps, and the rules that they use. Start reading at steps.py."""
