import pytest

from romi_engine.games.rummy.solver import both_ends
from romi_engine.games.rummy.solver.plain import layout
from romi_engine.games.rummy.solver.pricing import search


@pytest.fixture(params=["upward", "downward"])
def either_end(request, monkeypatch):
    """Runs a test twice, with the sweeps starting from the 1s and from the 13s."""
    for module in both_ends, layout, search:
        monkeypatch.setattr(module, "starts_dense", lambda task: request.param == "downward")
