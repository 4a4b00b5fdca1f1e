"""Tune the weights by which Master chooses its plays, and write them to its `weights.py`.

    python packaging/tune_master.py duel 3000

plays that many games from the present weights for one kind of game: `duel`, `crowd` or `hoard`. It plays
about five games a second. With `--fresh` it starts from random weights, which a change of the traits calls
for. Measure the result with `tests/benchmarks/ladder.py`.

The method is temporal-difference learning. Master mostly takes the choice that it thinks best, and each
choice's worth is then moved towards the reward that followed it.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import reload
from math import exp, sqrt
from operator import mul
from pathlib import Path
from random import Random
from textwrap import fill
from typing import NamedTuple

from romi_engine.core.chance import Chance
from romi_engine.core.model import Player, Stop
from romi_engine.games.rummy.bots import arena_bot
from romi_engine.games.rummy.bots.master import kind_of_game, master, move_by, weights
from romi_engine.games.rummy.bots.master.choices import TRAITS, Choice
from romi_engine.games.rummy.bots.master.network import Network
from romi_engine.games.rummy.moves import Move, Play
from romi_engine.games.rummy.state import new_game
from romi_engine.games.rummy.view import View


class Training(NamedTuple):
    """The rivals that Master meets by turns, and what a win loses by ending with seven tiles, or ten."""

    tables: Sequence[Sequence[str]]
    for_seven: float
    for_ten: float


# A win is worth 1. The rest of the reward is what keeps Master within its manner.
TRAININGS = {
    "duel": Training([["expert"]] * 4 + [["rung-5"]], 0.11, 0.25),
    "crowd": Training([["expert"] * 3] * 4 + [["rung-7", "expert"]], 0, 1.1),
    "hoard": Training([["hoarder"]] * 4 + [["rung-1"]], 0.06, 0.9),
}
FOR_A_POINT = 0.0005
FOR_LAYING, USUAL_LAYING = 0.013, 0.4

UNITS = 12
GAMES_A_STEP = 10
TEMPERATURE = 0.006
TRACE = 0.7
FRESH_RATE, RATE = 0.005, 0.0003


@dataclass
class Decision:
    """The choice taken, its worth, the worth of the turn as a whole, and the reward until the next one."""

    traits: tuple[float, ...]
    worth: float
    expected: float
    reward: float = 0


class Explorer:
    """Master for one game. It sometimes takes a choice that is nearly the best, and notes its decisions."""

    def __init__(self, kind: str, network: Network, random: Random) -> None:
        self._kind, self._network, self._random = kind, network, random
        self.decisions: list[Decision] = []

    def __call__(self, view: View, chance: Chance, stop: Stop) -> Move:
        if kind_of_game(view) == self._kind:
            move = move_by(self._pick, view, stop, tidy=False)
        else:
            move = master(view, chance, stop, tidy=False)
        if self.decisions:
            self.decisions[-1].reward += FOR_LAYING * (isinstance(move, Play) - USUAL_LAYING)
        return move

    def _pick(self, choices: list[Choice]) -> list[Choice]:
        worths = [self._network.worth(choice.traits) for choice in choices]
        odds = [exp((worth - max(worths)) / TEMPERATURE) for worth in worths]
        [taken] = self._random.choices(range(len(choices)), odds)
        expected = sum(map(mul, odds, worths)) / sum(odds)
        self.decisions.append(Decision(choices[taken].traits, worths[taken], expected))
        return [choices[taken]]


class Learner:
    """Gathers the errors of some games, and then moves the weights by one step of Adam."""

    def __init__(self, units: list[list[float]]) -> None:
        self.units, self.network = units, Network(units)
        self._slopes, self._means, self._squares = (
            defaultdict[tuple[int, int], float](float) for _ in range(3)
        )
        self._steps = 0

    def note(self, decisions: list[Decision], reward: float) -> None:
        for decision in reversed(decisions):
            error = reward + decision.reward - decision.worth
            for row, output in enumerate(self.network.outputs(decision.traits)):
                inner = (1 - abs(output)) ** 2 * self.units[row][-1]
                for column, slope in enumerate([*map(partial(mul, inner), decision.traits), output]):
                    self._slopes[row, column] += error * slope
            reward = decision.expected + TRACE * error

    def step(self, rate: float) -> None:
        self._steps += 1
        for at, slope in self._slopes.items():
            self._means[at] += 0.1 * (slope - self._means[at])
            self._squares[at] += 0.001 * (slope**2 - self._squares[at])
            mean, square = (
                self._means[at] / (1 - 0.9**self._steps),
                self._squares[at] / (1 - 0.999**self._steps),
            )
            self.units[at[0]][at[1]] += rate * mean / (sqrt(square) + 1e-6)
        self._slopes.clear()


def final_reward(end: View, training: Training) -> float:
    """It is centred on 0, since the network has no constant term of its own."""
    assert end.outcome
    reward, last = FOR_A_POINT * end.outcome.scores[end.seat], len(end.history[-1].laid)
    if end.outcome.winner != end.seat:
        return reward - 0.5
    return reward + 0.5 - training.for_seven * (last >= 7) - training.for_ten * (last >= 10)


def tune(kind: str, games: int, fresh: bool) -> list[list[float]]:
    """Game `n` is played on deal `n`, far below the deals that the benchmark measures on."""
    random, training = Random(0), TRAININGS[kind]
    units = [list(unit) for unit in weights.WEIGHTS[kind]]
    if fresh:
        units = [[random.uniform(-most, most) for most in [0.5] * TRAITS + [0.1]] for _ in range(UNITS)]
    learner, wins = Learner(units), 0
    for game in range(games):
        rivals, explorer = (
            training.tables[game % len(training.tables)],
            Explorer(kind, learner.network, random),
        )
        host = new_game([Player("", level) for level in ("master", *rivals)], game)
        wins += host.play_out([explorer, *map(arena_bot, rivals)]).winner == 0
        learner.note(explorer.decisions, final_reward(host.view(0), training))
        if (game + 1) % GAMES_A_STEP == 0:
            learner.step((FRESH_RATE if fresh else RATE) * (1 - game / games))
        if (game + 1) % 500 == 0:
            print(f"{game + 1} games: Master won {wins} of the last 500", flush=True)
            wins = 0
    return units


def source_of(kinds: Mapping[str, Sequence[Sequence[float]]]) -> str:
    lines = ['"""The weights of Master\'s networks. `packaging/tune_master.py` writes this file."""', ""]
    lines += ["# fmt: off", "WEIGHTS = {"]
    for kind, units in kinds.items():
        texts = (f"{tuple(round(weight, 4) for weight in unit)}," for unit in units)
        rows = [fill(text, 110, initial_indent=" " * 8, subsequent_indent=" " * 9) for text in texts]
        lines += [f'    "{kind}": (', *rows, "    ),"]
    return "\n".join([*lines, "}", ""])


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=TRAININGS)
    parser.add_argument("games", type=int)
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    arguments = parser.parse_args()
    tuned = tune(arguments.kind, arguments.games, arguments.fresh)
    # The file is read again, since another kind may have been tuned meanwhile.
    source = source_of(reload(weights).WEIGHTS | {arguments.kind: tuned})
    Path(weights.__file__).write_text(source, encoding="utf-8", newline="\n")
