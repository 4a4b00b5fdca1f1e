"""The words that people name tiles with, in every language in which Romi reads typed tiles."""

from enum import Enum

from ..tiles import Suit


class Connective(Enum):
    """A word that names no tile, and the punctuation that it is read as."""

    AND = ","
    TO = "~"
    FILLER = " "
    ARTICLE = ""


Meaning = Suit | Connective

# Letter case and accents do not matter. A space in a word also stands for a hyphen.
WORDS: dict[Meaning, tuple[str, ...]] = {
    Suit.RED: ("r", "red", "reds", "kırmızı", "🔴", "🟥"),
    Suit.YELLOW: ("y", "o", "yellow", "yellows", "yel", "orange", "sarı", "turuncu", "🟡", "🟨", "🟠", "🟧"),
    Suit.BLUE: ("b", "blue", "blues", "blu", "mavi", "🔵", "🟦"),
    Suit.BLACK: ("k", "black", "blacks", "blk", "siyah", "kara", "⚫", "⬛"),
    Suit.JOKER: ("j", "joker", "jkr", "wild", "wildcard", "wild card", "🃏"),
    Suit.DOUBLE: ("d", "double joker", "çift joker"),
    Suit.CHANGE: ("c", "colour change joker", "color change joker", "renk değiştiren joker"),
    Suit.MIRROR: ("m", "mirror joker", "ayna joker"),
    Suit.FALSE_JOKER: ("f", "false joker", "fake joker", "sahte okey"),
    Connective.AND: ("and", "ve"),
    Connective.TO: ("to", "through", "thru"),
    Connective.FILLER: ("of", "in", "li", "lu"),
    Connective.ARTICLE: ("a", "an", "the"),
}

# These need a count, as in "2 jokers".
SEVERAL_JOKERS = ("jokers", "wilds", "jokerler")

# Colour letters may be run together, as in `ryb12`. These pairs are also short for black, brown and orange.
UNCLEAR_LETTERS = ("bk", "br", "or")
