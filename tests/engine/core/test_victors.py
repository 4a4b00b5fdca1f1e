"""Whose faces are glad at the end, and for whom the fanfare sounds."""

import pytest

from romi_engine.core.picture import Cue, Mood
from tests.okey101_games import PAIRS
from tests.okey101_table import Table101

GLAD, SAD, CALM = Mood.DELIGHTED, Mood.SAD, Mood.CALM
OPENED = "r1 r2 r3", "k1 k2 k3", "b1 b2 b3", "y1 y2 y3"


@pytest.mark.parametrize(
    ("racks", "game", "moods", "cue"),
    [
        (("k12",), {}, [GLAD, SAD, SAD, SAD], Cue.WIN),
        (("k12",), {"partners": True}, [GLAD, SAD, GLAD, SAD], Cue.WIN),
        (("k12",), {"hands": 3, "played": 2, "totals": (900, 0, 500, 500)}, [SAD, GLAD, SAD, SAD], Cue.LOSE),
        (("k12 b9", "r8", "b6", "y13"), {}, [SAD, SAD, GLAD, SAD], Cue.LOSE),
        (("k12 b9", "r8", "b6", "y13"), {"partners": True}, [GLAD, SAD, GLAD, SAD], Cue.WIN),
        (("k12 b9",), {"openings": [PAIRS] * 4}, [CALM] * 4, Cue.LOSE),
    ],
    ids=["finisher", "partners", "champion", "lowest", "lowest side", "void"],
)
def test_the_side_that_wins_is_glad(time, racks, game, moods, cue):
    table = Table101(time)
    table.stage(*racks, table=OPENED, deck_size=0, **game)
    table.discard("k12")
    table.wait()
    assert (list(table.picture.moods), table.screen.cues[-1]) == (moods, cue)
    assert table.result.is_victory == (cue is Cue.WIN)
    assert {row.seat for row in table.result.standings if row.won} == {
        seat for seat, mood in enumerate(moods) if mood is GLAD
    }
