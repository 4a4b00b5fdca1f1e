"""What happens to a turn whose time is up."""

from collections.abc import Sequence

from .bots.habits import least_bad
from .bots.normal import Normal
from .laying import Laying
from .moves import Discard, Draw, GiveBack, Move, Step
from .solver.plans import Costs, Plan, cheapest, safe_discards
from .view import View


def time_out_move(view: View, steps: Sequence[Step] = ()) -> Move:
    """The next move of a turn that has been laid as far as these steps.

    They stand, unless a discard that was taken is not among them: that goes back at no penalty, and they with
    it. More is laid, or steps are taken back, only where every discard would cost a penalty otherwise.
    """
    if view.must_take:
        return Draw(timed_out=True)
    computer = Normal(view)
    for count in range(len(steps), -1, -1):
        laying = Laying.of(view, steps[:count])
        if laying.owed:
            return GiveBack(excused=True, timed_out=True)
        if plan := _without_penalty(computer, laying):
            return Discard(plan.discard, plan.laying.steps, timed_out=True)
    laying = Laying.of(view, steps)
    return Discard(computer.spare(laying, least_bad(laying)), laying.steps, timed_out=True)


def _without_penalty(computer: Normal, laying: Laying) -> Plan | None:
    if safe := safe_discards(laying):
        return Plan(laying, computer.spare(laying, safe))
    return cheapest(laying, Costs()) or cheapest(laying, Costs(), in_pairs=True)
