"""The Okey table."""
