"""The numbers and colours beside a typed joker that name no tile, as in "2 jokers" and "black joker"."""

from itertools import pairwise

from ..errors import Problem
from ..tiles import Suit
from .scanning import END, SPACE, Token, refusal

_MOST_JOKERS = 4
_NOTHING = Token("", "")


def with_joker_phrases_read(tokens: list[Token]) -> list[Token]:
    """The tokens with each count of jokers spelt out, and each joker's own colour attached to it."""
    kept: list[Token] = []
    waiting = tokens[::-1]
    while waiting:
        token = waiting.pop()
        if not token.joker:
            kept.append(token)
            continue
        before, after = kept[-1] if kept else _NOTHING, waiting[-1] if waiting else _NOTHING
        _refuse_misleading(before, token, waiting[:-3:-1])
        if token.is_heading and after.joker:
            after.gap = token.gap
        elif token.is_heading:
            if not _could_count(after) or (waiting[1:] and _goes_on(waiting[-2])):
                raise refusal(Problem.TILE_OR_COUNT, f"{token.text}{after.gap}{after.text}")
            kept += _copies(token, token.gap, waiting.pop().number)
        elif _is_counted(token, kept, after):
            kept += _copies(token, before.gap, kept.pop().number)
        elif token.is_plural:
            raise refusal(Problem.NOT_A_TILE, token.text)
        else:
            # Real jokers are printed in red and in black. The colour may still lead, as in "red J 5 6".
            if before.is_colour_word and token.gap == " " and _is_no_number_before(kept):
                token.gap, token.colours, token.leads = before.gap, kept.pop().colours, True
            kept.append(token)
    return kept


def refuse_counts_in_brackets(tokens: list[Token]) -> None:
    """In "red 5 (2)" and "joker (2)" the 2 may say how many there are."""
    for token, after in pairwise(tokens):
        if not token.is_colour_word and _could_count(after) and _is_in_brackets([after]):
            raise refusal(Problem.TILE_OR_COUNT, f"{token.text}{after.gap}{after.text})")


def _refuse_misleading(before: Token, joker: Token, following: list[Token]) -> None:
    # In "J (r5)" the red 5 is what the joker stands for.
    for aside in following[:1], following:
        if sum(bool(token.number) for token in aside) == 1 and _is_in_brackets(aside):
            raise refusal(Problem.NOT_A_TILE, f"{joker.text}{''.join(t.gap + t.text for t in aside)})")
    # M is also short for "mavi", which is blue. A mirror has the same number on both sides.
    is_letter_m = joker.joker is Suit.MIRROR and len(joker.text) == 1
    if is_letter_m and following and _goes_on(following[0]) and following[0].number != before.number:
        raise refusal(Problem.NOT_A_TILE, f"{joker.text}{following[0].gap}{following[0].text}")


def _is_counted(joker: Token, kept: list[Token], after: Token) -> bool:
    """Whether the number before the joker says how many there are. Raises where it may or may not."""
    if not kept or not _could_count(count := kept[-1]) or joker.gap != " ":
        return False
    if joker.is_plural:
        return True
    earlier = kept[-2] if kept[1:] else _NOTHING
    has_own_colour = earlier.is_colour_word and _is_no_number_before(kept[:-1])
    if has_own_colour or _firmness_after(after) == SPACE:
        return False
    # The punctuation may say one thing and the numbers another, as in "red 1, 2 joker" and "red 6 2 joker".
    stands_apart = earlier is _NOTHING or count.firmness > SPACE
    may_be_tile = count.number == earlier.number + 1 > 1
    may_be_count = count.number <= earlier.number and len(joker.text) > 1
    if may_be_tile if stands_apart else may_be_count:
        raise refusal(Problem.TILE_OR_COUNT, f"{count.text} {joker.text}")
    return stands_apart


def _firmness_after(after: Token) -> int:
    """How firmly the phrase ends after a token. A whole tile ends it as punctuation does."""
    return END if after is _NOTHING or (after.colours and after.number) else after.firmness


def _is_no_number_before(tokens: list[Token]) -> bool:
    """Whether the last token begins a phrase, so that it cannot be the colour of a number before it."""
    return len(tokens) == 1 or tokens[-1].firmness > SPACE or bool(tokens[-2].colours and tokens[-2].number)


def _could_count(token: Token) -> bool:
    return 0 < token.number <= _MOST_JOKERS and not token.colours


def _goes_on(token: Token) -> bool:
    """Whether it is a bare number in the same phrase as the token before it."""
    return bool(token.number) and not token.colours and token.firmness == SPACE


def _is_in_brackets(tokens: list[Token]) -> bool:
    return tokens[0].gap.strip() == "(" and tokens[-1].next_mark == ")"


def _copies(joker: Token, gap: str, count: int) -> list[Token]:
    return [Token(joker.text, " " if copy else gap, joker=joker.joker) for copy in range(count)]
