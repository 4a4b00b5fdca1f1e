"""How often classic Okey's review marks each level's own moves, and how many plain blunders it catches.

python -m tests.benchmarks.okey_review [--hands N]
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from romi_engine.core.model import Player, never
from romi_engine.games.okey.bots import bot_for
from romi_engine.games.okey.moves import Discard, Draw
from romi_engine.games.okey.options import Level
from romi_engine.games.okey.oversights import find_oversight
from romi_engine.games.okey.state import new_game
from romi_engine.okey_common.wilds import without


def moves_of(level, hands):
    """Each view, with its move, from hands between four computers of the level."""
    bot = bot_for(level)
    for deal in range(hands):
        host = new_game([Player(str(seat), level) for seat in range(4)], deal)
        while host.due is not None:
            view = host.view(host.due)
            yield view, (move := bot(view, host.chance(), never))
            host.submit(host.due, move)


def blunder(view, random):
    """A plain mistake that the seat could make now: what it is, and the move."""
    rules, best = view.rules, view.rules.arrange(view.rack)
    if view.must_take:
        with_it = rules.as_melds((*view.rack, view.offered))
        if not best.pairs and len(with_it.left) <= len(best.left) - 2:
            return "Passing a tile that completes a meld", Draw()
    elif best.melds and len(best.left) > 1:
        tile = random.choice(random.choice(best.melds))
        if best.pairs:
            return "Breaking one of five or more pairs", Discard(tile)
        if len(rules.as_melds(without(view.rack, tile)).left) > len(best.left):
            return "Breaking a meld", Discard(tile)
    return None


def main(words=None):
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=40, help="hands for each level")
    hands, random = parser.parse_args(words).hands, Random(1)
    tried, marked = Counter(), Counter()
    for level in Level:
        for view, move in moves_of(level, hands):
            cases = [(f"{level}: {type(move).__name__}", move)] if isinstance(move, Discard | Draw) else []
            if level is Level.NORMAL:
                cases += filter(None, [blunder(view, random)])
            for name, each in cases:
                tried[name] += 1
                marked[name] += find_oversight(view, each) is not None
    for name, count in sorted(tried.items()):
        print(f"{name:<40}{marked[name]:>6} of {count:>5} marked, {marked[name] / count:.1%}")


if __name__ == "__main__":
    main()
