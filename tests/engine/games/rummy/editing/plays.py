"""Legal plays to enter by hand, and a check that steps enter them."""

from collections import Counter

from romi_engine.core.rack import Reach
from romi_engine.core.tiles import CHANGE, DOUBLE, JOKER, MIRROR, NUMBER_FACES, Supply, faces_of
from romi_engine.games.rummy.editing.gestures import Drop
from romi_engine.games.rummy.editing.steps import plan_steps
from romi_engine.games.rummy.judge import judge
from romi_engine.games.rummy.melds import meld_key
from romi_engine.games.rummy.opening import melds_from
from romi_engine.games.rummy.position import Position
from tests.cases import load_cases, position_of


def case_plays():
    """The legal turns of the case files, as (id, position, table)."""
    plays = []
    for case in load_cases("romi-rules") + load_cases("romi-variants") + load_cases("romi-full-twist"):
        after = case.get("example") or (case.get("valid") and case.get("after"))
        if after:
            position = position_of(case)
            plays.append((case["id"], position, position.read_table(after)))
    return plays


def random_melds(stock, chance, wrap, count):
    """Melds from the stock of faces, with any joker anywhere that the rules allow. The stock is used up."""
    melds = []
    for _ in range(count * 3):
        low, suits = chance.randrange(13), chance.sample(range(4), chance.choice([1, 1, 2, 4]))
        span = 2 if len(suits) == 4 else chance.choice([3, 4, 6])
        numbers = [(low + step) % 13 + 1 for step in range(span)]
        near = [face for face in stock.elements() if face.suit in suits and face.number in numbers]
        jokers = [face for face in stock.elements() if face.is_joker]
        near += chance.sample(jokers, min(len(jokers), chance.choice([0, 1, 2, 3])))
        found = list(melds_from(Counter(near), wrap)) if len(melds) < count else []
        if found:
            meld = max(chance.choices(found, k=2), key=lambda meld: MIRROR in meld)
            melds.append(meld[::-1] if MIRROR in meld else meld)
            stock -= Counter(meld)
    return melds


def random_play(chance):
    """A legal play made backwards: a table, and another that is made of some of its tiles."""
    while True:
        wrap = chance.random() < 0.4
        jokers = chance.choice([[JOKER] * 2, [JOKER] * 4, [JOKER, DOUBLE, CHANGE, MIRROR] * 2])
        after = random_melds(Counter([*NUMBER_FACES * 2, *jokers]), chance, wrap, chance.choice([3, 10, 30]))
        rack = Counter(face for meld in after for face in meld)
        before = [meld for meld in after if chance.random() < 0.3]
        rack -= Counter(face for meld in before for face in meld)
        before += random_melds(rack, chance, wrap, len(after))
        supply = Supply()
        table = tuple(map(supply.take, before))
        rules = {
            "opened": chance.random() < 0.7,
            "wait": chance.random() < 0.2,
            "frozen": chance.random() < 0.4,
        }
        position = Position(supply.take(rack.elements()), table, wrap=wrap, **rules)
        target = tuple(map(Supply(position.table_tiles + position.rack).take, after))
        if not judge(position, target):
            return position, target


def keys(table, wrap):
    return sorted(meld_key(faces_of(meld), wrap) for meld in table)


def enter(draft, target):
    """Make the planned steps as a player would, and check that they end with the target."""
    steps = plan_steps(draft, target)
    for step in steps:
        if isinstance(step.gesture, Drop):
            tiles = step.gesture.tiles
            assert tiles == draft.grab_selection(tiles) or tiles == draft.grab(tiles[0], Reach.MELD)
        assert not draft.apply(step.gesture).refused
    assert keys(draft.grid.table, draft.position.wrap) == keys(target, draft.position.wrap)
    assert draft.faults() == ()
    return steps
