"""Plots. Each shows a frame and emits requests; none knows another or the controller."""
