"""Running the loop: a plan, the history that it leaves, and how a run ends."""
