"""`romi check`: judge melds, turns and Okey hands."""

from argparse import ArgumentParser, Namespace

from romi_engine.core.terminal.answering import add_input_arguments, answer_all
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.output import CommandError, Reply
from romi_engine.games import GAMES, title_of
from .games import add_named_game, named_game, terminal_of

_EXAMPLES = """examples:
  romi check --meld "r4 J r6"
  romi check --rack "r7 k2" --table "r4 r5 r6" --after "r4 r5 r6 r7"
  romi check --indicator y8 --hand "k1 y9 k3 F y10 y11 r5 y5 b5 k5 b1 b2 b3 b4"
  romi check --indicator y8 --meld "k1 y9 k3"
  romi check --game okey101 --indicator y8 --meld "r10 b10 y9"
  romi check turns.jsonl --json

A line of a file is like {"id": "a", "meld": "r4 J r6"}, or has "rack", "table" and "after",
or "indicator" and "hand". With "game": "okey101", a hand is valid if it can open.
An illegal meld, turn or hand is an answer.
The exit status is 2 only for input that cannot be judged."""


def add_arguments(parser: ArgumentParser) -> None:
    add_input_arguments(parser)
    add_named_game(parser)
    for game in GAMES:
        terminal_of(game).add_check_arguments(parser)
    parser.epilog = _EXAMPLES


def run(arguments: Namespace) -> int:
    terminals = [each for each in map(terminal_of, GAMES) if not each.must_be_named]
    questions = dict.fromkeys(key for game in GAMES for key in terminal_of(game).questions)

    def check(fields: Fields) -> Reply:
        asked = [key for key in questions if key in fields]
        if len(asked) > 1:
            raise CommandError(f"give {asked[0]!r} or {asked[1]!r}, not both")
        named = named_game(fields)
        for each in [terminal_of(named)] if named else reversed(terminals):
            if asked and (named or asked[0] in each.questions) and (reply := each.check(asked[0], fields)):
                return reply
        raise CommandError(f"there is nothing to judge: give {' or '.join(map(repr, questions))}")

    by_tile_key = {key: each for each in terminals for key in each.tile_keys}
    by_rule_key = {key: each for each in terminals for key in each.rule_keys}
    owners = by_tile_key | by_rule_key

    def why_idle(key: str, fields: Fields) -> str | None:
        if (named := named_game(fields)) and key in by_rule_key:
            return f"to no meld or hand of {title_of(named)}"
        return owners[key].why_idle(key, fields) if key in owners else None

    return answer_all(arguments, [*by_tile_key], [*by_rule_key, "game"], check, why_idle)
