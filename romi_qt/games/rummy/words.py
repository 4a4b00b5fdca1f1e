"""The Romi engine's codes, in the player's language."""

from collections.abc import Sequence
from enum import StrEnum

from romi_engine.core.notices import Notice
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.editing import Remark
from romi_engine.games.rummy.editing.steps import Step, StepKind
from romi_engine.games.rummy.judge import Fault
from romi_engine.games.rummy.melds import SHORTEST
from romi_engine.games.rummy.options import Jokers, Options
from romi_engine.games.rummy.view import Turn
from romi_qt.language import tr
from romi_qt.words import tile_count, tile_names

_MOST_TILES_NAMED, _MOST_MELDS_NAMED = 8, 3


def fault_text(fault: Notice) -> str:
    return _sentence(fault, tile_names(fault.tiles))


def fault_texts(faults: Sequence[Notice]) -> list[str]:
    """One sentence for each kind of fault, which names the first few melds that have it."""
    texts = []
    for code in dict.fromkeys(fault.code for fault in faults):
        alike = [fault for fault in faults if fault.code is code]
        names = [tile_names(fault.tiles) for fault in alike[:_MOST_MELDS_NAMED]]
        if more := len(alike) - len(names):
            names.append(tr("and {count} more").format(count=more))
        texts.append(_sentence(alike[0], "; ".join(names)))
    return texts


def _sentence(fault: Notice, tiles: str) -> str:
    sentences: dict[StrEnum, str] = {
        Fault.TOO_SHORT: tr("A meld needs three tiles or more: {tiles}."),
        Fault.TOO_LONG: tr("A meld must fit a row of {limit} cells: {tiles}."),
        Fault.ONLY_JOKERS: tr("A meld needs at least one number tile: {tiles}."),
        Fault.BAD_MIRROR: tr("A mirror joker stands between two sides that reflect each other: {tiles}."),
        Fault.NOT_A_MELD: tr("This is neither a run nor a group: {tiles}."),
        Fault.NOTHING_LAID: tr("At least one tile must come from your rack."),
        Fault.NOT_YOUR_TILE: tr("This came from neither the rack nor the table: {tiles}."),
        Fault.TILE_MISSING: tr("This must stay on the table: {tiles}."),
        Fault.JOKER_OWED: tr("A joker that you take must be played in the same turn: {tiles}."),
        Fault.OPENING_TOO_LOW: tr("Your opening is worth {points} points, and needs {minimum}."),
        Fault.NO_OPENING_MELD: tr("To open, lay a meld made only of your own tiles."),
        Fault.MUST_WAIT: tr("In your opening turn this meld must stay as it was: {tiles}."),
        Fault.JOKER_OFF_POST: tr(
            "A frozen joker must go on standing for the same tile, until that tile comes from your rack."
        ),
    }
    return sentences[fault.code].format(tiles=tiles, **fault.values)


def remark_text(remark: Notice) -> str:
    sentences: dict[StrEnum, str] = {
        Remark.NOT_YOUR_TURN: tr("Wait for your turn."),
        Remark.NOT_AT_HAND: tr("Those tiles are no longer there."),
        Remark.LOCKED: tr("That meld is locked until you open. You have {points} of {minimum} points."),
        Remark.LOCKED_UNTIL_MELD: tr("That meld is locked until you lay a meld of your own."),
        Remark.LOCKED_THIS_TURN: tr("That meld is locked until the turn after your opening."),
        Remark.MISFIT: tr("That would make neither a run nor a group, so it lies apart: {tiles}."),
        Remark.NOT_ONE_MELD: tr("These cannot be part of one meld: {tiles}."),
        Remark.NO_ROOM: tr("The table has no room for {tiles}."),
        Remark.JOKER_OWED: tr("The joker is on your rack. You must play it in this turn."),
        Remark.JOKER_FROZEN: tr("That joker is frozen: only a tile from your rack can free it."),
        Remark.JOKER_OFF_POST: tr(
            "A frozen joker is off its post. It must stand for the same tile as before."
        ),
        Remark.DOUBLE_NEEDS_BOTH: tr("To take that double joker, you also need {tiles} on your rack."),
        Remark.MIRROR_NEEDS_SIDE: tr("Click two tiles of a meld first, or drag the mirror joker into place."),
        Remark.NOT_LAID: tr("Only tiles that you laid in this turn can go back to your rack."),
        Remark.FREED_A_JOKER: tr("That tile freed a joker, so only Undo brings it back."),
        Remark.NOTHING_TO_REVERT: tr("No broken meld has a tile that could go back to your rack."),
    }
    return sentences[remark.code].format(tiles=tile_names(remark.tiles), **remark.values)


