"""The exact searches of 101 Okey: the most points, the cheapest turn, and all that can be laid off."""
