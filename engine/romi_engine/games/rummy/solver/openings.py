"""The sets of rack tiles that a player could open with."""

from collections import Counter
from collections.abc import Iterator

from romi_engine.core.tiles import Face, count_faces
from romi_engine.games.rummy.melds import readings
from romi_engine.games.rummy.opening import melds_from, opening_goal
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver.budget import Budget

_STEPS_A_MELD = 100
_BITS = 4


def least_openings(position: Position, budget: Budget) -> Iterator[Counter[Face]]:
    """Each set of rack faces that makes melds worth the minimum, and holds no smaller such set."""
    rack = count_faces(position.rack)
    # A set of faces is packed like a state: a counter for each face, under a guard bit.
    units = {face: 1 << index * _BITS for index, face in enumerate(rack)}
    guards = sum(units.values()) << _BITS - 1
    whole = sum(units[face] * count for face, count in rack.items())

    def holds(more: int, fewer: int) -> bool:
        return (more + guards - fewer) & guards == guards

    melds: dict[int, int] = {}
    for meld in melds_from(rack, position.wrap):
        budget.spend(_STEPS_A_MELD)
        faces = sum(units[face] for face in meld)
        melds[faces] = max(melds.get(faces, 0), readings(meld, position.wrap)[0].points)

    def counts(faces: int) -> Counter[Face]:
        return +Counter({face: faces // unit % (1 << _BITS) for face, unit in units.items()})

    # Sets are looked at by size, so that an opening is met before any that holds it.
    sizes = {faces: counts(faces).total() for faces in melds}
    worth: list[dict[int, int]] = [{0: 0}, *({} for _ in position.rack)]
    found: list[int] = []
    for size, sets in enumerate(worth):
        for faces, points in sets.items():
            budget.spend(1 + len(found) // 4)
            if any(holds(faces, opening) for opening in found):
                continue
            if points >= opening_goal(position.opening):
                found.append(faces)
                yield counts(faces)
                continue
            budget.spend(len(melds) // 4)
            for more, extra in melds.items():
                if holds(whole, faces + more):
                    larger = worth[size + sizes[more]]
                    larger[faces + more] = max(larger.get(faces + more, 0), points + extra)
