"""A hand of 101 Okey as `romi replay` tells it."""

from collections.abc import Iterator, Sequence

from romi_engine.core.terminal.output import Pen
from romi_engine.core.tiles import Tiles
from ..match import side_totals, totals
from ..moves import Discard, Draw, Lay, LayOff, Move, RefusedOpening, Step, Take
from ..scoring import Basis, Doubling, doublings, workings
from ..view import View

_DOUBLINGS = {
    Doubling.OKEY: "with an okey",
    Doubling.PAIRS: "from pairs",
    Doubling.IN_ONE_TURN: "in one turn",
}
_BASES = {
    Basis.FINISHER: "finished",
    Basis.PARTNER: "the finisher's partner",
    Basis.MELDS: "opened with melds",
    Basis.PAIRS: "opened with pairs",
    Basis.NEVER_OPENED: "never opened",
}


def tell_move(move: Move, view: View, rack: Tiles, pen: Pen) -> str:
    """`view` and `rack` are as the move has left them."""
    if isinstance(move, RefusedOpening):
        return f"tries to open with {pen.melds(move.opening.melds)}, and is refused"
    seat, _, seen = view.history[-1]
    tile = pen.tiles([seen or rack[-1]])
    if not isinstance(move, Discard):
        return (
            f"draws {tile}"
            if isinstance(move, Draw)
            else f"takes {tile}"
            if isinstance(move, Take)
            else f"gives {tile} back"
        )
    steps = [_tell_step(step, view, pen) for step in move.laying]
    laid_now = sum(len(step.melds) for step in move.laying if isinstance(step, Lay))
    if (opening := view.openings[seat]) and laid_now == sum(meld.owner == seat for meld in view.melds):
        steps[0] = f"opens with {opening.worth} {'pairs' if opening.in_pairs else 'points'}, and {steps[0]}"
    return "\n     ".join([*steps, f"discards {tile}" if rack else f"finishes, discarding {tile}"])


def _tell_step(step: Step, view: View, pen: Pen) -> str:
    if isinstance(step, Lay):
        return f"lays {pen.melds(step.melds)}"
    tile, meld = pen.tiles([step.tile]), pen.tiles(view.melds[step.meld].tiles)
    return f"lays off {tile} in {meld}" if isinstance(step, LayOff) else f"swaps {tile} for an okey in {meld}"


def tell_table(view: View, names: Sequence[str], pen: Pen) -> Iterator[str]:
    """Each seat's melds, and every penalty."""
    for seat, name in enumerate(names):
        if melds := [meld.tiles for meld in view.melds if meld.owner == seat]:
            yield f"{name} has laid {pen.melds(melds)}"
    for seat, offence, points in view.penalties:
        yield f"{names[seat]} pays {points}: {offence.english.lower()}"


def tell_scores(view: View, racks: Sequence[Tiles], names: Sequence[str], pen: Pen) -> Iterator[str]:
    if view.finisher is None:
        yield pen.good("The deck is empty, and nobody has finished.")
    else:
        how = ", ".join(_DOUBLINGS[doubling] for doubling in doublings(view))
        yield pen.good(f"{names[view.finisher]} finishes{how and ' '}{how}.")
    for name, working, rack, total in zip(names, workings(view, racks), racks, totals(view), strict=True):
        held = f", left with {pen.tiles(sorted(rack))}" * (working.basis in (Basis.MELDS, Basis.PAIRS))
        sums = f"{working.points}" + f" x {working.factor}" * (working.factor > 1)
        sums += f" + {working.penalties}" * bool(working.penalties)
        yield f"{working.score:+5} {name}, now at {total}: {_BASES[working.basis]}{held} ({sums})"
    if view.options.partners:
        for seat, total in enumerate(side_totals(view)[:2]):
            yield f"{names[seat]} and {names[seat + 2]} have {total} together."
