"""What the commands and the games share in order to read input and to write to a terminal."""
