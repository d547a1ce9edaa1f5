"""The optimum without descent: the summary of the rows, least squares, lasso, MAE and Huber."""
