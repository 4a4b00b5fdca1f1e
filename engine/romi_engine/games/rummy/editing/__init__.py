"""The turn being made: which gestures are allowed, and what each does to the table and the rack."""

from romi_engine.core.rack import Rack
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.gestures import (
    CleanTable,
    Click,
    Drop,
    Effect,
    Gesture,
    Reach,
    Restore,
    RevertInvalid,
    Sort,
    ToRack,
)
from romi_engine.games.rummy.editing.grid import Grid, Strip
from romi_engine.games.rummy.editing.layout import place_table
from romi_engine.games.rummy.editing.remarks import Refused, Remark
from romi_engine.games.rummy.moves import Cell

__all__ = [
    "Cell",
    "CleanTable",
    "Click",
    "Draft",
    "Drop",
    "Effect",
    "Gesture",
    "Grid",
    "Rack",
    "Reach",
    "Refused",
    "Remark",
    "Restore",
    "RevertInvalid",
    "Sort",
    "Strip",
    "ToRack",
    "place_table",
]
