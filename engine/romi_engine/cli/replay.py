"""`romi replay`: judge a saved game move by move, and print it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from romi_engine.cli import okey
from romi_engine.cli.terminal import Pen, printable, wants_colour
from romi_engine.core.model import Outcome, Player
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.options import Options
from romi_engine.games.rummy.view import Turn
from romi_engine.record import Record
from romi_engine.storage.files import read_game


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game (.romi)")


def run(arguments: Namespace) -> int:
    record = read_game(arguments.file)
    names = [_name(player, seat) for seat, player in enumerate(record.players)]
    story = okey.story if record.game == "okey" else _story
    for line in story(record, names, Pen(wants_colour())):
        print(line)
    return 0


def _story(record: Record, names: list[str], pen: Pen) -> Iterator[str]:
    deal = "" if record.deal.number is None else f", deal {record.deal.number}"
    yield pen.strong(f"Romi{deal}") + f" ({', '.join(_rules(record.options))})"
    steps = record.steps()
    host = next(steps)
    racks = host.open_racks()
    for name, rack in zip(names, racks, strict=True):
        yield f"{name} is dealt {pen.tiles(sorted(rack))}"
    yield ""
    for number, host in enumerate(steps, start=1):
        view = host.view(0)
        turn = view.history[-1]
        drawn = host.open_racks()[turn.seat][len(racks[turn.seat]) :]
        yield f"{number:3}. {names[turn.seat]} {_past(turn, drawn, pen)}"
        if turn.laid:
            yield "     table: " + " | ".join(map(pen.tiles, view.table))
        racks = host.open_racks()
    if record.moves:
        yield ""
    if host.outcome:
        yield from _result(host.outcome, names, racks, pen)
    else:
        yield f"The game is not finished: {names[host.due or 0]} is to move."


def _name(player: Player, seat: int) -> str:
    name = printable(player.name) or f"Seat {seat + 1}"
    return f"{name} ({player.level})" if player.level else name


def _rules(options: Options) -> list[str]:
    rules = {
        f"jokers: {options.jokers}": True,
        f"opening: {options.opening or 'no minimum'}": True,
        "12-13-1": options.wrap,
        "wait a turn": options.wait,
        "frozen jokers for people": options.frozen_people,
        "frozen jokers for computers": options.frozen_computers,
        f"{options.seconds} s a turn": bool(options.seconds),
    }
    return [rule for rule, in_force in rules.items() if in_force]


def _past(turn: Turn, drawn: Tiles, pen: Pen) -> str:
    if turn.laid:
        return f"lays {pen.tiles(turn.laid)}"
    late = "runs out of time and " if turn.timed_out else ""
    return late + (f"draws {pen.tiles(drawn)}" if drawn else "passes")


def _result(outcome: Outcome, names: list[str], racks: tuple[Tiles, ...], pen: Pen) -> Iterator[str]:
    yield pen.good("The game is drawn." if outcome.winner is None else f"{names[outcome.winner]} wins.")
    for name, score, rack in zip(names, outcome.scores, racks, strict=True):
        yield f"{score:+5} {name}" + (f", left with {pen.tiles(sorted(rack))}" if rack else "")
