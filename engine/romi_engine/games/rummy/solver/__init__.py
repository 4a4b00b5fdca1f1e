"""The play that lays the most tiles or points, under every option. `docs/solver.md` explains how."""

from .goal import Goal
from .solution import BUDGET, Solution, solve

__all__ = ["BUDGET", "Goal", "Solution", "solve"]
