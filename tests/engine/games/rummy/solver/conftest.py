import pytest

from romi_engine.games.rummy.solver import flipping
from romi_engine.games.rummy.solver.plain import sweep


@pytest.fixture(params=["upward", "downward"])
def either_end(request, monkeypatch):
    """Runs a test twice, with the sweeps starting from the 1s and from the 13s."""
    for module in flipping, sweep:
        monkeypatch.setattr(module, "starts_dense", lambda task: request.param == "downward")