def step_text(step: Step) -> str:
    phrases = {
        StepKind.LAY: tr("lay {tiles}"),
        StepKind.ADD: tr("add {tiles} to {onto}"),
        StepKind.TAKE: tr("take {tiles} from {source} to {onto}"),
        StepKind.TAKE_AND_LAY: tr("take {tiles} from {source} to lay with {onto}"),
        StepKind.TAKE_OUT: tr("take {tiles} out of {source}"),
        StepKind.JOIN: tr("join {tiles} to {onto}"),
        StepKind.SHIFT: tr("move {tiles} within {source}"),
        StepKind.SPLIT: tr("split {source} after {at}"),
        StepKind.SPLIT_WITH: tr("split {onto} with {tiles}"),
        StepKind.TAKE_JOKER: tr("take the joker back from {onto} with {tiles}"),
        StepKind.MAKE_ROOM: tr("move {tiles} to where there is room"),
        StepKind.RETURN: tr("take {tiles} back to the rack"),
        StepKind.RESTORE: tr("restore the table"),
    }
    source, onto = (_meld_name(meld, step) for meld in (step.source, step.onto))
    return phrases[step.kind].format(
        tiles=tile_names(step.tiles), at=tile_names(step.at), source=source, onto=onto
    )


def _meld_name(meld: Tiles, step: Step) -> str:
    """A group by its number, unless the table has another of that number."""
    numbers = {tile.number for tile in meld}
    if (
        len(meld) >= SHORTEST
        and len(numbers) == 1
        and not meld[0].is_joker
        and numbers.isdisjoint(step.namesakes)
    ):
        return tr("the {number}s").format(number=meld[0].number)
    return tile_names(meld)


def laid_names(turn: Turn, table: Sequence[Tiles]) -> str:
    """Meld by meld, so that the end of one and the start of the next never read as a run."""
    parts = ([tile for tile in meld if tile in turn.laid] for meld in table)
    return "; ".join(tile_names(part) for part in parts if part)


def turn_text(name: str, turn: Turn, table: Sequence[Tiles], melds_changed: int, opens: bool) -> str:
    """What a turn did, as everyone saw it. `table` is as the turn left it."""
    if not turn.laid:
        text = tr("{name} drew {tiles}.") if turn.drew else tr("{name} passed.")
        text = text.format(name=name, tiles=tile_count(turn.drew))
        return f"{tr('Time is up.')} {text}" if turn.timed_out else text
    if opens:
        text = tr("{name} opened with {tiles}.")
    elif melds_changed > len(turn.laid):
        text = tr("{name} rebuilt {count} melds to lay {tiles}.")
    else:
        text = tr("{name} laid {tiles}.")
    tiles = laid_names(turn, table) if len(turn.laid) <= _MOST_TILES_NAMED else tile_count(len(turn.laid))
    return text.format(name=name, tiles=tiles, count=melds_changed)


def rule_names(options: Options) -> list[str]:
    jokers = {
        Jokers.NORMAL: tr("Two jokers"),
        Jokers.NONE: tr("No jokers"),
        Jokers.ONE_EACH: tr("One joker each"),
        Jokers.TWIST: tr("Twist jokers"),
    }
    frozen = {
        (True, True): tr("Frozen jokers"),
        (True, False): tr("Frozen for people"),
        (False, True): tr("Frozen for computers"),
    }
    names = [
        tr("Opening {points}").format(points=options.opening) if options.opening else tr("No minimum"),
        jokers[options.jokers],
        options.jokers is not Jokers.NONE and frozen.get((options.frozen_people, options.frozen_computers)),
        options.wrap and "12-13-1",
        options.wait and tr("Wait a turn"),
        options.seconds and options.penalty and tr("Time-out penalty"),
        options.winner_starts and tr("Winner starts"),
    ]
    return [name for name in names if isinstance(name, str)]
