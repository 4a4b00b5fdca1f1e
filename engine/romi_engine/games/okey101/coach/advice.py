"""The next step of a turn and its reason, from the turn as it stands. It is what Normal would do."""

from dataclasses import dataclass
from itertools import chain

from romi_engine.core.notices import Code, Notice, for_players
from romi_engine.core.tiles import Tile
from romi_engine.okey_common.coach import Advice
from ..bots.habits import after_taking
from ..bots.normal import Normal
from ..bots.outlook import companions
from ..laying import Laying
from ..moves import Draw, GiveBack, Lay, Move, Step, Swap, Take
from ..solver.openings import opened
from ..solver.plans import Plan, any_plan, safe_discards


@dataclass(frozen=True, slots=True)
class Undo:
    """Take back what was last laid in this turn."""


Advised = Move | Step | Undo


class Reason(Code):
    """Why a step is advised. A notice's first tile is the `tile`."""

    TAKE_TO_FINISH = for_players("take_to_finish", "Take {tile}: with it you can lay all, and finish!")
    TAKE_TO_OPEN = for_players("take_to_open", "Take {tile}: with it you can open.")
    TAKE_FOR_PAIRS = for_players("take_for_pairs", "Take {tile}: with it you can open with pairs.")
    TAKE_TO_LAY = for_players("take_to_lay", "Take {tile}: you can lay it at once.")
    DRAW_ONLY = for_players("draw_only", "Draw from the deck, since you gave the discard back.")
    DRAW_NO_OPENING = for_players("draw_no_opening", "Draw from the deck: {tile} would not let you open.")
    DRAW_NO_PLACE = for_players("draw_no_place", "Draw from the deck: you could not lay {tile}.")
    DRAW_NO_GAIN = for_players("draw_no_gain", "Draw from the deck: you can lay as much without {tile}.")
    DRAW_FOR_MELDS = for_players(
        "draw_for_melds", "Draw from the deck: {tile} would open only with pairs, and melds are within reach."
    )
    DRAW_NO_PENALTY = for_players(
        "draw_no_penalty", "Draw from the deck: after laying {tile}, every discard would cost a penalty."
    )
    OPEN_MELDS = for_players("open_melds", "Open with {worth} points: {melds}.")
    OPEN_PAIRS = for_players("open_pairs", "Open with these pairs: {melds}.")
    LAY = for_players("lay", "Lay {melds}: tiles on the table cost you nothing.")
    LAY_OFF = for_players("lay_off", "Lay off {tile}: it fits a meld on the table.")
    SWAP = for_players("swap", "Swap {tile} for the okey that stands for it.")
    GIVE_BACK = for_players("give_back", "Give {tile} back: there is no good way to lay it.")
    UNDO = for_players("undo", "Press Undo: what you have laid stands in the way of a better turn.")
    FINISH = for_players("finish", "Discard {tile}, and you have finished!")
    FINISH_WITH_OKEY = for_players(
        "finish_with_okey", "Finish with the okey, {tile}: that doubles the scores!"
    )
    DISCARD_ANYWAY = for_players(
        "discard_anyway", "Discard {tile}. Whichever tile you chose, it would cost 101."
    )
    DISCARD_ONLY_SAFE = for_players("discard_only_safe", "Discard {tile}: any other would cost a penalty.")
    DISCARD_UNWANTED = for_players(
        "discard_unwanted", "Discard {tile}: you can spare it, and the next player is unlikely to take it."
    )
    DISCARD_COSTLY = for_players(
        "discard_costly", "Discard {tile}: of your tiles, it is likely to cost you the most at the end."
    )
    DISCARD_KEEPING_OKEY = for_players(
        "discard_keeping_okey", "Discard {tile}, and keep the okey for now: nobody seems close to finishing."
    )
    DISCARD_FOR_MELDS = for_players(
        "discard_for_melds", "Discard {tile}, and wait for melds: after pairs your rack would count double."
    )
    DISCARD_LONE = for_players("discard_lone", "Discard {tile}: nothing on your rack goes with it.")
    DISCARD_LEAST_USEFUL = for_players(
        "discard_least_useful", "Discard {tile}: it is the least likely to help you open."
    )


