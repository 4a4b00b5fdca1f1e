import json
import random
from dataclasses import replace

import pytest

from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.gestures import Restore
from romi_engine.games.rummy.judge import Fault
from tests.engine.games.rummy.editing.hands import random_gesture, sample_positions

POSITIONS = sample_positions()


def seen(draft):
    return draft.grid, draft.rack, draft.owed, draft.locked, draft.frozen, draft.resting_grid


def check(draft):
    position = draft.position
    assert sorted(sum(draft.grid.table, draft.rack.tiles)) == sorted(position.rack + position.table_tiles)
    assert draft.grid.is_sound
    assert draft.resting_grid.is_sound
    assert sorted(draft.resting_grid.table) == sorted(position.table)
    assert sorted(draft.resting_rack.tiles) == sorted(position.rack)
    assert all(tile.is_joker and tile in draft.rack for tile in draft.owed)
    assert draft.frozen | draft.flagged <= set(draft.grid.stands_for)
    codes = {fault.code for fault in draft.faults()}
    assert not codes & {Fault.TILE_MISSING, Fault.NOT_YOUR_TILE, Fault.MUST_WAIT}
    assert bool(draft.owed) == (Fault.JOKER_OWED in codes)


@pytest.mark.parametrize("seed", range(60))
def test_no_tile_is_lost_or_doubled_and_undoing_everything_gives_the_start(seed):
    chance = random.Random(seed)
    rules = {"opened": chance.random() < 0.7, "wait": chance.random() < 0.3, "frozen": chance.random() < 0.5}
    draft = Draft.fresh(replace(chance.choice(POSITIONS), **rules))
    draft.free_placement = chance.random() < 0.2
    start = seen(draft)
    for _ in range(50):
        roll, before = chance.random(), seen(draft)
        if roll < 0.15:
            draft.undo()
        elif roll < 0.25:
            draft.redo()
        else:
            gesture = random_gesture(draft, chance)
            preview = draft.preview(gesture)
            assert seen(draft) == before
            assert draft.apply(gesture) == preview
            assert (draft.grid, draft.rack) == (preview.grid, preview.rack)
            assert not preview.refused or (seen(draft) == before and preview.notice)
        check(draft)
    end = seen(draft)
    draft = Draft.load(draft.position, json.loads(json.dumps(draft.dump())))
    assert seen(draft) == end
    draft.apply(Restore())
    assert not draft.table_changed
    while draft.can_undo:
        draft.undo()
        check(draft)
    assert seen(draft) == start
