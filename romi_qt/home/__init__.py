"""Where games begin and end: Home, new games, the demo, profiles, History and the statistics."""
