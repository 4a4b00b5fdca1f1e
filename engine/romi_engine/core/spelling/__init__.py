"""Tiles as people type them, in every language that Romi reads."""
