"""The play that lays the most tiles or points, under every option. `docs/solver.md` explains how."""

from romi_engine.games.rummy.solver.goal import Goal
from romi_engine.games.rummy.solver.solution import BUDGET, Solution, solve

__all__ = ["BUDGET", "Goal", "Solution", "solve"]
