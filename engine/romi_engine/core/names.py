"""What a player's name must have, at the window's table and at a network one."""

import unicodedata

# Unicode files these under letters and symbols, yet they are drawn as nothing.
_BLANKS = frozenset(
    "\N{HANGUL CHOSEONG FILLER}\N{HANGUL JUNGSEONG FILLER}\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}"
    "\N{BRAILLE PATTERN BLANK}\N{OBJECT REPLACEMENT CHARACTER}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
    "\U00013441\U00013442"  # The two blank hieroglyphs, whose names Python 3.11 does not know.
)

# A keyboard may offer an emoji that is newer than Python's Unicode tables.
_EMOJI = range(0x1F300, 0x1FB00)


def is_visible(name: str) -> bool:
    """Whether the name has a letter, a digit, a punctuation mark or a symbol that can be seen.

    Spaces, control and format characters, and accents with nothing to stand on do not count.
    """
    return any(
        char not in _BLANKS and (unicodedata.category(char)[0] in "LNPS" or ord(char) in _EMOJI)
        for char in name
    )
