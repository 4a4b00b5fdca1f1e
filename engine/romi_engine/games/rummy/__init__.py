"""Romi, the tile rummy game."""
