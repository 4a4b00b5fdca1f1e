"""What the player whose turn it is should do next: the button to press, and the instruction."""

from contextlib import suppress

from romi_engine.core.errors import IllegalMoveError
from romi_engine.core.tiles import Tile, count_faces
from romi_engine.core.translation import Translator
from romi_engine.okey_common.words import lifted_name, take_step
from ..laying import Laying
from ..moves import LayOff, Swap
from ..solver.laying_off import lay_off_all
from ..view import OPENING_PAIRS, Stage
from .marks import faces_taken
from .placing import as_new
from .rack import Arranged


def advised_command(laying: Laying, arranged: Arranged, assists: bool) -> str:
    """The command that would lay something now, if there is one."""
    for command, melds in ("open_melds", arranged.melds), ("open_pairs", arranged.pairs):
        with suppress(IllegalMoveError):
            if melds and as_new(laying, melds):
                return command
    return "lay_off_all" if assists and has_lay_off(laying) else ""


def has_lay_off(laying: Laying) -> bool:
    """Whether Lay off all would lay anything. It keeps an okey, unless that is owed or helps to finish."""
    if laying.opening is None:
        return False
    rules = laying.view.rules
    plain = [tile for tile in laying.rack if tile == laying.owed or not rules.is_okey(tile)]
    if len(plain) <= 1:
        return bool(lay_off_all(laying))  # So few tiles need no long search.
    return any(
        laying.fault_of(kind(tile, index)) is None
        for index, faces in enumerate(faces_taken(meld, rules) for meld in laying.melds)
        for tile in plain
        if tile.face in faces or rules.is_okey(tile)
        for kind in (LayOff, Swap)
    )


def instruction(
    tr: Translator, laying: Laying, arranged: Arranged, before: str, lifted: Tile | None, names_okey: bool
) -> str:
    """`before` names the seat before this one."""
    view = laying.view
    if view.stage is Stage.GAVE_BACK:
        return tr("Now draw from the deck.")
    if view.must_take and view.offered:
        return take_step(tr, view.offered, before)
    if not (lifted or laying.opening) and (command := advised_command(laying, arranged, assists=False)):
        with_melds, with_pairs = tr("You can open: press Open melds."), tr("You can open: press Open pairs.")
        return with_melds if command == "open_melds" else with_pairs
    if laying.owed:
        to_lay = tr("Lay {tile} on the table, or press Give back.")
        to_open = tr("Open with {tile}, or press Give back.")
        return (to_lay if laying.opening else to_open).format(tile=tr.tile_name(laying.owed.face))
    if len(laying.rack) == 1:
        return tr("Discard your last tile to finish.")
    if lifted is None:
        return _with_nothing_lifted(tr, laying, arranged)
    if laying.opening:
        text = tr("Choose a meld to add {tile} to it, or press Discard.")
    else:
        text = tr("Press Discard to throw {tile}, or choose a place on the rack to move it.")
    return text.format(tile=lifted_name(tr, view, lifted, names_okey))


def _with_nothing_lifted(tr: Translator, laying: Laying, arranged: Arranged) -> str:
    if laying.may_lay_pairs and len(count_faces(laying.rack)) < len(laying.rack) > 2:
        return tr("You may lay pairs too: put them side by side, and press Open pairs. Then discard a tile.")
    if laying.opening:
        return tr("Lay what you wish. Then select a tile, and press Discard.")
    if arranged.melds or len(arranged.pairs) >= OPENING_PAIRS - 1:
        return tr("Select a tile, then press Discard.")
    return tr("Set your melds apart to count them, or press Arrange. Then discard a tile.")
