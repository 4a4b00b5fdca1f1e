"""From the words of a command line to the command that runs, and to an exit status."""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, NoReturn

from romi_engine.core.errors import RomiError
from romi_engine.core.terminal.output import (
    BAD_INPUT,
    CommandError,
    complain,
    prepare_streams,
    printable,
    warn_ignored,
)
from romi_engine.games import GAMES
from romi_engine.version import __version__

# What a shell reports for a program that SIGINT or SIGPIPE ended.
INTERRUPTED, READER_GONE = 130, 141


class Subcommand(NamedTuple):
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], int]


def command(module: str, summary: str) -> Subcommand:
    """The command whose `add_arguments` and `run` are in a module, which is imported only if it is called."""
    return Subcommand(
        summary,
        lambda parser: import_module(module, __package__).add_arguments(parser),
        lambda arguments: import_module(module, __package__).run(arguments),
    )


_DEFAULT_GAME = next(iter(GAMES.values())).terminal
COMMANDS = {
    "check": command(".check", "Judge melds, turns and Okey hands."),
    "solve": command(".solve", "Find the play that lays the most tiles, or the most points."),
    "arena": command(".arena", "Let computers play each other, and print their win rates."),
    "replay": command(".replay", "Judge a saved game move by move, and print it."),
    "puzzle": command(f"{_DEFAULT_GAME}.puzzle", "Print puzzles in which the whole rack can be laid."),
    "serve": command(".serve", "Host network tables."),
}
"""The commands that need no window. `puzzle` belongs to the default game alone."""


def dispatch(words: Sequence[str], default: Subcommand, commands: Mapping[str, Subcommand]) -> int:
    """Run the command that the first word names, or else `default`. Bad input ends in a message."""
    prepare_streams()
    try:
        try:
            return _run(list(words), default, commands)
        finally:
            _flush()
    except (CommandError, RomiError) as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return READER_GONE
    except OSError as error:
        complain(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        return BAD_INPUT


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would report the same failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {printable(message)}\nTry '{self.prog} --help'.\n")


def _run(words: list[str], default: Subcommand, commands: Mapping[str, Subcommand]) -> int:
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    if words and words[0] in commands:
        name = words.pop(0)
        chosen = commands[name]
        parser = _Parser(f"romi {name}")
    else:
        chosen = default
        parser = _Parser("romi", epilog=_list_commands(commands))
        parser.add_argument("--version", action="version", version=f"romi {__version__}")
        if mistake := _mistaken_command(words, commands):
            parser.error(mistake)
    parser.description, parser.formatter_class = chosen.summary, RawDescriptionHelpFormatter
    # An abbreviation that works today would break when a flag is added.
    parser.allow_abbrev = False
    chosen.add_arguments(parser)
    arguments, unknown = parser.parse_known_intermixed_args(words)
    if unknown:
        parser.error(_unknown_argument(unknown[0], parser))
    flags = [word.partition("=")[0] for word in words if word.startswith("--")]
    for flag in dict.fromkeys(flags):
        takes_value = not isinstance(getattr(arguments, flag[2:].replace("-", "_"), True), bool)
        if takes_value and flags.count(flag) > 1:
            warn_ignored(f"an earlier {flag}", "only the last one counts")
    return chosen.run(arguments)


def _list_commands(commands: Mapping[str, Subcommand]) -> str:
    lines = [f"  romi {name:<8}{each.summary}" for name, each in commands.items()]
    return "\n".join(["commands:", *lines, "", "Each command has its own --help."])


def _mistaken_command(words: Sequence[str], commands: Mapping[str, Subcommand]) -> str | None:
    """What is wrong, if the words were meant as a command rather than as a file to open."""
    if not words or os.path.lexists(first := words[0]):
        return None
    if first.startswith("-"):
        name = next((word for word in words if word.lstrip("-") in commands), None)
        if name is None or os.path.lexists(name):
            return None
        return f"the command comes first, as in 'romi {name.lstrip('-')}'"
    if set(first) & set("./\\"):
        return None
    hint = _suggest(first.lower(), list(commands)) or f" The commands are {', '.join(commands)}."
    return f"{first!r} is neither a command nor a file.{hint}"


def _unknown_argument(word: str, parser: ArgumentParser) -> str:
    if not word.startswith("-"):
        return f"{word!r} is one argument too many. Put quotes round a value that has spaces."
    flags = [flag.strip("[]") for flag in parser.format_usage().split() if flag.lstrip("[").startswith("--")]
    flag = word.partition("=")[0]
    return f"there is no option {flag}.{_suggest(flag.lower(), flags)}"


def _suggest(word: str, known: Sequence[str]) -> str:
    from difflib import get_close_matches

    return "".join(f" Did you mean '{match}'?" for match in get_close_matches(word, known, n=1, cutoff=0.65))
