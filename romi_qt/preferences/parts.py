"""The settings that no one game owns. A new field needs a default, so that older files still open."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from romi_engine.core.model import Player
from romi_qt.art.palettes import BUILT_IN, STANDARD, Palette, PaletteName, Symbol
from romi_qt.art.scenes import Scene
from romi_qt.art.surface import Surface
from romi_qt.language import tr

LONGEST_NAME, LONGEST_ADDRESS = 24, 300
SPEEDS = (0.5, 1.0, 2.0, 4.0, 0.0)
"""How fast computers play. 0 is instant."""

_SLOWEST = 0.01
LevelT = TypeVar("LevelT", bound=str)


class Button(StrEnum):
    """The buttons that can be hidden."""

    END_TURN = auto()
    VALIDATE = auto()
    SORT = auto()
    ARRANGE = auto()
    PLAYED = auto()
    CLEAN = auto()
    HINT = auto()
    INFO = auto()
    SETTINGS = auto()
    DEMO = auto()
    SWITCH = auto()


class Part(Struct, frozen=True):
    """Some settings that are stored together, under `key`."""

    key: ClassVar[str]


class SeatSettings(Struct, Generic[LevelT], frozen=True):
    """Who takes a seat. With no name it gets a plain one, and with no level it follows the Level setting."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    computer: bool = True
    level: LevelT | None = None


PERSON: SeatSettings[Any] = SeatSettings(computer=False)
COMPUTER: SeatSettings[Any] = SeatSettings()


class GameSettings(Part, frozen=True):
    """What a game's next deal is played with, and where. Each game gives `level` and `seats` its own types.

    `ambience` is the scene's sound and motion.
    """

    level: Any = None
    seats: Any = ()
    scene: Scene = Scene.TEA_GARDEN
    ambience: bool = False

    def rules(self) -> Any:
        """The game's options."""
        raise NotImplementedError

    def players(self) -> tuple[Player, ...]:
        raise NotImplementedError

    def _players(self, count: int, computers: Sequence[str] = ()) -> tuple[Player, ...]:
        seats = self.seats[:count]
        return tuple(
            Player(name, (seat.level or self.level) if seat.computer else None)
            for seat, name in zip(seats, _seat_names(seats, computers), strict=True)
        )


class Layout(Part, frozen=True):
    """The Layout page's settings. While `tablet` is None, it follows whether there is a touch screen."""

    key = "layout"
    hidden: frozenset[Button] = frozenset()
    left_in_landscape: bool = False
    left_in_portrait: bool = False
    tablet: bool | None = None
    free_placement: bool = False
    speed: Annotated[float, Meta(ge=0, le=100)] = 1.0

    def __post_init__(self) -> None:
        # Only an edited file can ask for this, and the pauses would overflow Qt's timers.
        if 0 < self.speed < _SLOWEST:
            force_setattr(self, "speed", 1.0)


class Appearance(Part, frozen=True):
    """An empty `font` means Romi's own numerals, and an empty `language` the system's."""

    key = "appearance"
    font: str = ""
    surface: Surface = Surface()
    language: str = ""
    palette: PaletteName = PaletteName.STANDARD
    custom: Palette | None = None
    text_size: Annotated[int, Meta(ge=100, le=200)] = 100
    """In per cent of the size that suits the window."""
    motion: bool = True
    """Whether anything moves that is not a tile: faces, confetti and the atmosphere."""

    def tile_palette(self) -> Palette:
        """The palette in use. A stored Custom that fails the editor's guards gives way to Standard."""
        chosen = BUILT_IN.get(self.palette, self.custom)
        return chosen if chosen and chosen.legible else STANDARD

    def spoken_symbols(self) -> Sequence[Symbol]:
        """What names the suits, where "red" and "black" are not what the player sees."""
        palette = self.tile_palette()
        by_colour = self.palette is PaletteName.HIGH_CONTRAST or palette.inks == STANDARD.inks
        return () if by_colour else palette.symbols


class Sound(Part, frozen=True):
    key = "sound"
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False


class Network(Part, frozen=True):
    """What the player last hosted and joined with. `waiting` is in seconds."""

    key = "network"
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    address: Annotated[str, Meta(max_length=LONGEST_ADDRESS)] = ""
    on_server: bool = False
    server: Annotated[str, Meta(max_length=LONGEST_ADDRESS)] = ""
    fill: bool = True
    hints: bool = False
    waiting: Annotated[int, Meta(ge=1, le=3600)] = 60


def _seat_names(seats: Sequence[SeatSettings[Any]], computers: Sequence[str]) -> list[str]:
    """A name for each seat, no two alike. `computers` has the names that computers take, by seat."""
    names: list[str] = []
    for index, seat in enumerate(seats):
        name = " ".join(seat.name.split())
        if not name and seat.computer and computers:
            name = computers[index]
        elif not name and seat.computer:
            alone = sum(other.computer for other in seats) == 1
            number = sum(other.computer for other in seats[: index + 1])
            name = tr("Computer") if alone else tr("Computer {number}").format(number=number)
        elif not name:
            alone = sum(not other.computer for other in seats) == 1
            name = tr("Player") if alone else tr("Player {number}").format(number=index + 1)
        while name in names:
            name = f"{name} {index + 1}"
        names.append(name)
    return names


def speed_name(speed: float) -> str:
    names = {0.5: tr("Slow"), 1: tr("Normal", "speed"), 2: tr("Fast"), 4: tr("Very fast"), 0: tr("Instant")}
    return names.get(speed, f"{speed:g}×")
