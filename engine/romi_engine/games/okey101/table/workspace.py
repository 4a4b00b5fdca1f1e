"""The half-made turn of 101 Okey, which the saved game does not hold, and its stored form."""

from collections.abc import Sequence
from typing import Annotated, Any

import msgspec

from romi_engine.core.errors import RomiError
from ..laying import Laying
from ..moves import Step
from ..saved_form import StoredStep, restore_steps, store_steps
from ..view import View


class StoredWorkspace(msgspec.Struct):
    """The `racks` are as before the turn's `laying`, which follows that many `moves`."""

    racks: Any = None
    moves: int = 0
    laying: Annotated[tuple[StoredStep, ...], msgspec.Meta(max_length=100)] = ()


def dump_workspace(racks: object, view: View, steps: Sequence[Step]) -> object:
    return msgspec.to_builtins(StoredWorkspace(racks, len(view.history), store_steps(steps)))


def load_racks(data: object) -> object:
    return data.get("racks") if isinstance(data, dict) else None


def load_steps(data: object, view: View) -> Sequence[Step]:
    """A workspace is only a convenience, so steps that do not fit the view read as none."""
    try:
        stored = msgspec.convert(data, StoredWorkspace)
        fits = stored.moves == len(view.history) and not view.must_take
        return Laying.of(view, restore_steps(stored.laying)).steps if fits else ()
    except (msgspec.ValidationError, RomiError):
        return ()
