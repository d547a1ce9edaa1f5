"""What can be learned from a run: statistics, the model, predictions, the landscape."""
