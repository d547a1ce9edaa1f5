"""What is known before training: the stable rates, the automatic choices, the epochs needed."""
