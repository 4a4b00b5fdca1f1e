"""The house rules of a network table, where jokers are frozen for all or for none."""

from romi_engine.core.clock import LONGEST_TURN
from romi_engine.core.rule_fields import Alternative, FieldKind, RuleField, clock_field, under
from romi_engine.core.translation import Translator
from .options import OPENINGS, Jokers


def rule_fields(tr: Translator) -> list[RuleField]:
    return [
        *under(tr("Melds"), *_melds(tr)),
        *under(tr("Jokers"), *_jokers(tr)),
        *under(tr("Turns"), *_turns(tr)),
    ]


def _melds(tr: Translator) -> list[RuleField]:
    openings = tuple(Alternative(points, str(points) if points else tr("No minimum")) for points in OPENINGS)
    opening = tr("The points that your first melds must be worth together.")
    wait = tr("In the turn that you open, you may only add new melds. Computers wait too.")
    runs = (
        Alternative(False, tr("Standard"), tr("A run ends at 13.")),
        Alternative(True, "12-13-1", tr("A 1 may follow the 13, and ends the run.")),
    )
    return [
        RuleField("opening", tr("Opening"), opening, FieldKind.CHOICE, openings),
        RuleField("wait", tr("Wait a turn after opening"), wait),
        RuleField("wrap", tr("Runs"), "", FieldKind.CHOICE, runs),
    ]


def _jokers(tr: Translator) -> list[RuleField]:
    kinds = (
        Alternative(Jokers.NORMAL, tr("Normal", "jokers"), tr("Two plain jokers are shuffled in.")),
        Alternative(Jokers.NONE, tr("None", "jokers"), tr("There are only the 104 number tiles.")),
        Alternative(Jokers.ONE_EACH, tr("One each"), tr("Everyone is dealt one joker. The pool has none.")),
        Alternative(Jokers.TWIST, tr("Twist"), tr("Two each of plain, double, colour-change and mirror.")),
    )
    frozen = tr("A joker on the table keeps its meaning until you replace it with that tile from your rack.")
    return [
        RuleField("jokers", tr("Jokers in the game"), "", FieldKind.CHOICE, kinds),
        RuleField("frozen_people", tr("Frozen jokers"), frozen),
    ]


def _turns(tr: Translator) -> list[RuleField]:
    clock = tr("A clock for each turn, of up to 5 minutes.")
    penalty = tr("When time runs out, the turn is taken back and the player draws a tile.")
    box = tr(
        "When time runs out, a legal table stands, an untouched one draws a tile, and an unfinished one "
        "is put back and draws three. It needs a time per turn, and replaces the penalty above."
    )
    winner = tr("The last game's winner goes first. Otherwise the first seat is drawn by lot.")
    return [
        clock_field(tr, clock, FieldKind.NUMBER, range(0, LONGEST_TURN + 1, 5)),
        RuleField("penalty", tr("Time-out penalty"), penalty, needs="seconds"),
        RuleField("box_penalty", tr("Time-out as in the box"), box, needs="seconds"),
        RuleField("winner_starts", tr("Winner starts"), winner),
    ]
