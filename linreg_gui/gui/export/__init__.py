"""What leaves the window: files, pictures and recordings."""
