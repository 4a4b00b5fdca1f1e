"""What a lesson of either Okey is made of, how its tiles are dealt, and the lessons that both games give."""

from collections.abc import Callable, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from romi_engine.core.history import History
from romi_engine.core.notation import read_faces
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Faces, Supply, Tile, Tiles, faces_of
from romi_engine.core.translation import Translator
from .dealing import SEATS, tile_set
from .moves import Discard, Draw, PastMove, Take
from .picture import LEFT, NEAR, Goal, Middle, Pile
from .wilds import okey_of

INDICATOR = "y8"
"""Every lesson has this one, so the okey is always y9."""

_STRIDE = 5


class Step(NamedTuple):
    """One thing that a lesson asks for. Its `tiles` are dragged to the `goal`, or its `command` is run.

    It is either a move that it `admits`, or it lasts until it `is_done`. Both are asked with the presenter.
    A step with a `meld` moves a tile on the rack, to its place in that meld. `mistake` answers a wrong move.
    """

    task: str
    tiles: str = ""
    goal: Goal | None = None
    command: str = ""
    admits: Callable[[Any, Any], bool] | None = None
    is_done: Callable[[Any], bool] | None = None
    meld: Faces = ()
    mistake: str = ""


class Lesson(NamedTuple):
    """The `rule` is read before the `steps`, and the `moral` after them.

    The `rack` is written as it lies, with "." for a gap and "/" between its rows. `deck` has the first tiles
    to be drawn. `table` has the melds that each seat has laid, with commas between them.
    """

    title: str
    rule: str
    steps: Sequence[Step]
    moral: str
    rack: str
    deck: str = ""
    offered: str = "y5"
    has_taken: bool = False
    table: Sequence[str] = ()
    options: Any = None


class Course(NamedTuple):
    """A game's `lessons`. `stage` gives the state in which one begins, and how its rack lies."""

    lessons: Callable[[Translator], Sequence[Lesson]]
    stage: Callable[[Lesson], tuple[Any, Rack]]


class Staged(NamedTuple):
    """A lesson's tiles. `fields` are those that the state of either game has, and `melds` are by seat."""

    layout: Rack
    fields: dict[str, Any]
    melds: list[list[Tiles]]


def stage_tiles(lesson: Lesson, hand_size: int, columns: int) -> Staged:
    """Seat 0 is to move. The tiles that the lesson does not name go to the other racks and the deck."""
    supply = Supply()

    def take(text: str) -> Tiles:
        return supply.take(read_faces(text))

    rows = ([*row.split(), *["."] * columns][:columns] for row in lesson.rack.split("/"))
    layout = Rack(tuple(None if word == "." else take(word)[0] for word in chain(*rows)))
    deck, offered, (indicator,) = map(take, (lesson.deck, lesson.offered, INDICATOR))
    table = [*lesson.table, *[""] * SEATS][:SEATS]
    melds = [[take(meld) for meld in text.split(",") if meld] for text in table]
    named = {*layout.tiles, *deck, *offered, indicator, *chain(*chain(*melds))}
    # Spread out, and with the okeys last, the rest give nobody a hand that would end the lesson.
    spread = (tile for start in range(_STRIDE) for tile in tile_set()[start::_STRIDE] if tile not in named)
    rest = iter(sorted(spread, key=lambda tile: tile.face == okey_of(indicator.face)))
    others = [tuple(islice(rest, hand_size - sum(map(len, laid)))) for laid in melds[1:]]
    history: History[PastMove[Any]] = History()
    fields = {
        "racks": (layout.tiles, *others),
        "deck": (*deck, *rest),
        "indicator": indicator,
        "piles": ((), (), (), offered),
        "first": LEFT,
        "turn": NEAR,
        "history": history.then(PastMove(NEAR, Draw())) if lesson.has_taken else history,
    }
    return Staged(layout, fields, melds)


def is_one_of(tile: Tile, tiles: str) -> bool:
    return tile.face in read_faces(tiles)


def draw(tr: Translator) -> Step:
    task = tr("Click the deck, which is lit, to draw a tile.")
    return Step(task, goal=Middle.DECK, admits=lambda _, move: move == Draw())


def take(task: str) -> Step:
    return Step(task, goal=Pile(LEFT), admits=lambda _, move: move == Take())


def discard(tr: Translator, tiles: str) -> Step:
    """Any of these tiles will do."""
    return Step(
        tr("Click one of the lit tiles, which you do not need, and press Discard."),
        tiles,
        Pile(NEAR),
        "discard",
        lambda _, move: isinstance(move, Discard) and is_one_of(move.tile, tiles),
        mistake=tr("That tile is worth keeping."),
    )


def lies_ready(presenter: Any, meld: Faces) -> bool:
    """Whether the meld lies on the rack by itself: a run either way round, or a group in any order."""
    is_group = len({face.number for face in meld}) == 1
    groups = map(faces_of, presenter.arrangers[NEAR].groups)
    return any(
        sorted(group) == sorted(meld) if is_group else meld in (group, group[::-1]) for group in groups
    )


def line_up(task: str, tile: str, meld: str) -> Step:
    faces = read_faces(meld)
    return Step(task, tile, meld=faces, is_done=lambda presenter: lies_ready(presenter, faces))


def turn_lesson(tr: Translator, rule: str, rack: str) -> Lesson:
    """The rack must have b10 b11, and y1 and y13 to spare."""
    steps = draw(tr), discard(tr, "y1 y13")
    moral = tr("That is a whole turn. The other three now do the same, starting at your right.")
    return Lesson(tr("Take and discard"), rule, steps, moral, rack, deck="b12")


def okey_lesson(tr: Translator, rack: str) -> Lesson:
    """The rack must have the okey, and a gap between b3 and b5."""
    return Lesson(
        tr("The indicator and the okey"),
        tr(
            "One tile lies face up on the table: the indicator. The next number in its colour is "
            "the okey, which stands for any tile. Here the indicator is yellow 8, so the okey is yellow 9."
        ),
        [line_up(tr("Drag the okey, which wears a crown, between the blue 3 and 5."), "y9", "b3 y9 b5")],
        tr("The okey now stands for blue 4. It is the best tile that you can hold, so never throw it away."),
        rack,
    )


def false_joker_lesson(tr: Translator, rack: str) -> Lesson:
    """The rack must have a false joker, and a gap before y10 y11."""
    return Lesson(
        tr("The false joker"),
        tr(
            "The tile with a star is a false joker, and it is not wild. It is a plain tile with the okey's "
            "colour and number, so here it is a yellow 9."
        ),
        [line_up(tr("Drag the false joker to the left of the yellow 10 and 11."), "F", "F y10 y11")],
        tr("That is the run 9, 10, 11. Each hand has a new indicator, so the false joker changes with it."),
        rack,
    )
