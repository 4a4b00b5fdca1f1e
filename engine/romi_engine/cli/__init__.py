"""The command line: a module for each command that serves every game."""
