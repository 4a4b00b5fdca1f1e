"""Who wins and loses together in either Okey."""

from .dealing import SEATS


def side_of(seat: int, partners: bool) -> tuple[int, ...]:
    """The seat alone or, with `partners`, the seat and the one opposite, in the order of the seats."""
    return tuple(range(seat % 2, SEATS, 2)) if partners else (seat,)
