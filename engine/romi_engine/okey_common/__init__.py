"""What classic Okey and 101 Okey share: the tiles, taking and discarding, the rack and the room."""
