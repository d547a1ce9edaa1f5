"""Settings, the objective, rates, stopping, the loop and the run."""
