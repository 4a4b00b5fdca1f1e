"""What the solver is checked against. None of this shares code with it."""

from collections import Counter
from itertools import chain

from romi_engine.core.tiles import Supply, count_faces
from romi_engine.games.rummy.judge import judge
from romi_engine.games.rummy.opening import melds_from


def points_of(tiles):
    return sum(tile.number or 30 for tile in tiles)


def best_score(position, score=len):
    """The most that can be laid, by showing the judge every table that could beat the best so far."""
    tiles = position.table_tiles + position.rack
    melds = [(meld, Counter(meld)) for meld in melds_from(count_faces(tiles), position.wrap)]
    best, whole = 0, score(position.rack)

    def share(left, may_stay, stayed, table, melds):
        nonlocal best
        if whole - stayed <= best:
            return
        if not left:
            supply = Supply(tiles)
            if not judge(position, tuple(map(supply.take, table))):
                best = whole - stayed
            return
        melds = [(meld, needs) for meld, needs in melds if needs <= left]
        face = min(left)
        for meld, needs in melds:
            if face in needs:
                share(left - needs, may_stay, stayed, [*table, meld], melds)
        if left[face] <= may_stay[face]:
            share(
                left - Counter({face: left[face]}),
                may_stay,
                stayed + score([face] * left[face]),
                table,
                melds,
            )

    share(count_faces(tiles), count_faces(position.rack), 0, [], melds)
    return best


def check_solution(position, solution):
    """Everything that a solution promises, but for being the best."""
    if not solution.laid:
        assert solution.table == position.table
        return
    assert judge(position, solution.table) == ()
    assert set(solution.laid) <= set(position.rack)
    assert sorted(chain(*solution.table)) == sorted(position.table_tiles + solution.laid)
    untouched = [meld for meld in solution.table if meld in position.table]
    assert list(map(id, untouched)) == [id(meld) for meld in position.table if meld in untouched]
