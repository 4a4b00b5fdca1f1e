"""101 Okey in the window."""
