"""What every game is made of: tiles, racks, notices, the host, and the interfaces that a game meets."""
