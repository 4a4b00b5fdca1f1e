import pytest


@pytest.fixture
def romi(romi_table):
    return romi_table
