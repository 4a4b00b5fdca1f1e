"""Today's messages, notice codes and stored files, as lines of text that a release can be compared with."""

from itertools import chain
from string import Formatter

from msgspec import inspect

from romi_engine import record
from romi_engine.core.errors import Problem
from romi_engine.core.file_problems import FileProblem
from romi_engine.core.net_problems import NetProblem
from romi_engine.games import GAMES, find_game
from romi_engine.games.okey.options import Level as OkeyLevel
from romi_engine.games.rummy.coach.puzzles import Progress
from romi_engine.games.rummy.options import Level
from romi_engine.games.rummy.workspace import StoredWorkspace
from romi_engine.net import journal, messages
from romi_engine.net.guest_side import guest_table
from romi_engine.results.statistics import Statistics
from romi_engine.results.totals import Totals
from romi_qt.lobby import tickets
from romi_qt.play import game_files
from romi_qt.window.shell import WindowState
from tests.stored_settings import Settings


def wire():
    kinds = {"hello": messages.Hello, "request": messages.Request, "news": messages.News}
    for game in map(find_game, GAMES):
        kinds[f"{game.name}-view"] = game.wire_form.SENT_VIEW
        kinds[f"{game.name}-move"] = game.saved_form.STORED_MOVE
    return _outline(kinds)


def notices():
    """Each code, with the names of the values that its sentence needs."""
    for code in chain(Problem, FileProblem, NetProblem, *(find_game(game).faults for game in GAMES)):
        values = {name for _, name, _, _ in Formatter().parse(code.english) if name} - {"tiles"}
        yield " ".join([code.value, *sorted(values)])


def stored():
    kinds = {
        "settings": Settings,
        "statistics": Statistics,
        "totals": Totals,
        "progress": Progress,
        "window": WindowState,
        "tickets": tickets._Stored,
        "workspace": game_files.Workspace,
        "network-workspace": guest_table.NetworkWorkspace,
        "romi-workspace": StoredWorkspace,
        "table": journal.JournalLine,
        "romi-level": Level,
        "okey-level": OkeyLevel,
    }
    for game in map(find_game, GAMES):
        kinds[f"{game.name}-game"] = record._Stored[
            game.options, game.saved_form.STORED_MOVE | record._StoredTakeover
        ]
    return _outline(kinds)


def _outline(kinds):
    return [line for name, kind in kinds.items() for line in _lines(name, inspect.type_info(kind))]


def _lines(path, kind):
    """A line for each key, with its JSON type or each word that it may hold. A tag stands in brackets."""
    match kind:
        case inspect.UnionType():
            for each in kind.types:
                yield from _lines(path, each)
        case inspect.StructType() | inspect.DataclassType() | inspect.NamedTupleType():
            if getattr(kind, "tag", None):
                path += f"({kind.tag_field}={kind.tag})"
                yield path
            in_order = isinstance(kind, inspect.NamedTupleType) or getattr(kind, "array_like", False)
            for index, field in enumerate(kind.fields):
                key = f"[{index}]" if in_order else f".{field.encode_name}"
                yield from _lines(path + key, field.type)
        case inspect.TupleType():
            for index, each in enumerate(kind.item_types):
                yield from _lines(f"{path}[{index}]", each)
        case inspect.CollectionType():
            yield from _lines(f"{path}[]", kind.item_type)
        case inspect.DictType():
            yield from _lines(f"{path}.*", kind.value_type)
        case inspect.EnumType():
            yield from (f"{path} = {member.value}" for member in kind.cls)
        case inspect.LiteralType():
            yield from (f"{path} = {value}" for value in kind.values)
        case _:
            yield f"{path}: {type(kind).__name__.removesuffix('Type').lower()}"
