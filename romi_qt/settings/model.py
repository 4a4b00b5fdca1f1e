"""Every setting, as it is stored. A new field needs a default, so that older files still open."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from romi_engine.core.game import Player
from romi_engine.games.okey.options import Level as OkeyLevel
from romi_engine.games.rummy.options import FEWEST_SEATS, MOST_SEATS, Level, Options
from romi_qt.art.palettes import BUILT_IN, STANDARD, Palette, PaletteName, Symbol
from romi_qt.art.surface import Surface
from romi_qt.language import tr

LONGEST_NAME, LONGEST_ADDRESS = 24, 300
SPEEDS = (0.5, 1.0, 2.0, 4.0, 0.0)
"""How fast computers play. 0 is instant."""

_SLOWEST = 0.01

REGULARS = ("Deniz", "Zeynep", "Ayşe", "Mehmet")
"""Okey's computers, by seat."""


class Button(StrEnum):
    """The buttons that can be hidden."""

    END_TURN = auto()
    VALIDATE = auto()
    SORT = auto()
    PLAYED = auto()
    CLEAN = auto()
    HINT = auto()
    INFO = auto()
    SETTINGS = auto()
    DEMO = auto()
    SWITCH = auto()


class Seat(Struct, frozen=True):
    """With no name a seat gets a plain one, and with no level a computer follows the Level setting."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    computer: bool = True
    level: Level | None = None


class Game(Struct, frozen=True):
    """What the next game of Romi is played with. Only the first `seat_count` seats take part."""

    options: Options = Options()
    level: Level = Level.INTERMEDIATE
    seat_count: Annotated[int, Meta(ge=FEWEST_SEATS, le=MOST_SEATS)] = 2
    seats: tuple[Seat, Seat, Seat, Seat] = (Seat(computer=False), Seat(), Seat(), Seat())

    def players(self) -> tuple[Player, ...]:
        return _players(self.seats[: self.seat_count], self.level)


class Scene(StrEnum):
    """Okey's atmospheres. Each value names both a drawing and a sound."""

    TEA_GARDEN = "tea-garden"
    RAIN = "rain"
    FIREPLACE = "fireplace"


class OkeySeat(Struct, frozen=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    computer: bool = True
    level: OkeyLevel | None = None


class Okey(Struct, frozen=True):
    """What the next hand of Okey is played with, and where. `ambience` is the scene's sound and motion."""

    wrap: bool = False
    match: bool = False
    level: OkeyLevel = OkeyLevel.NORMAL
    seats: tuple[OkeySeat, OkeySeat, OkeySeat, OkeySeat] = (
        OkeySeat(computer=False),
        OkeySeat(),
        OkeySeat(),
        OkeySeat(),
    )
    scene: Scene = Scene.TEA_GARDEN
    ambience: bool = False

    def players(self) -> tuple[Player, ...]:
        return _players(self.seats, self.level, REGULARS)


class Layout(Struct, frozen=True):
    """`tablet` is None until the player chooses, and then follows whether there is a touch screen."""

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


class Appearance(Struct, frozen=True):
    """An empty `font` means Romi's own numerals, and an empty `language` the system's."""

    font: str = ""
    surface: Surface = Surface()
    language: str = ""
    palette: PaletteName = PaletteName.STANDARD
    custom: Palette | None = None

    def tile_palette(self) -> Palette:
        """The palette in use. A stored Custom that fails the editor's guards gives way to Standard."""
        chosen = BUILT_IN.get(self.palette, self.custom)
        return chosen if chosen and chosen.legible else STANDARD

    def spoken_symbols(self) -> Sequence[Symbol]:
        """What names the suits, where "red" and "black" are not what the player sees."""
        palette = self.tile_palette()
        by_colour = self.palette is PaletteName.HIGH_CONTRAST or palette.inks == STANDARD.inks
        return () if by_colour else palette.symbols


class Sound(Struct, frozen=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    muted: bool = False


class Network(Struct, frozen=True):
    """What the player last hosted and joined with. `waiting` is in seconds."""

    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    address: Annotated[str, Meta(max_length=LONGEST_ADDRESS)] = ""
    on_server: bool = False
    server: Annotated[str, Meta(max_length=LONGEST_ADDRESS)] = ""
    fill: bool = True
    hints: bool = False
    waiting: Annotated[int, Meta(ge=1, le=3600)] = 60


class Settings(Struct, frozen=True):
    game: Game = Game()
    layout: Layout = Layout()
    appearance: Appearance = Appearance()
    sound: Sound = Sound()
    okey: Okey = Okey()
    network: Network = Network()


def _players(
    seats: Sequence[Seat | OkeySeat], level: str, computers: Sequence[str] = ()
) -> tuple[Player, ...]:
    return tuple(
        Player(name, (seat.level or level) if seat.computer else None)
        for seat, name in zip(seats, seat_names(seats, computers), strict=True)
    )


def seat_names(seats: Sequence[Seat | OkeySeat], computers: Sequence[str] = ()) -> list[str]:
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
