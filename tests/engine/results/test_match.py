import pytest
from msgspec.structs import replace

from romi_engine.core.documents import decode_value
from romi_engine.core.file_problems import FileError
from romi_engine.core.translation import Translator
from romi_engine.results.match import Length, Match, Matches, Row
from romi_engine.results.match_words import place_text, standing_text

TR = Translator()


def played(length, *scores, first="game"):
    """A match between two, in which the first seat scored these."""
    match = Match((0, 0), length)
    for number, score in enumerate(scores):
        game = f"{first}-{number}"
        match = replace(match, playing=game).adding(Row(game, (score, -score), int(score < 0)))
    return match


@pytest.mark.parametrize(
    ("length", "scores", "champion"),
    [
        (Length(games=3), (5, 5), None),
        (Length(games=3), (5, 5, -11), 1),
        (Length(games=3), (5, 5, -10), 0),
        (Length(games=2), (5, -5), None),
        (Length(games=2), (5, -5, -1), 1),
        (Length(target=50), (30, 19), None),
        (Length(target=50), (30, 20), 0),
        (Length(target=50), (30, -80), 1),
    ],
)
def test_the_champion_has_the_most_points_and_then_the_most_wins(length, scores, champion):
    assert played(length, *scores).champions == (() if champion is None else (champion,))


def test_only_the_game_in_progress_is_written_down_and_only_once():
    match = played(Length(games=3), 5)
    assert match.adding(Row("game-0", (9, -9), 0)) == match.adding(Row("other", (9, -9), 0)) == match


def test_a_match_that_its_game_decides_counts_down_from_the_start():
    match = Match((4, 4, 4, 4), playing="a").adding(Row("a", (-2, -2, 0, -2), 2))
    assert (match.totals, match.champions) == ((2, 2, 4, 2), ())
    assert replace(match, playing="b").adding(Row("b", (-2, -2, 0, -2), 2), won_by=(2,)).champions == (2,)


def test_each_game_finds_its_match_in_its_latest_state():
    one, other = played(Length(games=3), 5), played(Length(games=5), 1, first="other")
    matches = Matches().putting(one).putting(other).putting(later := played(Length(games=3), 5, 7))
    assert (matches.matches, matches.of("game-0"), matches.of("none")) == ((later, other), later, None)


def test_words():
    level = played(Length(games=2), 5, -5)
    assert standing_text(TR, level, ["", "Bo"]) == "The lead is shared. One more game decides."
    assert place_text(TR, replace(level, playing="next")) == "Deciding game"
    assert standing_text(TR, played(Length(games=3), -7), ["", "Bo"]) == "Bo leads with 7."
    assert place_text(TR, played(Length(target=50), 7)) == "Game 1, to 50 points"


def test_equal_points_are_a_shared_lead_whoever_won_more():
    assert standing_text(TR, played(Length(games=5), 5, 5, -10), ["", "Bo"]) == "The lead is shared."


def test_a_sheet_with_a_score_missing_is_damaged():
    data = b'{"version":1,"value":{"matches":[{"start":[0,0],"rows":[{"id":"a","scores":[1],"winner":0}]}]}}'
    with pytest.raises(FileError, match="a score for each seat"):
        decode_value(data, Matches, "matches")
