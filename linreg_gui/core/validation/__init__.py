"""Judging settings on rows that were left out: folds, searches and studies."""
