"""Partners: opposite seats win and lose together."""

from dataclasses import replace

import pytest

from romi_engine.core.errors import InputError
from romi_engine.core.model import Player
from romi_engine.games.okey.game import GAME
from romi_engine.games.okey.match import champions, is_under_way, next_hand
from romi_engine.games.okey.moves import Discard, Finish, Show
from romi_engine.games.okey.options import Options
from romi_engine.storage import read_game, write_game
from tests.cases import DATA
from tests.engine.cli.running import romi
from tests.okey_games import DECK, EASY, INDICATOR, LOOSE, PAIRS, WHOLE, dealt, idle_turn, record_of, tile


def won_by(seat, hand=WHOLE, out="b13", **game):
    state = dealt(*[""] * seat, hand, deck=out, first=seat, partners=True, **game)
    return state.apply(Finish(tile(out))).view(0)


@pytest.mark.parametrize(("hand", "out", "cost"), [(WHOLE, "b13", 2), (WHOLE, "y2", 4), (PAIRS, "y2", 8)])
@pytest.mark.parametrize("seat", range(4))
def test_a_finish_costs_only_the_two_opponents(seat, hand, out, cost):
    view = won_by(seat, hand, out, match=True)
    assert (view.outcome.winner, view.winners) == (seat, (1, 3) if seat % 2 else (0, 2))
    assert view.outcome.scores == ((-cost, 0) if seat % 2 else (0, -cost)) * 2


def test_a_shown_indicator_costs_only_the_two_opponents():
    state = idle_turn(dealt("", "y1", match=True, partners=True)).apply(Show())
    assert state.view(0).points == (19, 20, 19, 20)


def test_a_single_hand_has_two_winners_and_no_points():
    view = won_by(2)
    assert (view.winners, view.outcome.scores, champions(view)) == ((0, 2), (0,) * 4, ())


@pytest.mark.parametrize(
    ("points", "winners"), [((9, 3), ()), ((9, 2), (0, 2)), ((0, 9), (1, 3)), ((0, 2), ())]
)
def test_a_match_has_two_champions_and_a_tie_plays_on(points, winners):
    view = won_by(0, match=True, points=points * 2)
    assert champions(view) == winners
    assert (next_hand(view) is None) == bool(winners) == (not is_under_way(view))


def test_the_next_hand_keeps_the_partners():
    assert next_hand(won_by(1, match=True)) == (Options(match=True, partners=True, points=(18, 20) * 2), 2)


@pytest.mark.parametrize("options", [{"partners": True, "points": (20, 20, 19, 20)}, {"partners": "no"}])
def test_options_that_cannot_be_are_refused(options):
    with pytest.raises((InputError, TypeError), match=r"partners"):
        Options(match=True, **options)


def test_only_a_game_with_partners_needs_version_2():
    assert [GAME.version_needed(Options(partners=on), ["normal"]) for on in (False, True)] == [1, 2]


def test_a_saved_game_keeps_the_partners_and_replay_names_both(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    record = record_of(WHOLE, deck="b13", match=True, partners=True, points=(5, 2) * 2)
    write_game(path := tmp_path / "hand.romi", record := record.with_moves([Finish(tile("b13"))]))
    assert read_game(path).options == record.options
    out = romi("replay", path).out.replace(" (normal)", "")
    assert "partners" in out.splitlines()[0]
    assert "Player and Ayşe win.\n" in out
    assert out.endswith("Player and Ayşe win the match.\n")


def test_the_partners_finish_is_the_readers_victory(okey_table):
    okey_table.stage(LOOSE, "", WHOLE, deck="b13", first=2, partners=True)
    result = okey_table.result
    assert (result.title, result.is_victory) == ("You and Ayşe win the hand!", True)
    assert result.reason == "Ayşe finished. All 14 tiles are in runs and groups."
    rows = [(row.seat, row.won, row.rank) for row in result.standings]
    assert rows == [(0, True, 1), (2, True, 1), (1, False, 3), (3, False, 3)]
    assert (okey_table.picture.partners, okey_table.picture.house_rules) == (True, "Partners")


def test_the_other_side_is_named_when_it_wins(okey_table):
    moves = [Discard(tile("b13"))]
    okey_table.stage(LOOSE, WHOLE, deck="b13", moves=moves, match=True, partners=True, points=(2, 9) * 2)
    result = okey_table.result
    assert (result.title, result.is_victory) == ("Zeynep and Mehmet win the match!", False)
    assert result.reason.startswith("Zeynep and Mehmet win the hand! Zeynep finished.")


def test_the_reader_shows_the_indicator_and_wins_the_match_with_a_partner(okey_table):
    hand = WHOLE.replace("r1 r2 r3", "r1 y1 b1")
    okey_table.stage(hand, deck="b13", match=True, partners=True, points=(9, 3) * 2)
    okey_table.click(INDICATOR)
    assert "the other side loses 1 point" in okey_table.message
    okey_table.drag("b13", DECK)
    assert okey_table.result.title == "You and Ayşe win the match!"
    assert okey_table.result.reason.startswith("You and Ayşe win the hand! You finished.")


def test_two_people_at_one_device_are_both_named_whatever_their_names(okey_table):
    players = Player("{name}"), EASY[1], replace(EASY[0], name="Bo"), EASY[3]
    okey_table.stage(WHOLE, deck="b13", players=players, moves=[Finish(tile("b13"))], partners=True)
    assert okey_table.result.title == "{name} and Bo win the hand!"


def test_a_stored_hand_with_partners_opens():
    view = read_game(DATA / "okey-partners-v2.romi").replay().view(0)
    assert (view.options, view.winners) == (Options(match=True, partners=True), (0, 2))
    assert view.points == (20, 18, 20, 18)
