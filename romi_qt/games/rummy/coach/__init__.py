"""Romi's hints, review, puzzles, set-up positions and tutorial."""
