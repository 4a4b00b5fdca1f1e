"""The computers of 101 Okey. The okey is y9."""

import pickle
from dataclasses import replace

import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey101.bots import absent, bot_for
from romi_engine.games.okey101.moves import Discard, Draw, GiveBack, Take
from romi_engine.games.okey101.options import Level
from romi_engine.games.okey101.state import State
from romi_engine.games.okey101.view import Offence, Opening, Stage
from romi_engine.okey_common.dealing import shuffle
from tests.okey101_games import FIVE_PAIRS, MELDS, OKEY101, PAIRS, random_options, rich_deal, staged
from tests.okey101_turns import crowded, pays_needlessly
from tests.okey_games import tiles
from tests.playouts import play_out

each_level = pytest.mark.parametrize("level", Level)
NINETY = "k11 k12 k13, r10 b10 y10, r7 r8 r9"
LONG = "r1 r5 r13 y2 y4 y7 y11 b1 b4 b8 b12 k2 k6 k9"
"""An opponent's rack that is far from finishing."""


def move_of(level, state):
    return bot_for(level)(state.view(state.turn), Chance(0), never)


def turn(level, state):
    """The state after the seat's whole turn."""
    seat = state.turn
    while state.turn == seat and not state.outcome:
        state = state.apply(move_of(level, state))
    return state


def calm(rack, **game):
    return staged(rack, LONG, "r2 r11 y1 y5 y12 b2 b7 k1", "r3 r12 y3 y6 b3 b11 k4 k7", **game)


def thrown(state):
    return str(state.piles[0][-1])


@each_level
def test_a_bot_can_be_sent_to_another_process(level):
    assert pickle.loads(pickle.dumps(bot_for(level))) is bot_for(level)


@each_level
def test_it_opens_and_lays_off_in_one_turn(level):
    after = turn(level, staged(f"{NINETY}, b4 b5 b6, y4 k1 k8 b13", table=["", "y1 y2 y3"]))
    assert (after.openings[0], write_tiles(after.racks[0])) == (Opening(False, 105), "k1 k8")


@each_level
def test_it_takes_a_discard_only_to_lay_it(level):
    rack = f"{NINETY}, b4 b5, y1 k1 k8"
    assert turn(level, staged(rack, offered="b6")).openings[0] == Opening(False, 105)
    assert move_of(level, staged(rack, offered="b7")) == Draw()
    assert move_of(level, staged("k1 k5 b9", table=["r4 r5 r6"], offered="r7")) == Take()


@each_level
def test_at_crowded_tables_it_takes_no_discard_that_leads_to_a_penalty(level):
    takes = 0
    for seed in range(120):
        state = crowded(seed)
        offered, *rack = state.racks[0]
        racks, piles = (tuple(rack), *state.racks[1:]), ((), (), (), (offered,))
        state = replace(state, racks=racks, piles=piles, stage=Stage.TAKING, taken=None)
        if move_of(level, state) == Take():
            state, takes = state.apply(Take()), takes + 1
            assert not pays_needlessly(state.view(0), move_of(level, state)), seed
    assert takes > 20


@each_level
def test_it_finishes_with_the_okey_when_it_can(level):
    after = turn(level, staged("r7 k1 k2 k3", table=["b1 b2 b3", "r5 r6 y9"]))
    assert (thrown(after), after.outcome.scores[0]) == ("y9", -202)


@each_level
def test_it_discards_no_playable_tile_before_it_has_opened(level):
    assert thrown(turn(level, staged("r3 r7 y9 k11 k12", table=["", "r4 r5 r6"]))) in ("k11", "k12")


@each_level
def test_it_lays_less_than_it_could_to_keep_a_free_discard(level):
    after = turn(level, staged("r7 r8 r9 r3", table=["k1 k1", "r4 r5 r6"]))
    assert (after.penalties, len(after.racks[0])) == ((), 1)


@each_level
def test_at_crowded_tables_it_pays_no_penalty_that_it_could_avoid(level):
    for seed in range(120):
        state = replace(crowded(seed), taken=None)
        move = move_of(level, state)
        state.apply(move)
        assert not pays_needlessly(state.view(0), move), seed


@each_level
@pytest.mark.parametrize("coffee_house", [False, True])
def test_in_a_seat_that_it_takes_over_it_lays_the_taken_tile_or_gives_it_back(level, coffee_house):
    rack = f"{NINETY}, b4 b5, y1 k1 k8"
    assert turn(level, staged(rack, offered="b6", coffee_house=coffee_house).apply(Take())).openings[0]
    state = staged(rack, offered="b7", coffee_house=coffee_house).apply(Take())
    assert move_of(level, state) == GiveBack()
    assert move_of(level, state.apply(GiveBack())) == Draw()


