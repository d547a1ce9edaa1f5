"""The mathematics, in NumPy. No Qt and no files."""
