from romi_engine.core.coaching import Plays
from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import Supply


def tiles(text):
    return Supply().take(read_faces(text))


def test_a_play_that_is_overlooked_turn_after_turn_is_one_miss():
    assert Plays.of({0}, {1: tiles("r1 r2"), 2: tiles("r1 r2"), 4: tiles("r1 r2 k9")}) == (2, 1)


def test_another_play_or_one_that_is_overlooked_anew_is_another_miss():
    assert Plays.of(set(), {1: tiles("r1"), 2: tiles("r1 k8 k9")}) == (2, 0)
    assert Plays.of({2}, {1: tiles("r1"), 3: tiles("r1")}) == (3, 1)
