"""Whole hands of 101 Okey under random options."""

from collections import Counter
from functools import partial

import pytest

from romi_engine.core.chance import Chance
from romi_engine.games.okey101.game import GAME
from romi_engine.games.okey101.melds import Kind, read_meld
from romi_engine.games.okey101.moves import Discard
from romi_engine.games.okey101.state import State
from romi_engine.games.okey101.view import Offence
from romi_engine.okey_common.dealing import shuffle
from tests.okey101_games import OKEY101, random_move, random_options, random_record, rich_deal
from tests.playouts import play_out


def recorded_move(record, view, chance, stop):
    return record.moves[len(view.history)]


def last_view(state, turns):
    for _, move in turns:
        state = state.apply(move)
    return state.view(0)


def test_random_moves_reach_every_move_penalty_and_ending_and_leave_only_valid_melds():
    seen = Counter()
    for record in map(random_record, range(30, 60)):
        state = State.dealt(record.deal, record.options)
        turns, _ = play_out(OKEY101, state, [partial(recorded_move, record)] * 4)
        view = last_view(state, turns)
        for meld in view.melds:
            read = read_meld(meld.tiles, view.rules, as_group=meld.kind is Kind.GROUP)
            assert (read.kind, read.numbers, len(meld.laid_by)) == (meld.kind, meld.numbers, len(meld.tiles))
        steps = [step for _, move in turns if isinstance(move, Discard) for step in move.laying]
        seen.update(type(each).__name__ for each in [*steps, *(move for _, move in turns)])
        seen.update(penalty.offence for penalty in view.penalties)
        seen["void" if view.is_void else "empty deck" if view.finisher is None else "finish"] += 1
    moves = ["Draw", "Take", "GiveBack", "RefusedOpening", "Discard", "Lay", "LayOff", "Swap"]
    assert set(seen) == {*moves, *Offence, "void", "empty deck", "finish"}


@pytest.mark.parametrize("seed", range(12))
def test_the_computers_play_any_options_beside_a_seat_that_moves_at_random(seed):
    chance = Chance(seed)
    deal = rich_deal(chance) if seed % 2 else shuffle(seed, first=None)
    others = [random_move, lambda view, *_: GAME.absent_move(view), *map(GAME.bot_for, GAME.levels)]
    bots = chance.shuffled([*map(GAME.bot_for, GAME.levels), *chance.shuffled(others)[:2]])
    state = State.dealt(deal, random_options(chance))
    turns, outcome = play_out(OKEY101, state, bots, peek_every=3)
    view = last_view(state, turns)
    assert outcome.winner == view.finisher
    assert view.finisher is not None or view.is_void or view.deck_size == 0
