"""A dataset under its settings: what is minimised, and when that counts as reached."""
