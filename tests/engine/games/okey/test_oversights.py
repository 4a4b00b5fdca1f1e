from dataclasses import replace

import pytest

from romi_engine.core.tiles import write_tiles
from romi_engine.core.translation import LANGUAGES, Translator
from romi_engine.games.okey.advice import advise
from romi_engine.games.okey.coach import oversight_text
from romi_engine.games.okey.moves import Discard, Draw, Take
from romi_engine.games.okey.options import Options
from romi_engine.games.okey.oversights import Lapse, Verdict, find_oversight
from romi_engine.games.okey.state import State
from romi_engine.okey_common.dealing import shuffle
from tests.okey_games import dealt, tile

TWO_MELDS = "r1 r2 r3 b4 b5 b6 k9 k10 y7 y13 b11 r8 k5"
NEARLY = "r1 r2 r3 b4 b5 b6 r7 y7 k7 k10 k11 k12 k13"
FIVE_PAIRS = "r1 r1 r4 r4 b6 b6 b9 b9 k3 k3 k11 y13 y8"


def discarding(rack, thrown):
    """The okey is y2."""
    *dealt_tiles, last = rack.split()
    return dealt(" ".join(dealt_tiles), deck=last), Discard(tile(thrown))


def drawing(rack, offered):
    state = dealt("", "", "", rack, first=2, deck=offered)
    return state.apply(Discard(state.racks[2][-1])), Draw()


def judged(state, move):
    return find_oversight(state.view(state.turn), move)


MARKED = [
    (discarding(f"{TWO_MELDS} y2 r12", "y2"), Verdict.THREW_OKEY, "y2"),
    (discarding(f"{TWO_MELDS} y4 r12", "b5"), Verdict.BROKE_MELD, "b5 b4 b6"),
    (discarding(f"{FIVE_PAIRS} r7 k6", "b9"), Verdict.BROKE_PAIR, "b9 b9"),
    (discarding(f"{NEARLY} y10 b13", "r2"), Verdict.GAVE_UP_WAIT, "r2 r1 r3"),
    (discarding("r3 b3 k3 r5 y5 b5 r10 y10 b10 k10 r6 y6 y7 b13 k8", "y6"), Verdict.LOST_CHANCES, "y6"),
    (drawing(f"{TWO_MELDS} r12", "y2"), Verdict.LEFT_OKEY, "y2"),
    (drawing(f"{TWO_MELDS} r12", "k11"), Verdict.LEFT_MELD, "k11 k9 k10"),
    (drawing("r1 r2 r3 b4 b5 b6 k9 k10 y7 y8 b11 r12 k5 y13", "r4"), Verdict.LEFT_ADDITION, "r4 r1 r2 r3"),
    (drawing(f"{FIVE_PAIRS} r7", "k11"), Verdict.LEFT_WAIT, "k11 k11"),
]


@pytest.mark.parametrize(("case", "verdict", "lit"), MARKED, ids=[verdict for _, verdict, _ in MARKED])
def test_a_plain_mistake_is_marked_with_its_tiles_and_a_better_move(case, verdict, lit):
    state, move = case
    found = judged(state, move)
    assert (found.verdict, write_tiles(found.tiles)) == (verdict, lit)
    assert (found.lapse is Lapse.TILE_LEFT) == (move == Draw())
    for better in found.better_moves:
        assert judged(state, better) is None
        state = state.apply(better)
    assert state.turn != case[0].turn
    texts = {oversight_text(Translator(language), found, None) for language in LANGUAGES}
    assert len(texts) == len(LANGUAGES)


@pytest.mark.parametrize(
    "case",
    [
        discarding(f"{TWO_MELDS} y4 r12", "y13"),
        discarding(f"{TWO_MELDS} y4 r12", "r12"),
        discarding(f"{TWO_MELDS} b5 r12", "b5"),
        discarding(f"{TWO_MELDS} F r12", "F"),
        drawing(f"{TWO_MELDS} r12", "y4"),
        drawing(f"{TWO_MELDS} r12", "b5"),
        (drawing(f"{TWO_MELDS} r12", "y4")[0], Take()),
    ],
)
def test_a_sensible_move_is_not_marked(case):
    assert judged(*case) is None


def test_an_okey_weighs_more_than_a_broken_wait_and_that_more_than_a_meld():
    okey, meld, _, wait = (judged(*case).weight for case, _, _ in MARKED[:4])
    assert okey > wait > meld > 0


def test_hidden_tiles_change_no_mark():
    state, move = MARKED[1][0]
    other = replace(state, racks=(state.racks[0], *state.racks[:0:-1]), deck=state.deck[::-1])
    assert judged(other, move) == judged(state, move) is not None


def test_who_follows_the_hints_is_never_marked():
    state = State.dealt(shuffle(3), Options())
    while state.outcome is None:
        move = advise(state.view(state.turn)).move
        assert judged(state, move) is None
        state = state.apply(move)
