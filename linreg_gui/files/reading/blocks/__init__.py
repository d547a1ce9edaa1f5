"""From cells to blocks: where the tables are, and which rows are names and which data."""
