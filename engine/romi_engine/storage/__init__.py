"""Files: the games that a player saves and opens, and the folder in which Romi keeps its own."""

from romi_engine.core.file_problems import FileError, FileProblem
from .files import read_game, write_game
from .home import Home

__all__ = ["FileError", "FileProblem", "Home", "read_game", "write_game"]
