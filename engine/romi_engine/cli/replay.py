"""`romi replay`: judge a saved game move by move, and print it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from romi_engine.core.model import Player
from romi_engine.core.terminal.output import Pen, printable, wants_colour
from romi_engine.games import title_of
from romi_engine.record import Record
from romi_engine.storage.files import read_game
from .games import terminal_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a saved game (.romi)")


def run(arguments: Namespace) -> int:
    for line in _story(read_game(arguments.file), Pen(wants_colour())):
        print(line)
    return 0


def _story(record: Record, pen: Pen) -> Iterator[str]:
    terminal, steps = terminal_of(record.game), record.steps()
    names = [_name(player, seat) for seat, player in enumerate(record.players)]
    host = next(steps)
    deal = "" if record.deal.number is None else f", deal {record.deal.number}"
    rules = ", ".join(terminal.tell_rules(host.view(0), pen))
    yield pen.strong(title_of(record.game) + deal) + (rules and f" ({rules})")
    for name, rack in zip(names, host.open_racks(), strict=True):
        yield f"{name} is dealt {pen.tiles(sorted(rack))}"
    yield ""
    for number, move in enumerate(record.moves, start=1):
        seat = host.due or 0
        before = host.open_racks()[seat]
        host = next(steps)
        told = terminal.tell_move(move, host.view(0), before, host.open_racks()[seat], pen)
        yield f"{number:3}. {names[seat]} {told}"
    if record.moves:
        yield ""
    yield from terminal.tell_end(host, names, pen)


def _name(player: Player, seat: int) -> str:
    name = printable(player.name) or f"Seat {seat + 1}"
    return f"{name} ({player.level})" if player.level else name
