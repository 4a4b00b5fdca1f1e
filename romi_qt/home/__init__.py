"""Where games begin and end: the choice of a game, new deals, the demo and the statistics."""
