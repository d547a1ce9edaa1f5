"""The pages of the main area, which arrange views and tables."""
