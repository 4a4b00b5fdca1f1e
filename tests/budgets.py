"""Searches that run out of steps, which no position from a game makes them do."""

from romi_engine.games.rummy.coach import hints
from romi_engine.games.rummy.solver import solve


def cut_short(monkeypatch, from_start=True, from_here=True):
    """Give no steps to the search from the turn's start, to that from the half-made turn, or to both."""
    if from_start:
        monkeypatch.setitem(solve.__kwdefaults__, "budget", 0)
    if from_here:
        monkeypatch.setattr(hints, "BUDGET", 0)
