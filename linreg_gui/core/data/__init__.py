"""Tables, and how their columns become the terms and rows of a fit."""
