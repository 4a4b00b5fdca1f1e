"""The moves that a review remarks on. Each cost the seat something, and its own view showed a better one."""

from typing import NamedTuple

from romi_engine.core.coaching import WINNING_WEIGHT
from romi_engine.core.notices import Code, for_players
from romi_engine.core.tiles import Supply, Tile, Tiles, count_faces
from ..bots.habits import after_taking
from ..bots.normal import Normal
from ..laying import Laying
from ..moves import Draw, GiveBack, Move, RefusedOpening, Take
from ..solver.plans import Costs, Plan, cheapest, finish, safe_discards
from ..view import View

_OPENING_WEIGHT, _PENALTY_WEIGHT, _DOUBLING_WEIGHT = 80, 70, 40


class Lapse(Code):
    """A kind of oversight, as a summary counts it. A missed finish is counted apart."""

    OPENING = for_players("opening", "Missed chances to open: {count}")
    PENALTY = for_players("penalty", "Penalties that could have been avoided: {count}")
    TILES_LEFT = for_players("tiles_left", "Tiles were left to count that could have been laid")
    DOUBLING = for_players("doubling", "The okey could have doubled the finish")


class Verdict(Code):
    """What went wrong. The `tile` is the one that was on offer or taken, or else the better discard."""

    FINISH = for_players("finish", "Laying these tiles, and discarding {tile}, would have finished the hand.")
    FINISH_BY_TAKING = for_players("finish_by_taking", "Taking {tile} would have finished the hand.")
    DOUBLING = for_players("doubling", "Finishing with the okey would have doubled the scores.")
    OPENING = for_players("opening", "These tiles would have opened, with {worth} points.")
    OPENING_IN_PAIRS = for_players("opening_in_pairs", "These pairs would have opened.")
    OPENING_BY_TAKING = for_players("opening_by_taking", "Taking {tile} would have opened.")
    DISCARD = for_players("discard", "That discard cost 101. Discarding {tile} would have cost nothing.")
    LAYING = for_players(
        "laying", "That discard cost 101. After other laying, {tile} could have been discarded for nothing."
    )
    KEPT = for_players("kept", "That discard cost 101. Giving {tile} back would have cost nothing.")
    TAKE = for_players("take", "There was no way to lay {tile}, and giving it back cost 101.")
    GIVE_BACK = for_players("give_back", "Giving {tile} back cost 101, though it could have been laid.")
    REFUSAL = for_players("refusal", "That opening was not allowed, and trying it cost 101.")
    TILES_LEFT = for_players(
        "tiles_left", "These tiles could have been laid, which would have saved {worth} points."
    )


class Oversight(NamedTuple):
    """The `tiles` show what was overlooked. With no `lapse`, it was a finish."""

    verdict: Verdict
    lapse: Lapse | None
    better_moves: tuple[Move, ...]
    tile: Tile
    tiles: Tiles
    weight: int
    worth: int = 0


class Hindsight(NamedTuple):
    """What became of the seat after a move: whether it `opened` at all, and how that turn and the hand ended.

    Its rack `was_counted` as this move left it. It `gave_back` a discard in the same turn.
    """

    opened: bool
    finished_the_turn: bool
    was_counted: bool
    gave_back: bool


def find_oversight(view: View, move: Move, later: Hindsight) -> Oversight | None:
    """The weightiest thing that was wrong with a move, if anything was."""
    if isinstance(move, Draw):
        return _passed_over(view, later)
    if isinstance(move, Take):
        return _taken_in_vain(view, later)
    if isinstance(move, RefusedOpening):
        plan, tiles = Normal(view).plan(Laying.of(view)), sum(move.opening.melds, ())
        better = plan.move if plan else GiveBack()
        return Oversight(Verdict.REFUSAL, Lapse.PENALTY, (better,), tiles[0], tiles, _PENALTY_WEIGHT)
    if isinstance(move, GiveBack):
        return None if move.excused else _given_back(view, later)
    return _discarded(Laying.of(view), Plan(Laying.of(view, move.laying), move.tile), later)


def _passed_over(view: View, later: Hindsight) -> Oversight | None:
    if later.finished_the_turn or not (plan := Normal(view).plan_for_taking()):
        return None
    moves, tile = (Take(), plan.move), view.piles[view.before][-1]
    if not plan.kept:
        return Oversight(Verdict.FINISH_BY_TAKING, None, moves, tile, (tile,), WINNING_WEIGHT)
    if later.opened:
        return None
    return Oversight(Verdict.OPENING_BY_TAKING, Lapse.OPENING, moves, tile, _laid(plan), _OPENING_WEIGHT)


