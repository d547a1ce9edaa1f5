"""Everything that the user can choose about training, each declared once."""
