"""Words that both games use."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QCoreApplication

from romi_engine.core.tiles import COLOURS, Face, Suit, Tile
from romi_qt.art.palettes import Symbol
from romi_qt.language import tr

_SUIT_SYMBOLS = "suit symbols"


def name_suits_by(symbols: Sequence[Symbol]) -> None:
    """From now on a tile is named by its symbol, or by its colour if there are none."""
    if app := QCoreApplication.instance():
        app.setProperty(_SUIT_SYMBOLS, " ".join(symbols))


def symbol_name(symbol: Symbol) -> str:
    return {
        "heart": tr("Heart"),
        "circle": tr("Circle"),
        "diamond": tr("Diamond"),
        "spade": tr("Spade"),
        "square": tr("Square"),
        "triangle": tr("Triangle"),
        "star": tr("Star"),
        "cross": tr("Cross"),
        "moon": tr("Moon"),
        "drop": tr("Drop", "symbol"),
    }[symbol]


def face_name(face: Face) -> str:
    app = QCoreApplication.instance()
    if face.suit in COLOURS and app and (symbols := app.property(_SUIT_SYMBOLS)):
        return f"{symbol_name(symbols.split()[COLOURS.index(face.suit)]).lower()} {face.number}"
    names = {
        Suit.RED: tr("red {number}"),
        Suit.YELLOW: tr("yellow {number}"),
        Suit.BLUE: tr("blue {number}"),
        Suit.BLACK: tr("black {number}"),
        Suit.JOKER: tr("joker"),
        Suit.DOUBLE: tr("double joker"),
        Suit.CHANGE: tr("colour-change joker"),
        Suit.MIRROR: tr("mirror joker"),
        Suit.FALSE_JOKER: tr("false joker"),
    }
    return names[face.suit].format(number=face.number)


def tile_names(tiles: Iterable[Tile]) -> str:
    """Tiles as a player would read them out: "red 4 5 6, joker"."""
    text, last = "", None
    for tile in tiles:
        same_colour = tile.suit is last and not tile.is_joker
        text += f" {tile.number}" if same_colour else ", " + face_name(tile.face)
        last = tile.suit
    return text.removeprefix(", ")


def tile_count(count: int) -> str:
    return tr("1 tile") if count == 1 else tr("{count} tiles").format(count=count)


def level_name(level: str) -> str:
    names = {
        "beginner": tr("Beginner"),
        "intermediate": tr("Intermediate"),
        "expert": tr("Expert"),
        "master": tr("Master"),
        "easy": tr("Easy"),
        "normal": tr("Normal", "level"),
    }
    return names.get(level, level)


def scene_name(scene: str) -> str:
    return {"tea-garden": tr("Tea garden"), "rain": tr("Rainy evening"), "fireplace": tr("Fireplace")}[scene]


def speed_name(speed: float) -> str:
    names = {0.5: tr("Slow"), 1: tr("Normal", "speed"), 2: tr("Fast"), 4: tr("Very fast"), 0: tr("Instant")}
    return names.get(speed, f"{speed:g}×")


def signed(score: int) -> str:
    return f"{score:+}".replace("-", "−") if score else "0"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
