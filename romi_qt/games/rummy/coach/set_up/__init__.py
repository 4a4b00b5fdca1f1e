"""A position from a game with real tiles: entering it, and its best play."""
