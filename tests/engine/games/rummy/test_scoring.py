import pytest

from romi_engine.core.model import Outcome
from romi_engine.core.tile_ids import read_tile_ids
from romi_engine.games.rummy.state import score


@pytest.mark.parametrize(
    ("racks", "first", "outcome"),
    [
        (["r5 k13", "", "b1"], 0, Outcome(1, (-18, 19, -1))),
        (["", "J D C M r1"], 1, Outcome(0, (121, -121))),
        (["r5", "r12", "r10 b10"], 2, Outcome(0, (22, -7, -15))),
        (["r2 r3", "b5", "k9"], 0, Outcome(1, (0, 4, -4))),
        (["r5", "k9", "b5"], 0, Outcome(0, (4, -4, 0))),
        (["r5", "k9", "b5"], 1, Outcome(2, (0, -4, 4))),
    ],
    ids=[
        "out",
        "jokers",
        "lowest rack",
        "fewest tiles",
        "playing order",
        "playing order from the second seat",
    ],
)
def test_the_score(racks, first, outcome):
    assert score(list(map(read_tile_ids, racks)), first) == outcome
