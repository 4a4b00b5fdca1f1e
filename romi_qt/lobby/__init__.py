"""Network games in the window: hosting, joining, the lobby, and playing at a network table."""
