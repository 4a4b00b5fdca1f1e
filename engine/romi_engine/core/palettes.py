"""The colours and symbols of the tiles."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import combinations
from math import dist
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from .translation import Translator

Colour = Annotated[str, Meta(pattern=r"\A#[0-9a-fA-F]{6}\Z")]
Symbol = Literal["heart", "circle", "diamond", "spade", "square", "triangle", "star", "cross", "moon", "drop"]

SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
LEAST_CONTRAST = 3
_UNLIKE_INKS = 70
"""The least distance between two inks' red, green and blue that is seen at a glance."""


def luminance(colour: str) -> float:
    """How light a colour is, from 0 to 1, as WCAG defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else float(((part + 0.055) / 1.055) ** 2.4)
        for part in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    """From 1, for equally light colours, to 21, for black on white."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


class Palette(Struct, frozen=True):
    """Tile colours. `inks` and `symbols` go red, yellow, blue, black; the fifth ink is for jokers."""

    inks: tuple[Colour, Colour, Colour, Colour, Colour] = (
        "#cf2630",
        "#c47400",
        "#1668c4",
        "#22242b",
        "#7b35ad",
    )
    symbols: tuple[Symbol, Symbol, Symbol, Symbol] = ("heart", "circle", "diamond", "spade")
    face: Colour = "#fbf4e2"
    single_ink: bool = False

    @property
    def faintest(self) -> float:
        """The least contrast that any ink has with the face."""
        return min(contrast(ink, self.face) for ink in self.inks)

    @property
    def legible(self) -> bool:
        return self.faintest >= LEAST_CONTRAST and len(set(self.symbols)) == len(self.symbols)

    @property
    def has_unlike_inks(self) -> bool:
        """Whether colour alone tells the four suits apart."""
        inks = [bytes.fromhex(ink[1:]) for ink in self.inks[:4]]
        return all(dist(one, other) >= _UNLIKE_INKS for one, other in combinations(inks, 2))

    def with_ink(self, suit: int, colour: str) -> Self:
        inks = (colour if index == suit or self.single_ink else ink for index, ink in enumerate(self.inks))
        return replace(self, inks=tuple(inks))

    def with_symbol(self, suit: int, symbol: Symbol) -> Self:
        return replace(self, symbols=(*self.symbols[:suit], symbol, *self.symbols[suit + 1 :]))

    def with_face(self, colour: str) -> Self:
        return replace(self, face=colour)


class PaletteName(StrEnum):
    STANDARD = auto()
    COLOUR_BLIND = "colour-blind"
    HIGH_CONTRAST = "high-contrast"
    MONOCHROME = auto()
    NIGHT = auto()
    CUSTOM = auto()


STANDARD = Palette()

# A heart and a spade have much the same outline, which matters where colour is no help.
_UNLIKE: tuple[Symbol, Symbol, Symbol, Symbol] = ("triangle", "circle", "square", "cross")

BUILT_IN = {
    PaletteName.STANDARD: STANDARD,
    PaletteName.COLOUR_BLIND: Palette(
        ("#d52160", "#b07808", "#0e3bc4", "#000000", "#00766c"), _UNLIKE, "#fffdf7"
    ),
    PaletteName.HIGH_CONTRAST: Palette(
        ("#d00000", "#9c6a00", "#0030e0", "#000000", "#7000a8"), face="#ffffff"
    ),
    PaletteName.MONOCHROME: Palette(
        ("#1b1c20", "#1b1c20", "#1b1c20", "#1b1c20", "#1b1c20"), _UNLIKE, "#f6f5f1", single_ink=True
    ),
    PaletteName.NIGHT: Palette(("#ff7b7b", "#ffd25e", "#6cbcff", "#eceff4", "#d3a4ff"), face="#292d38"),
}


def palette_name(name: PaletteName, tr: Translator) -> str:
    return {
        PaletteName.STANDARD: tr("Standard"),
        PaletteName.COLOUR_BLIND: tr("Colour-blind"),
        PaletteName.HIGH_CONTRAST: tr("High contrast"),
        PaletteName.MONOCHROME: tr("Monochrome"),
        PaletteName.NIGHT: tr("Night"),
        PaletteName.CUSTOM: tr("Custom"),
    }[name]


def spoken_symbols(palette: Palette) -> Sequence[Symbol]:
    """What names the suits, where "red" and "black" are not what the player sees."""
    by_colour = palette.inks in (STANDARD.inks, BUILT_IN[PaletteName.HIGH_CONTRAST].inks)
    return () if by_colour else palette.symbols
