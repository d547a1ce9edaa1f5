"""What holds for squared loss alone: the summary, the exact answer, the curvature."""