def _taken_in_vain(view: View, later: Hindsight) -> Oversight | None:
    laying = after_taking(view)
    if not (view.options.coffee_house and later.gave_back and laying) or Normal(laying.view).plan(laying):
        return None
    tile = view.piles[view.before][-1]
    return Oversight(Verdict.TAKE, Lapse.PENALTY, (Draw(),), tile, (tile,), _PENALTY_WEIGHT)


def _given_back(view: View, later: Hindsight) -> Oversight | None:
    start = Laying.of(view)
    if not later.finished_the_turn and (missed := _missed_finish(start) or _missed_opening(start, later)):
        return missed
    if view.options.coffee_house and view.taken and (plan := Normal(view).plan(start)):
        return Oversight(
            Verdict.GIVE_BACK, Lapse.PENALTY, (plan.move,), view.taken, (view.taken,), _PENALTY_WEIGHT
        )
    return None


def _discarded(start: Laying, made: Plan, later: Hindsight) -> Oversight | None:
    if not made.kept:
        return _missed_doubling(start, made)
    found = _missed_finish(start) or _needless_penalty(start, made) or _missed_opening(start, later)
    return found or (_left_to_count(start, made) if later.was_counted else None)


def _missed_finish(start: Laying) -> Oversight | None:
    if not (plan := finish(start)):
        return None
    return Oversight(Verdict.FINISH, None, (plan.move,), plan.discard, _laid(plan), WINNING_WEIGHT)


def _missed_doubling(start: Laying, made: Plan) -> Oversight | None:
    plan, is_okey = finish(start), start.view.rules.is_okey
    if is_okey(made.discard) or not plan or not is_okey(plan.discard):
        return None
    if not made.laying.may_lay_melds and (not start.view.melds or plan.laying.may_lay_melds):
        return None  # The pairs have doubled the finish as often as the okey would have.
    return Oversight(
        Verdict.DOUBLING, Lapse.DOUBLING, (plan.move,), plan.discard, (plan.discard,), _DOUBLING_WEIGHT
    )


def _missed_opening(start: Laying, later: Hindsight) -> Oversight | None:
    """To open later is a choice that good players make, so only a seat that never opened has missed."""
    plan = None if later.opened else Normal(start.view).laying_plan(start)
    if plan is None or (opening := plan.laying.opening) is None:
        return None
    verdict = Verdict.OPENING_IN_PAIRS if opening.in_pairs else Verdict.OPENING
    tiles = _laid(Plan(start.then(plan.laying.steps[0]), plan.discard))
    return Oversight(
        verdict, Lapse.OPENING, (plan.move,), plan.discard, tiles, _OPENING_WEIGHT, opening.worth
    )


def _needless_penalty(start: Laying, made: Plan) -> Oversight | None:
    if made.is_safe:
        return None
    normal, safe = Normal(start.view), safe_discards(made.laying)
    if (plan := normal.plan(start)) and plan.is_safe and (plan.discard in safe or not safe):
        verdict = Verdict.DISCARD if safe else Verdict.LAYING
    elif safe:
        plan, verdict = Plan(made.laying, normal.spare(made.laying, safe)), Verdict.DISCARD
    elif start.owed and not start.view.options.coffee_house:
        return Oversight(
            Verdict.KEPT, Lapse.PENALTY, (GiveBack(),), start.owed, (made.discard,), _PENALTY_WEIGHT
        )
    else:
        return None
    return Oversight(verdict, Lapse.PENALTY, (plan.move,), plan.discard, (made.discard,), _PENALTY_WEIGHT)


def _left_to_count(start: Laying, made: Plan) -> Oversight | None:
    in_pairs = not made.laying.may_lay_melds
    plan = cheapest(start, Costs(), in_pairs)
    if plan is None or len(plan.kept) >= len(made.kept) or plan.points >= made.points:
        return None
    laid = count_faces(made.laying.rack) - count_faces(plan.laying.rack)
    tiles = Supply(made.laying.rack).take(laid.elements())
    saved = (made.points - plan.points) * (1 + in_pairs)
    weight = min(saved, _PENALTY_WEIGHT)
    return Oversight(Verdict.TILES_LEFT, Lapse.TILES_LEFT, (plan.move,), plan.discard, tiles, weight, saved)


def _laid(plan: Plan) -> Tiles:
    return tuple(tile for tile in plan.laying.view.rack if tile not in plan.laying.rack)
