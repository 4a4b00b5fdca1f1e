"""`romi solve`: find the best play of a position, in each game that has a solver."""

from argparse import ArgumentParser, Namespace

from romi_engine.core.terminal.answering import add_input_arguments, answer_all
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.hooks import Solver
from romi_engine.core.terminal.output import CommandError, Reply
from romi_engine.games import GAMES, title_of
from .games import add_named_game, named_game, terminal_of

_NOTATION = """A line of a file is like {"id": "a", "rack": "r7 k2", "table": ["r4 r5 r6"]},
or has "game", "indicator" and "hand".
A tile is a colour (r, y, b, k) and a number. The jokers are J, D, C and M, and Okey's false joker is F."""


def _solvers() -> dict[str, Solver]:
    return {game: solver for game in GAMES if (solver := terminal_of(game).solver())}


def add_arguments(parser: ArgumentParser) -> None:
    add_input_arguments(parser)
    add_named_game(parser)
    solvers = _solvers().values()
    for solver in solvers:
        solver.add_arguments(parser)
    examples = [
        *(example for solver in solvers for example in solver.examples),
        "romi solve positions.jsonl --json",
    ]
    parser.epilog = "\n  ".join(["examples:", *examples]) + f"\n\n{_NOTATION}"


def run(arguments: Namespace) -> int:
    solvers = _solvers()
    usual = next(iter(solvers))
    tile_keys = {key: game for game, solver in solvers.items() for key in solver.tile_keys}
    rule_keys = {key: game for game, solver in solvers.items() for key in solver.rule_keys}

    def game_of(fields: Fields) -> str:
        return named if (named := named_game(fields)) in solvers else usual

    def solve(fields: Fields) -> Reply:
        game, given = (
            game_of(fields),
            {owner: key for key, owner in reversed(tile_keys.items()) if key in fields},
        )
        if game == usual and given and game not in given:
            owner, key = given.popitem()
            naming = f'give --game {owner}, or "game": "{owner}"'
            raise CommandError(f"{key!r} is solved only for {title_of(owner)}: {naming}")
        return solvers[game].answer(fields, arguments)

    def why_idle(key: str, fields: Fields) -> str | None:
        if (owner := (tile_keys | rule_keys).get(key)) is None:
            return None
        return (
            solvers[owner].why_idle(key, fields) if owner == game_of(fields) else f"only to {title_of(owner)}"
        )

    return answer_all(arguments, [*tile_keys], [*rule_keys, "game"], solve, why_idle)
