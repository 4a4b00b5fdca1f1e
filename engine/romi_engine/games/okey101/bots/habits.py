"""What every level does alike: it finishes when it can, and pays no penalty that it can avoid."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from romi_engine.core.tiles import Tile
from romi_engine.okey_common.dealing import SEATS
from ..laying import Laying
from ..moves import Draw, GiveBack, Move, Take
from ..solver.openings import smaller_openings
from ..solver.plans import Costs, Plan, any_plan, cheapest, finish, safe_discards
from ..view import Stage, View


def after_taking(view: View) -> Laying | None:
    """The turn as it would stand with the discard on offer, if that may be taken."""
    if view.stage is not Stage.TAKING or (tile := view.offered) is None:
        return None
    piles = tuple(pile[:-1] if seat == view.before else pile for seat, pile in enumerate(view.piles))
    rack = tuple(sorted((*view.rack, tile)))
    return Laying.of(replace(view, rack=rack, piles=piles, stage=Stage.LAYING, taken=tile))


class Computer(ABC):
    """A level, at one view. It says which laying it likes, and which tile it can spare."""

    def __init__(self, view: View) -> None:
        self.view = view

    @abstractmethod
    def laying_plan(self, laying: Laying) -> Plan | None:
        """A turn that opens, or lays on, and pays no penalty. With none, the seat lays nothing."""

    @abstractmethod
    def spare(self, laying: Laying, tiles: Sequence[Tile]) -> Tile:
        """Which of these tiles to discard."""

    def move(self) -> Move:
        if self.view.must_take:
            return Take() if self.plan_for_taking() else Draw()
        plan = self.plan(Laying.of(self.view))
        return plan.move if plan else GiveBack()

    def plan_for_taking(self) -> Plan | None:
        """A discard is taken only with a plan for it, so it is never given back."""
        laying = after_taking(self.view)
        return (finish(laying) or self.laying_plan(laying)) if laying else None

    def plan(self, laying: Laying) -> Plan | None:
        """The rest of the turn. With none, the discard that was taken has to go back."""
        if plan := finish(laying) or self.laying_plan(laying):
            return plan
        if not laying.owed and (safe := safe_discards(laying)):
            return Plan(laying, self.spare(laying, safe))
        if plan := cheapest(laying, Costs()) or cheapest(laying, Costs(), in_pairs=True):
            return plan
        if laying.owed:
            # Where giving back costs as much as a bad discard, the seat may as well lay.
            return any_plan(laying) if self.view.options.coffee_house else None
        return any_plan(laying) or Plan(laying, self.spare(laying, least_bad(laying)))

    def for_partner(self, just_opened: Laying) -> Laying:
        """The turn with no more in its opening than is needed, if a rising opening would hinder the partner.

        A high opening is still worth it while it hinders both opponents.
        """
        view = self.view
        waiting = {seat for seat in range(SEATS) if seat != view.seat and not view.openings[seat]}
        partners = waiting.intersection(view.options.side_of(view.seat))
        if not (view.options.rising and partners and len(waiting) < SEATS - 1):
            return just_opened
        return min(smaller_openings(just_opened), key=lambda each: each.opening or ())


def least_bad(laying: Laying) -> list[Tile]:
    """The tiles that cost no penalty or, if all do, those that are no okey."""
    plain = [tile for tile in laying.rack if not laying.view.rules.is_okey(tile)]
    return safe_discards(laying) or plain or list(laying.rack)
