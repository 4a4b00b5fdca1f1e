"""Add puzzles to the bank, from games that the computers play against each other.

    python packaging/mine_puzzles.py 250

fills each level to that many, and Ctrl-C keeps what has been found. Lines are only ever appended, since
their numbers are the puzzles' names.
"""

import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

from romi_engine.core.chance import Chance
from romi_engine.core.model import Player, never
from romi_engine.games.rummy.bots.casual import Sight, casual
from romi_engine.games.rummy.coach.proof import prove_level
from romi_engine.games.rummy.coach.puzzles import FEWEST_TILES, HARDEST, LEVELS, read_puzzle, write_puzzle
from romi_engine.games.rummy.judge import laid_tiles
from romi_engine.games.rummy.melds import Table
from romi_engine.games.rummy.moves import Draw, Play
from romi_engine.games.rummy.position import Position
from romi_engine.games.rummy.solver import solve
from romi_engine.games.rummy.state import new_game
from romi_engine.games.rummy.view import View

BANK = Path(__file__).parent.parent / "resources" / "romi_resources" / "puzzles"

# More tiles than these make a chore.
MOST_ON_RACK, MOST_ON_TABLE = 9, 72
EASY_LEVELS = 3

# Unlike the rungs, these players see the same on every turn, so a puzzle's grade owes nothing to chance.
ENDS_ONLY, ONE_MELD = Sight(0, 0), Sight(1, 1)


def first_way_out(deal: int, overlooking: bool) -> tuple[View, Table] | None:
    """The first turn of a game that could have laid a whole rack of a puzzle's size, and a way to do it.

    Players who lay all that they can reach the easy levels. Those who are `overlooking` leave harder ones.
    """
    host = new_game((Player(""),) * 2, deal)
    while (seat := host.due) is not None and len(
        (view := host.view(seat)).position.table_tiles
    ) <= MOST_ON_TABLE:
        best = solve(view.position, tidy=False)
        if view.opened[seat] and FEWEST_TILES <= best.tiles == len(view.rack) <= MOST_ON_RACK:
            return view, best.table
        if overlooking:
            host.submit(seat, casual(ONE_MELD, view, host.chance(), never))
        else:
            host.submit(seat, Play(best.table) if best.tiles else Draw())
    return None


def is_plain(view: View, level: int) -> bool:
    """Whether, for all the melds that it needs, a weak player sees the way out at once."""
    if level == 1:
        return False
    move = casual(ENDS_ONLY if level == 2 else ONE_MELD, view, Chance(0), never)
    return isinstance(move, Play) and len(laid_tiles(view.position, move.table)) == len(view.rack)


def mine(wanted: int, folder: Path = BANK) -> None:
    """The new puzzles of a level are added smallest first, since players meet them in that order."""
    files = {level: folder / f"level-{level}.txt" for level in LEVELS}
    old = {level: _puzzles_in(file) for level, file in files.items()}
    new: dict[int, list[tuple[int, Position]]] = {level: [] for level in LEVELS}
    deals = count(1 + max((deal for puzzles in old.values() for deal, _ in puzzles), default=0))
    with suppress(KeyboardInterrupt):
        while short := [level for level in LEVELS if len(old[level]) + len(new[level]) < wanted]:
            deal, easy = next(deals), [level for level in short if level <= EASY_LEVELS]
            sought = easy or short
            if found := first_way_out(deal, overlooking=not easy):
                view, solution = found
                level = prove_level(view.position, solution, most=min(HARDEST, max(sought) + 1))
                if level in sought and not is_plain(view, level):
                    new[level].append((deal, view.position))
                    print(f"deal {deal}: level {level} has {len(old[level]) + len(new[level])}", flush=True)
    for level, puzzles in new.items():
        puzzles.sort(key=lambda puzzle: len(puzzle[1].table_tiles) + len(puzzle[1].rack))
        with files[level].open("a", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{write_puzzle(*puzzle)}\n" for puzzle in puzzles)


def _puzzles_in(file: Path) -> list[tuple[int, Position]]:
    return list(map(read_puzzle, file.read_text("utf-8").splitlines())) if file.exists() else []


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal():
        sys.exit(__doc__)
    mine(int(sys.argv[1]))
