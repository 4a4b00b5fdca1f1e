"""The versions of Romi's protocol and of the games that it stores.

Each game, level, option and message says which version brought it. A table or a saved game needs the
highest version among those that it uses, and is written so that a Romi of that version can read it.
"""

from dataclasses import field, fields
from typing import Any, TypeVar

T = TypeVar("T")

FIRST, NEWEST = 1, 2


def since(version: int, default: T) -> T:
    """An option that a later version brought. Its default must play the game as it was played before."""
    return field(default=default, metadata={"since": version})


def written_options(options: Any) -> dict[str, Any]:
    """Options as files and messages hold them. One that came later is left out while it has its default."""
    values = ((each, getattr(options, each.name)) for each in fields(options))
    return {each.name: value for each, value in values if not each.metadata or value != each.default}


def version_of_options(options: Any) -> int:
    written = written_options(options)
    return max(
        (each.metadata.get("since", FIRST) for each in fields(options) if each.name in written), default=FIRST
    )
