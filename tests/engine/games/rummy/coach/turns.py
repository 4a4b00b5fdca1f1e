"""Turns from games under random options, and ways to leave them half made."""

from dataclasses import replace

from romi_engine.core.chance import Chance
from romi_engine.core.model import never
from romi_engine.games.rummy.bots import bot_for
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.editing.steps import plan_steps
from romi_engine.games.rummy.solver import solve
from tests.engine.games.rummy.editing.hands import random_gesture
from tests.romi_games import dealt, random_options


def states(seed, level="beginner", **options):
    """Each moment of a game. Beginners leave much to be found."""
    state = dealt(seed, [level] * (2 + seed % 3), random_options(seed, **options))
    while state.outcome is None:
        yield state
        state = state.apply(bot_for(level)(state.view(state.turn), Chance(0), never))


def half_made(position, random):
    """Part of a play that uses some of the rack, and perhaps a few aimless gestures."""
    draft = Draft.fresh(position)
    draft.free_placement = random.random() < 0.2
    some = replace(position, rack=tuple(tile for tile in position.rack if random.random() < 0.8))
    steps = plan_steps(draft, solve(some, tidy=False).table)
    for step in steps[: random.randint(0, len(steps))]:
        draft.apply(step.gesture)
    for _ in range(random.choice([0, 0, 1, 4])):
        draft.apply(random_gesture(draft, random))
    return draft


def copy_of(draft):
    return Draft.load(draft.position, draft.dump(), free_placement=draft.free_placement)
