"""`romi check`: judge melds, turns and Okey hands."""

from argparse import ArgumentParser, Namespace

from romi_engine.core.terminal.answering import add_input_arguments, answer_all
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.output import CommandError, Reply
from romi_engine.games import GAMES
from .games import terminal_of

_EXAMPLES = """examples:
  romi check --meld "r4 J r6"
  romi check --rack "r7 k2" --table "r4 r5 r6" --after "r4 r5 r6 r7"
  romi check --indicator y8 --hand "k1 y9 k3 F y10 y11 r5 y5 b5 k5 b1 b2 b3 b4"
  romi check --indicator y8 --meld "k1 y9 k3"
  romi check turns.jsonl --json

A line of a file is like {"id": "a", "meld": "r4 J r6"}, or has "rack", "table" and "after",
or "indicator" and "hand". An illegal meld, turn or hand is an answer.
The exit status is 2 only for input that cannot be judged."""


def add_arguments(parser: ArgumentParser) -> None:
    add_input_arguments(parser)
    for game in GAMES:
        terminal_of(game).add_check_arguments(parser)
    parser.epilog = _EXAMPLES


def run(arguments: Namespace) -> int:
    terminals = list(map(terminal_of, GAMES))
    questions = dict.fromkeys(key for each in terminals for key in each.questions)

    def check(fields: Fields) -> Reply:
        asked = [key for key in questions if key in fields]
        if len(asked) > 1:
            raise CommandError(f"give {asked[0]!r} or {asked[1]!r}, not both")
        for each in reversed(terminals):
            if asked and asked[0] in each.questions and (reply := each.check(asked[0], fields)):
                return reply
        raise CommandError(f"there is nothing to judge: give {' or '.join(map(repr, questions))}")

    by_tile_key = {key: each for each in terminals for key in each.tile_keys}
    by_rule_key = {key: each for each in terminals for key in each.rule_keys}
    owners = by_tile_key | by_rule_key
    return answer_all(
        arguments, [*by_tile_key], [*by_rule_key], check, lambda key, line: owners[key].why_idle(key, line)
    )
