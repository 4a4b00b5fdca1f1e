import pickle
from dataclasses import replace
from itertools import pairwise

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey.advice import Reason, advise
from romi_engine.games.okey.bots import absent, bot_for
from romi_engine.games.okey.bots.outlook import Outlook
from romi_engine.games.okey.moves import Discard, Draw, Finish, Show, Take
from romi_engine.games.okey.options import Level, Options
from romi_engine.games.okey.oversights import find_oversight
from romi_engine.games.okey.state import State
from romi_engine.okey_common.dealing import shuffle
from romi_engine.okey_common.moves import PastMove
from romi_engine.okey_common.wilds import BIT
from tests.okey_games import OKEY, PAIRS, WHOLE, dealt, idle_turn, tile, tiles
from tests.playouts import play_out

NINE = "r1 r2 r3 b4 b5 b6 r7 y7 k7"
"""Three melds that can hardly grow."""


def move_of(level, view):
    return bot_for(level)(view, Chance(0), never)


def holding(rack, **game):
    """The view of a seat that must part with one of these 15 tiles."""
    *hand, last = rack.split()
    return dealt(" ".join(hand), deck=last, **game).view(0)


def offered(hand, discard):
    state = dealt("", hand, deck=discard)
    return idle_turn(state).view(1)


def having_seen(view, text):
    past_moves = (PastMove(2, Discard(each), each) for each in tiles(text))
    return replace(view, history=(*view.history, *past_moves))


@pytest.mark.parametrize("levels", ["easy easy easy easy", "normal normal easy normal"])
def test_the_playout_harness(levels):
    for deal in range(4):
        options = Options(wrap=deal % 2 == 1, match=deal > 1)
        bots = list(map(bot_for, levels.split()))
        turns, outcome = play_out(OKEY, State.dealt(shuffle(deal, deal), options), bots, peek_every=5)
        for view, move in turns:
            if isinstance(move, Discard):
                assert not view.rules.is_okey(move.tile)
                assert not view.rules.finishes(view.rack)
        assert (outcome.winner is not None) == isinstance(turns[-1][1], Finish)


def test_the_playout_harness_with_partners():
    for deal in range(3):
        options = Options(wrap=deal == 1, match=deal == 2, partners=True)
        bots = list(map(bot_for, ["normal", "normal", "easy", "easy"]))
        turns, outcome = play_out(OKEY, State.dealt(shuffle(deal, deal), options), bots, peek_every=5)
        thrown = [(view, move.tile) for view, move in turns if isinstance(move, Discard)]
        assert not any(view.rules.is_okey(each) or view.rules.finishes(view.rack) for view, each in thrown)
        assert outcome.scores[:2] == outcome.scores[2:]


def test_no_two_computers_draw_the_same_tile():
    state = State.dealt(shuffle(5), Options())
    turns, _ = play_out(OKEY, state, [absent] * 4)
    pairs = pairwise(turns)
    draws = [
        set(after.rack).difference(view.rack).pop() for (view, move), (after, _) in pairs if move == Draw()
    ]
    assert draws == list(state.deck)


@pytest.mark.parametrize("level", Level)
class TestEveryLevel:
    @pytest.mark.parametrize("hand", [WHOLE, PAIRS])
    def test_finishes(self, level, hand):
        assert move_of(level, holding(f"{hand} b13")) == Finish(tile("b13"))

    def test_puts_out_an_okey_when_it_can(self, level):
        assert move_of(level, holding(f"{WHOLE} y2")) == Finish(tile("y2"))

    def test_takes_a_tile_that_finishes_and_any_okey(self, level):
        assert move_of(level, offered(PAIRS.replace("y13 y13", "y13 y7"), "y13")) == Take()
        assert move_of(level, offered("", "y2")) == Take()

    def test_leaves_a_useless_tile(self, level):
        assert move_of(level, offered(f"{NINE} k10 k11 r12 r13 y4", "b10")) == Draw()

    def test_shows_the_indicator_in_a_match(self, level):
        assert move_of(level, dealt("y1", match=True).view(0)) == Show()

    def test_can_be_sent_to_another_process(self, level):
        bot, view = pickle.loads(pickle.dumps((bot_for(level), dealt().view(0))))
        assert bot(view, Chance(0), never) == move_of(level, view)


def test_normal_gives_up_the_couple_whose_tiles_have_gone():
    view = holding(f"{NINE} k11 k12 b10 b11 r13 y13")
    assert str(move_of("normal", having_seen(view, "k10 k10 k13 k13")).tile) in ("k11", "k12", "r13", "y13")
    assert str(move_of("normal", having_seen(view, "b9 b9 b12 b12 r11 r11 y11 y11")).tile) in ("b10", "b11")


