"""What a presenter gives to a screen. It is plain data, so a window and a web page can both show it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from .tiles import Face, Tile, Tiles

GLIDE = 0.2
"""The seconds that a tile takes to settle."""
POOL = -1
"""Stands in place of a seat for the pool, or the deck."""


class Cue(StrEnum):
    """A short sound."""

    LIFT = auto()
    PLACE = auto()
    DRAW = auto()
    DEAL = auto()
    REFUSE = auto()
    TURN = auto()
    TICK = auto()
    WIN = auto()
    LOSE = auto()


class Glow(Enum):
    SELECTED = auto()
    FAULT = auto()
    PLAYED = auto()
    OWN = auto()


class Badge(Enum):
    """A small mark on a tile's corner."""

    NEW = auto()
    OWED = auto()
    FROZEN = auto()
    WILD = auto()
    FAULT = auto()


class Tone(Enum):
    PLAIN = auto()
    GLAD = auto()
    WARNING = auto()


class Prompt(NamedTuple):
    """The line that says what has happened, and what to do next."""

    text: str = ""
    tone: Tone = Tone.PLAIN


class CommandState(NamedTuple):
    """Whether a command can be pressed. If it also has a `why_not`, pressing it only gives that reason."""

    enabled: bool
    why_not: str = ""


@dataclass(frozen=True, kw_only=True)
class Picture:
    """One seat's side of the table. Each game adds where its tiles lie."""

    prompt: Prompt = field(default_factory=Prompt)
    commands: Mapping[str, CommandState] = field(default_factory=dict)
    glows: Mapping[Tile, Glow] = field(default_factory=dict)


class Motion(NamedTuple):
    """How the tiles get to a new picture. Those that are new to it fly in from the seat `source`.

    `stagger` is the time between them. With `afresh`, every tile counts as new. `backs` has a seat and a
    delay for each hidden tile that flies to that seat. `reveal` is a tile to bring into view.
    """

    seconds: float = GLIDE
    source: int | None = None
    stagger: float = 0
    afresh: bool = False
    backs: Sequence[tuple[int, float]] = ()
    reveal: Tile | None = None


GLIDING = Motion()


class SeatNote(NamedTuple):
    """How a seat at a network table is connected."""

    glyph: str
    text: str
    troubled: bool


class SeatFacts(NamedTuple):
    name: str
    glyph: str
    level: str
    status: str
    is_ready: bool
    tiles: int
    score: int
    has_turn: bool
    note: SeatNote | None = None


class Answer(NamedTuple):
    text: str
    action: Callable[[], object] | None = None
    tip: str = ""


class TurnQuestion(NamedTuple):
    """A question about the turn, which goes away if the turn does. The first answer is the default."""

    title: str
    text: str
    answers: Sequence[Answer]


class ResultRow(NamedTuple):
    """One seat's row. `tiles` come in groups, with a gap after each; `remark` stands in for no tiles."""

    name: str
    tiles: Sequence[Tiles]
    score: int | None
    total: int | None
    won: bool
    remark: str = ""


class GameResult(NamedTuple):
    """What the result card shows. Tiles with the face `wild` are marked."""

    title: str
    reason: str
    standings: Sequence[ResultRow]
    wild: Face | None = None


class CoverKind(Enum):
    NEXT_PERSON = auto()  # It hides the rack until the next person takes the device.
    HANDOVER = auto()  # It lets a person see what they drew before they pass the device on.
    PAUSE = auto()


class Overlay(NamedTuple):
    """What lies over the tiles."""

    cover: CoverKind | None = None
    question: TurnQuestion | None = None
    result: GameResult | None = None
