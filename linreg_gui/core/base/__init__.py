"""Arrays, errors and words, which everything else uses."""
