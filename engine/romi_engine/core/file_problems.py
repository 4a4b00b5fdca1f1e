"""What can go wrong with a stored file. It stands apart so that wording it imports no storage."""

from enum import StrEnum, auto
from typing import Self

from romi_engine.core.errors import RomiError
from romi_engine.core.notices import Notice


class FileProblem(StrEnum):
    """Every notice has the value `file`. The comments name its other values."""

    NO_FILE = auto()
    CANNOT_READ = auto()  # cause
    EMPTY_FILE = auto()
    FILE_TOO_LARGE = auto()  # limit, in MB
    NOT_TEXT = auto()
    CUT_SHORT = auto()
    NESTED_TOO_DEEPLY = auto()
    NOT_FROM_ROMI = auto()
    FROM_NEWER_ROMI = auto()
    DAMAGED = auto()  # cause
    FALSE_DEAL = auto()
    ILLEGAL_MOVE = auto()  # number; the judge's notices follow
    DAMAGED_SET_ASIDE = auto()  # kept, cause
    NEWER_SET_ASIDE = auto()  # kept
    DISK_FULL = auto()
    READ_ONLY = auto()
    CANNOT_WRITE = auto()  # cause


class FileError(RomiError):
    """A file that cannot be read or written. The first notice names it, and says why."""

    @classmethod
    def of(cls, code: FileProblem, file: object, *details: Notice, **values: int | str) -> Self:
        return cls(Notice(code, values={"file": str(file), **values}), *details)
