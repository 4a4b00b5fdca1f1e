"""The one reader of tiles as people type them, for the commands, the API and the window.

It takes plain notation and much else, and refuses whatever could mean two things.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from ..errors import InputError, Problem
from ..notation import read_faces
from ..tiles import HIGHEST, Face, Faces
from .joker_phrases import refuse_counts_in_brackets, with_joker_phrases_read
from .scanning import BREAK, COMMA, END, SPACE, UP_TO, Token, refusal, scan

_DASH = re.compile(r"( *)[-\u2010-\u2015\u2212]+( *)#?")
_EMPTY_LIST = re.compile(r"[:=]|[-\u2010-\u2015] *,")
_FEWEST_IN_MELD = 3


def read_tiles(text: str) -> Faces:
    """Read tiles in the order given.

    >>> read_tiles("Red 2, 3, 5; y8-10; 7 Mavi, joker")
    (r2, r3, r5, y8, y9, y10, b7, J)
    """
    with suppress(InputError):  # Programs write plain notation, which this reads many times faster.
        return read_faces(text)
    return tuple(chain.from_iterable(faces for _, faces in _read(text)))


def read_strips(melds: str | Iterable[str]) -> list[Faces]:
    """Read a list of melds, or one text of melds, each in the order given. They need not be valid.

    A comma parts melds, unless it stands between three or more lone tiles.

    >>> read_strips("r4 r5 r6, b1 y1 k1 (k9, k10, J)")
    [(r4, r5, r6), (b1, y1, k1), (k9, k10, J)]
    """
    if not isinstance(melds, str):
        return list(filter(None, map(read_tiles, melds)))
    sections: list[list[Faces]] = []
    for firmness, faces in _read(melds):
        if firmness == BREAK or not sections:
            sections.append([faces])
        elif firmness == COMMA:
            sections[-1].append(faces)
        else:
            sections[-1][-1] += faces
    strips: list[Faces] = []
    for section in sections:
        # In "r4,r5,r6 b1,y1,k1" the tiles beside the space are not lone, but are still too few for a meld.
        for are_short, alike in groupby(section, lambda strip: len(strip) < _FEWEST_IN_MELD):
            row = list(alike)
            is_list = are_short and sum(len(strip) == 1 for strip in row) >= _FEWEST_IN_MELD
            strips += [tuple(chain(*row))] if is_list else row
    return strips


def _read(text: str) -> Iterator[tuple[int, Faces]]:
    """The tiles of each number, range and joker, after the firmness of the punctuation before them."""
    tokens = _without_empty_headings(scan(text))
    refuse_counts_in_brackets(tokens)
    tokens = _with_colours_joined(with_joker_phrases_read(tokens))
    _colour_numbers(tokens)
    _share_colours(tokens)
    tiles = _without_colour_words(tokens)
    ranges = _range_ends(tiles)
    for index, token in enumerate(tiles):
        if token.joker:
            yield token.firmness, (Face(token.joker),)
            continue
        first = tiles[index - 1].number + 1 if index in ranges else token.number
        faces = [
            Face(colour, number) for number in range(first, token.number + 1) for colour in token.colours
        ]
        yield SPACE if index in ranges else token.firmness, tuple(faces)


def _without_empty_headings(tokens: list[Token]) -> list[Token]:
    """In "Red: 1 2; Blue: -; Yellow: 4" there is no blue tile."""
    kept = []
    for token, after in pairwise([*tokens, None]):
        if token and not (token.is_heading and (after is None or after.is_heading)):
            kept.append(token)
    return kept


def _with_colours_joined(tokens: list[Token]) -> list[Token]:
    """Each row of colour words as one token that leads or trails, or as two, as in "7 red, blue 8".

    Colours belong to the side that less punctuation parts them from. At a tie they do as the last ones did.
    """
    joined: list[Token] = []
    before, after = _gaps_to_number(tokens, forwards=True), _gaps_to_number(tokens, forwards=False)
    last_led = False
    for are_colours, alike in groupby(range(len(tokens)), lambda index: tokens[index].is_colour_word):
        places = list(alike)
        row = [tokens[index] for index in places]
        if not are_colours:
            joined += row
            last_led = last_led or any(token.leads for token in row)
            continue
        gaps = [before[places[0]], *(token.firmness for token in row[1:]), after[places[-1]]]
        cuts = [index for index, gap in enumerate(gaps) if gap == max(gaps)]
        at_ends = [cut for cut in cuts if cut in (0, len(row))]
        if len(cuts) > 1 and not at_ends:
            raise refusal(Problem.NO_NUMBER, row[cuts[0]].text)
        cut = (at_ends or cuts)[0 if last_led else -1]
        last_led = cut < len(row)
        for words, leads in (row[:cut], False), (row[cut:], True):
            colours = tuple([colour for word in words for colour in word.colours])
            # A colour that stands apart from the next, as in "blue; yellow 4", may have no tiles at all.
            is_apart = any(word.firmness == BREAK or _EMPTY_LIST.search(word.gap) for word in words[1:])
            if is_apart or len(set(colours)) < len(colours):
                raise refusal(Problem.NO_NUMBER, words[0].text)
            if words:
                joined.append(Token(words[0].text, words[0].gap, colours, leads=leads))
    return joined


def _walk(tokens: list[Token], forwards: bool) -> Iterator[tuple[int, Token, int]]:
    """Each token with its index, and the firmness of the gap that was crossed to reach it."""
    for index in range(len(tokens)) if forwards else reversed(range(len(tokens))):
        crossed = index if forwards else index + 1
        yield index, tokens[index], tokens[crossed].firmness if crossed < len(tokens) else END


def _gaps_to_number(tokens: list[Token], forwards: bool) -> dict[int, int]:
    """How firmly each token is parted from a bare number on one side. Jokers may lie between."""
    gaps, firmest = {}, END
    for index, token, gap in _walk(tokens, forwards):
        gaps[index] = firmest = max(firmest, gap)
        if token.colours or not token.joker:
            firmest = END if token.colours else SPACE
    return gaps


class _Claim(NamedTuple):
    """A colour word, at index `source`, that could apply to a number across punctuation this firm."""

    firmness: int
    source: int


def _claims(tokens: list[Token], leads: bool) -> dict[int, _Claim]:
    """The claim on each bare number by the colour before it, or else by the colour after it."""
    claims, claim = {}, None
    for index, token, gap in _walk(tokens, leads):
        claim = claim and _Claim(max(claim.firmness, gap), claim.source)
        if token.leads is leads:
            claim = _Claim(SPACE, index)
        elif token.colours and not (leads and token.number):
            claim = None
        elif claim and token.number and not token.colours:
            claims[index] = claim
    return claims


def _colour_numbers(tokens: list[Token]) -> None:
    """Give each bare number the colours that less punctuation parts it from. A tie is refused."""
    before, after = _claims(tokens, leads=True), _claims(tokens, leads=False)
    unused = {index for index, token in enumerate(tokens) if token.is_colour_word}
    for index, token in enumerate(tokens):
        if token.colours or token.joker:
            continue
        claims = sorted(side[index] for side in (before, after) if index in side)
        if not claims:
            raise refusal(Problem.NO_COLOUR, token.text)
        # In "r4 5 7b" the last word is a whole tile, which takes a number from red only by a dash.
        if claims[1:] and tokens[after[index].source].number and not _DASH.fullmatch(tokens[index + 1].gap):
            claims = [before[index]]
        if claims[1:] and claims[0].firmness == claims[1].firmness:
            raise refusal(Problem.EITHER_COLOUR, token.text)
        token.colours = tokens[claims[0].source].colours
        unused.discard(claims[0].source)
    if unused:
        raise refusal(Problem.NO_NUMBER, tokens[min(unused)].text)


def _share_colours(tokens: list[Token]) -> None:
    """In "7 7 7 red blue black" each 7 has one of the colours."""
    for (number, colours, leads), alike in groupby(tokens, attrgetter("number", "colours", "leads")):
        if len(row := list(alike)) == len(colours) and number and leads is None:
            for token, colour in zip(row, colours, strict=True):
                token.colours = (colour,)


def _without_colour_words(tokens: list[Token]) -> list[Token]:
    """The numbers and jokers. The punctuation between a colour and its numbers parts nothing, so it goes."""
    for token, after in pairwise(tokens):
        if token.is_colour_word and token.leads:
            after.gap, after.leads = token.gap, True
        elif after.is_colour_word and not after.leads:
            token.leads = False
        if token.joker:
            token.colours = ()
    return [token for token in tokens if not token.is_colour_word]


def _range_ends(tiles: list[Token]) -> set[int]:
    """The indexes of the numbers that end a range.

    A dash between just two numbers of one colour makes a range. In a longer chain it only parts tiles, and a
    text that uses it in both ways is refused. Beside unspaced dashes, a spaced one only parts tiles.
    """
    found = {index: dash for index, tile in enumerate(tiles) if index and (dash := _DASH.fullmatch(tile.gap))}
    unspaced = {index for index, dash in found.items() if not dash[1] and not dash[2]}
    dashes = unspaced or set(found)
    pairs = {
        index
        for index in dashes
        if dashes.isdisjoint((index - 1, index + 1))
        and tiles[index - 1].colours == tiles[index].colours != ()
    }
    ends = set()
    for index, (low, high) in enumerate(pairwise(tiles), start=1):
        step = high.number - low.number
        if UP_TO.search(high.gap):
            is_clear = low.colours == high.colours and step > 0
        elif index in pairs and step not in (0, 1, 1 - HIGHEST):
            is_clear = step > 0 and pairs == dashes and (bool(unspaced) or _stands_alone(tiles, index))
        else:
            continue
        if not is_clear:
            raise refusal(Problem.UNCLEAR_RANGE, f"{low.text}{high.gap}{high.text}")
        ends.add(index)
    return ends


def _stands_alone(tiles: list[Token], end: int) -> bool:
    """Whether a spaced dash is as in "red 3 - 6", and not as in "3 red - 6 red" or "red 1 2 3 - 6 7 8"."""
    beside = [(tiles[at - 1], tiles[at]) for at in (end - 1, end + 1) if 0 < at < len(tiles)]
    is_crowded = any(one.colours == other.colours and not other.gap.strip(" ") for one, other in beside)
    return not is_crowded and None in (tiles[end - 1].leads, tiles[end].leads)