def test_normal_keeps_back_what_the_next_seat_collects():
    view = holding("r2 r3 r4 y4 y5 y6 y7 r6 r7 y10 y11 r9 r10 b13 k1", indicator="r12")
    usual = move_of("normal", view).tile
    neighbour = tile(f"{str(usual)[0]}{12 if usual.number == 13 else 2}")
    taken_by = {seat: replace(view, history=(PastMove(seat, Take(), neighbour),)) for seat in (1, 2)}
    assert move_of("normal", taken_by[1]).tile != usual
    assert move_of("normal", taken_by[2]).tile == usual


def late_with_partners(rack):
    return replace(holding(rack, partners=True), deck_size=20)


def passed_over(view, text):
    """The view after the next seat has left the other copy of that tile on this seat's pile."""
    twin = tile(text)._replace(copy=1)
    history = *view.history, PastMove(0, Discard(twin), twin), PastMove(1, Draw())
    return replace(view, piles=((twin,), *view.piles[1:]), history=history)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("safe", ["y11", "b9"])
def test_a_partner_throws_the_spare_tile_that_the_next_seat_has_passed_over(level, safe):
    view = passed_over(late_with_partners(f"{NINE} k1 k2 k3 k4 y11 b9"), safe)
    assert {str(bot_for(level)(view, Chance(seed), never).tile) for seed in range(6)} == {safe}


def test_normal_knows_that_the_next_seat_cannot_hold_what_its_partner_took():
    view = late_with_partners(f"{NINE} k1 k2 k3 k4 y11 b9")
    for thrown, taken in ("y11", "y10 y10 y12"), ("b9", "b8 b8 b10"):
        history = tuple(PastMove(2, Take(), each) for each in tiles(taken))
        assert str(move_of("normal", replace(view, history=history)).tile) == thrown


def test_only_with_a_partner_does_normal_give_up_chances_for_a_safe_discard_and_the_hint_says_so():
    view = passed_over(late_with_partners("r1 r2 r3 b4 b5 b6 k11 k12 y5 y6 r9 r10 b11 b13 k7"), "b13")
    alone = replace(view, options=Options())
    assert (str(move_of("normal", alone).tile), str(move_of("normal", view).tile)) == ("k7", "b13")
    assert (advise(view).move, advise(view).why.code) == (move_of("normal", view), Reason.DISCARD_SAFE)


def test_no_hint_for_a_partner_is_one_that_the_review_would_mark():
    state = State.dealt(shuffle(24), Options(partners=True))
    turns, _ = play_out(OKEY, state, [bot_for("normal")] * 4, peek_every=100)
    assert any(isinstance(move, Discard) and find_oversight(view, move) for view, move in turns)
    assert not any(find_oversight(view, advise(view).move) for view, _ in turns)


@pytest.mark.parametrize(
    "hand",
    [
        f"{NINE} k10 k11 k12 k13 y10",
        f"{NINE} k10 k11 k13 y2 y10",
        f"{NINE} k10 y2 y2 b13 k13",
        PAIRS.replace("y13 y13", "y13 y7"),
        PAIRS.replace("k11 y13 y13", "y2 y13 y7"),
    ],
)
def test_the_waits_are_the_unseen_faces_that_would_finish(hand):
    view = offered(hand, "b1")
    outlook, own = Outlook(view), view.rules
    coming = {bit: tile("F" if face == own.okey else str(face))._replace(copy=2) for face, bit in BIT.items()}
    finishing = [bit for bit in coming if outlook.unseen[bit] and own.finishes((*view.rack, coming[bit]))]
    assert outlook.waits(*own.pack(view.rack)) == finishing != []


def test_normal_goes_for_pairs_when_it_has_them():
    view = holding(PAIRS.replace("y13 y13", "y13 y7 r5"))
    assert str(move_of("normal", view).tile) in ("y13", "y7", "r5")


def test_an_absent_player_draws_keeps_okeys_and_never_finishes():
    assert absent(offered("", "y2"), Chance(0), never) == Draw()
    move = absent(holding(f"{WHOLE} y2"), Chance(0), never)
    assert isinstance(move, Discard)
    assert str(move.tile) != "y2"


@pytest.mark.parametrize(
    ("view", "reason", "named"),
    [
        (dealt("y1", match=True).view(0), Reason.SHOW_TWIN, "y1"),
        (offered("", "y2"), Reason.TAKE_OKEY, "y2"),
        (offered(WHOLE.replace("k13", "y10"), "k13"), Reason.TAKE_TO_FINISH, "k13"),
        (offered(f"{NINE} k10 k12 r13 y10 b1", "k11"), Reason.TAKE_FOR_MELD, "k11 k10 k12"),
        (offered(f"{NINE} k10 k11 r12 r13 y4", "b10"), Reason.DRAW_INSTEAD, "b10"),
        (holding(f"{WHOLE} b13"), Reason.FINISH, "b13"),
        (holding(f"{NINE} k10 k11 k12 k13 y10 b13"), Reason.DISCARD_TO_WAIT, None),
    ],
)
def test_advice_is_normals_move_with_its_reason(view, reason, named):
    advice = advise(view)
    assert (advice.move, advice.why.code) == (move_of("normal", view), reason)
    assert named in (None, write_tiles(advice.why.tiles))