@each_level
def test_a_rising_opening_is_kept_low_for_a_partner_and_high_against_opponents(level):
    def opening(**options):
        rack, table = f"{NINETY}, b4 b5 b6, r12 b12 y12, y1 k1 k8", ["", "k3 k4 k5"]
        after = turn(level, staged(rack, table=table, rising=True, **options))
        return after.openings[0].worth, len(after.racks[0])

    assert (opening(partners=True), opening()) == ((102, 2), (141, 2))


def test_normal_waits_for_melds_that_are_near_where_easy_opens_with_pairs():
    rack = "k11 k12 k13, r7 r8 r9, b10 b11 b12, k11 k12 r7 r9 b10, y5 y6 k8 b4 b5 r2 k2"
    assert turn("easy", calm(rack, deck_size=16)).openings[0] == PAIRS
    assert turn("normal", calm(rack, deck_size=16)).openings[0] is None
    assert turn("normal", calm(rack, deck_size=3)).openings[0] == PAIRS


def test_normal_draws_when_the_discard_is_only_the_twin_of_a_tile_that_it_can_lay():
    state = staged(f"{NINETY}, b4 b5 b6, y1 k1 k8", offered="b6")
    assert (move_of("easy", state), move_of("normal", state)) == (Take(), Draw())
    assert move_of("normal", staged(f"{NINETY}, b4 b5 b6, y1 k1 k8", offered="b7")) == Take()


def test_normal_opens_with_pairs_when_melds_are_far():
    assert turn("normal", calm(f"{FIVE_PAIRS}, r1 y2 b1 k8", deck_size=16)).openings[0] == PAIRS


def test_normal_gives_up_the_tiles_whose_meld_can_no_longer_come():
    def discard(seen):
        state = calm(f"{NINETY}, b5 b6, k5 k6", deck_size=16)
        return thrown(turn("normal", replace(state, piles=((), (), tiles(seen), ()))))[0]

    assert (discard("b4 b4 b7 b7"), discard("k4 k4 k7 k7")) == ("b", "k")


def test_normal_discards_what_the_next_seat_has_shown_it_does_not_want():
    def discard(unwanted):
        state = staged("r12 b12 k1", f"{LONG} {unwanted}", table=["k4 k5 k6"], turn=1)
        state = state.apply(Discard(state.racks[1][-1]))
        return thrown(turn("normal", replace(state, turn=0, stage=Stage.LAYING, piles=((),) * 4)))

    assert (discard("r11"), discard("b11")) == ("r12", "b12")


def test_normal_keeps_an_okey_until_the_hand_may_end():
    def kept(state):
        return "y9" in write_tiles(turn("normal", state).racks[0])

    rack, table = "y9 k3 b9 y13", ["r7 r8 r9"]
    assert kept(calm(rack, table=table))
    assert not kept(calm(rack, table=table, deck_size=3))
    assert not kept(staged(rack, "k1", table=table, openings=[MELDS, MELDS]))


def test_normal_minds_an_opponents_finish_but_not_its_partners():
    def kept(**options):
        racks = "y9 k3 b9 y13", LONG, "k1", "r3 r12 y3 y6 b3 b11 k4 k7"
        state = staged(*racks, table=["r7 r8 r9"], openings=[MELDS, None, MELDS], **options)
        return "y9" in write_tiles(turn("normal", state).racks[0])

    assert (kept(partners=True), kept()) == (True, False)


def test_under_coffee_house_rules_normal_lays_an_okey_where_it_cannot_be_swapped():
    def with_okey(table):
        state = calm("y9 k3 b9 y13", table=["r7 r8 r9", table], deck_size=2, coffee_house=True)
        return next(meld.numbers for meld in turn("normal", state).melds if "y9" in write_tiles(meld.tiles))

    assert with_okey("r6 r6") == (6, 7, 8, 9)
    assert with_okey("r10 r10") == (7, 8, 9, 10)


@pytest.mark.parametrize("seed", range(6))
def test_four_normals_end_a_hand_with_no_needless_penalty(seed):
    chance = Chance(seed)
    state = State.dealt(rich_deal(chance) if seed % 2 else shuffle(seed), random_options(chance))
    turns, _ = play_out(OKEY101, state, [bot_for("normal")] * 4)
    assert not any(pays_needlessly(view, move) for view, move in turns)


def test_an_absent_seat_gives_back_for_nothing_lays_nothing_and_avoids_a_penalty():
    state = staged(
        f"{NINETY}, b4 b5 b6, y4 k1", table=["", "y1 y2 y3"], offered="b7", deck="y9", coffee_house=True
    )
    state, moves = state.apply(Take()), []
    while state.turn == 0:
        moves.append(absent(state.view(0)))
        state = state.apply(moves[-1])
    assert moves == [GiveBack(excused=True), Draw(), Discard(*tiles("k1"))]
    assert not state.penalties


def test_with_no_free_discard_an_absent_seat_keeps_its_okey():
    state = staged("y9 r7", table=["", "r4 r5 r6"])
    assert state.apply(absent(state.view(0))).penalties[0].offence is Offence.PLAYABLE_DISCARDED
