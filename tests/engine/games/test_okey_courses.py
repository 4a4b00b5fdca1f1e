from itertools import chain

import pytest

from romi_engine.core.translation import Translator
from romi_engine.games.okey import lessons as okey
from romi_engine.games.okey101.coach import lessons as okey101
from romi_engine.okey_common.dealing import tile_set


@pytest.mark.parametrize(("course", "hand_size"), [(okey.COURSE, 14), (okey101.COURSE, 21)])
def test_each_lesson_is_a_position_that_a_real_set_of_tiles_allows(course, hand_size):
    for lesson in course.lessons(Translator()):
        state, layout = course.stage(lesson)
        laid = [meld.tiles for meld in getattr(state, "melds", ())]
        assert sorted(chain(*state.racks, *state.piles, *laid, state.deck, [state.indicator])) == tile_set()
        assert len(layout.tiles) == sum(word not in "./" for word in lesson.rack.split())
        own_laid = " ".join(lesson.table[:1]).split()
        assert len(layout.tiles) + len(own_laid) == hand_size + lesson.has_taken, lesson.title
        assert all(each.worth >= 101 for each in getattr(state, "openings", ()) if each)
