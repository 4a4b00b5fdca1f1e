from romi_engine.core.coaching import Finding, Moment, Plays
from romi_engine.core.examination import Examination, Examined
from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import Supply
from romi_engine.core.translation import Translator


def tiles(text):
    return Supply().take(read_faces(text))


def test_a_play_that_is_overlooked_turn_after_turn_is_one_miss():
    assert Plays.of({0}, {1: tiles("r1 r2"), 2: tiles("r1 r2"), 4: tiles("r1 r2 k9")}, ()) == (2, 1)


def test_another_play_or_one_that_is_overlooked_anew_is_another_miss():
    assert Plays.of(set(), {1: tiles("r1"), 2: tiles("r1 k8 k9")}, ()) == (2, 0)
    assert Plays.of({2}, {1: tiles("r1"), 3: tiles("r1")}, ()) == (3, 1)


def first(count):
    """So many different tiles, each time in the same order."""
    return tiles(" ".join(f"{suit}{number}" for suit in "rbk" for number in range(1, 14)))[:count]


def test_a_play_that_grows_little_by_little_becomes_another():
    assert Plays.of(set(), {turn: first(turn) for turn in range(4, 9)}, ()) == (2, 0)


def only_drew(*sizes, ways_out=()):
    """The examination of a seat that overlooked a play of each size in turn."""
    examination = Examination([Moment(0, None, (), None)] * len(sizes), range(len(sizes)))
    for turn, play in enumerate(map(first, sizes)):
        finding = Finding(turn in ways_out, play, str, weight=len(play) + 100 * (turn in ways_out))
        examination.add({turn: Examined(False, finding, None)})
    return examination


def test_each_missed_way_out_is_a_miss_of_its_own():
    examination = only_drew(3, 3, 4, 4, ways_out={2, 3})
    assert (examination.plays(0), examination.ways_out, examination.repeats_a_miss(0)) == ((3, 0), 2, True)
    assert not only_drew(3, 3, ways_out={0, 1}).repeats_a_miss(0)


def test_a_play_is_worth_a_look_on_its_first_turn_and_a_large_one_comes_last():
    assert [turn for turn, _ in only_drew(4, 5, 13, 26, 29, ways_out={3, 4}).highlights()] == [0, 3]
    assert [turn for turn, _ in only_drew(4, 5, 6, ways_out={2}).highlights()] == [2, 0]


def test_only_tiles_in_sequence_share_the_name_of_their_colour():
    assert Translator().tile_list(tiles("y6 y11 y12 b13 J")) == "yellow 6, yellow 11 12, blue 13, joker"