def advise(laying: Laying) -> Advice[Advised]:
    """Advice for a seat whose move is due. A notice says whether a step leads on to a finish."""
    normal = Normal(laying.view)
    if laying.view.must_take:
        return _taking(normal)
    plan = normal.plan(laying)
    if laying.steps and _standing(normal.plan(Laying.of(laying.view))) > _standing(plan):
        return Advice(Undo(), Notice(Reason.UNDO, tuple(sorted(set(laying.view.rack) - set(laying.rack)))))
    if plan is None:
        return Advice(GiveBack(), _because(Reason.GIVE_BACK, laying.owed))
    if steps := plan.laying.steps[len(laying.steps) :]:
        return Advice(steps[0], _why_lay(laying, steps[0], finishes=not plan.kept))
    return Advice(plan.move, _because(_why_discard(normal, plan), plan.discard))


def _because(reason: Reason, tile: Tile | None) -> Notice:
    return Notice(reason, (tile,) if tile else ())


def _standing(plan: Plan | None) -> tuple[bool, bool, bool]:
    """Only these differences between two turns are worth an Undo."""
    return (not plan.kept, plan.is_safe, True) if plan else (False, False, False)


def _taking(normal: Normal) -> Advice[Advised]:
    laying, tile = after_taking(normal.view), normal.view.offered
    if laying is None:
        return Advice(Draw(), Notice(Reason.DRAW_ONLY))
    if plan := normal.plan_for_taking():
        to_open = Reason.TAKE_TO_OPEN if plan.laying.may_lay_melds else Reason.TAKE_FOR_PAIRS
        reason = Reason.TAKE_TO_LAY if laying.opening else to_open
        return Advice(Take(), _because(reason if plan.kept else Reason.TAKE_TO_FINISH, tile))
    if (plan := any_plan(laying)) is None:
        reason = Reason.DRAW_NO_PLACE if laying.opening else Reason.DRAW_NO_OPENING
    elif normal.gains_nothing_by_taking(plan):
        reason = Reason.DRAW_NO_GAIN
    else:
        reason = Reason.DRAW_FOR_MELDS if plan.is_safe else Reason.DRAW_NO_PENALTY
    return Advice(Draw(), _because(reason, tile))


def _why_lay(laying: Laying, step: Step, finishes: bool) -> Notice:
    if not isinstance(step, Lay):
        return Notice(
            Reason.SWAP if isinstance(step, Swap) else Reason.LAY_OFF, (step.tile,), {"finishes": finishes}
        )
    opening = None if laying.opening else laying.then(step).opening
    reason = (Reason.OPEN_PAIRS if opening.in_pairs else Reason.OPEN_MELDS) if opening else Reason.LAY
    values = {"finishes": finishes, "worth": opening.worth if opening else 0}
    return Notice(reason, tuple(chain(*step.melds)), values)


def _why_discard(normal: Normal, plan: Plan) -> Reason:
    laying, tile, rules = plan.laying, plan.discard, normal.view.rules
    if not plan.kept:
        return Reason.FINISH_WITH_OKEY if rules.is_okey(tile) else Reason.FINISH
    if not (safe := safe_discards(laying)):
        return Reason.DISCARD_ANYWAY
    if laying.opening and any(map(rules.is_okey, plan.kept)) and normal.outlook.turns:
        return Reason.DISCARD_KEEPING_OKEY
    if len({each.face for each in safe}) == 1:
        return Reason.DISCARD_ONLY_SAFE
    if not laying.opening and opened(laying, in_pairs=True):
        return Reason.DISCARD_FOR_MELDS
    near = {rules.face_of(tile), *chain(*companions(rules.face_of(tile)))}
    if not laying.opening and near.isdisjoint(map(rules.face_of, plan.kept)):
        return Reason.DISCARD_LONE
    harm = normal.harm(laying, safe)
    if harm[tile] > min(harm.values()):
        return Reason.DISCARD_UNWANTED
    return Reason.DISCARD_COSTLY if laying.opening else Reason.DISCARD_LEAST_USEFUL
