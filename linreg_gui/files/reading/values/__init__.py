"""From text to typed columns."""
