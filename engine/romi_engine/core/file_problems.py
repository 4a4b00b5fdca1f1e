"""What can go wrong with a stored file."""

from typing import Self

from .errors import RomiError
from .notices import Code, Notice, worded


class FileProblem(Code):
    """Why a file cannot be read or written. Every notice has the value `file`."""

    NO_FILE = worded("no_file", "{file} does not exist", "{file} does not exist.")
    CANNOT_READ = worded("cannot_read", "{file} cannot be read: {cause}", "{file} cannot be read ({cause}).")
    EMPTY_FILE = worded("empty_file", "{file} is empty", "{file} is empty.")
    FILE_TOO_LARGE = worded(
        "file_too_large",
        "{file} is larger than the limit of {limit} MB",
        "{file} is larger than the limit of {limit} MB.",
    )
    NOT_TEXT = worded(
        "not_text",
        "{file} is not text in UTF-8 or UTF-16",
        "{file} is not a text file, so it is not a saved game.",
    )
    CUT_SHORT = worded("cut_short", "{file} is cut short", "{file} is cut short.")
    NESTED_TOO_DEEPLY = worded(
        "nested_too_deeply", "{file} is nested too deeply", "{file} is nested too deeply to be a saved game."
    )
    NOT_FROM_ROMI = worded(
        "not_from_romi", "{file} is not a file that Romi saved", "{file} is not a file that Romi saved."
    )
    FROM_NEWER_ROMI = worded(
        "from_newer_romi",
        "{file} comes from a newer version of Romi; update Romi to open it",
        "{file} comes from a newer Romi. Update Romi to open it.",
    )
    DAMAGED = worded("damaged", "{file} is damaged: {cause}", "{file} is damaged ({cause}).")
    FALSE_DEAL = worded(
        "false_deal",
        "{file} is damaged: its deal does not match its options and deal number",
        "{file} is damaged: its tiles do not match its rules and deal number.",
    )
    ILLEGAL_MOVE = worded(
        "illegal_move",
        "{file} is damaged: move {number} is illegal",
        "{file} is damaged: move {number} is illegal.",
    )
    DAMAGED_SET_ASIDE = worded(
        "damaged_set_aside",
        "{cause}; it was set aside as {kept}",
        "{file} is damaged. It has been set aside as {kept}.",
    )
    NEWER_SET_ASIDE = worded(
        "newer_set_aside",
        "{file} comes from a newer version of Romi; it was set aside as {kept}",
        "{file} comes from a newer Romi. It has been set aside as {kept}.",
    )
    DISK_FULL = worded(
        "disk_full",
        "{file} cannot be saved: the disk is full",
        "Nothing can be saved to {file}, because the disk is full.",
    )
    READ_ONLY = worded(
        "read_only",
        "{file} cannot be saved: it is read-only, or its folder is",
        "Nothing can be saved to {file}, because it is read-only.",
    )
    CANNOT_WRITE = worded(
        "cannot_write", "{file} cannot be saved: {cause}", "Nothing can be saved to {file} ({cause})."
    )


class FileError(RomiError):
    """A file that cannot be read or written. The first notice names it, and says why."""

    @classmethod
    def of(cls, code: FileProblem, file: object, *details: Notice, **values: int | str) -> Self:
        return cls(Notice(code, values={"file": str(file), **values}), *details)
