import pytest

from tests.presenting import OkeyTable, RomiTable
from tests.screen import PretendTime


@pytest.fixture
def time():
    time = PretendTime()
    with time.in_force():
        yield time


@pytest.fixture
def romi_table(time):
    return RomiTable(time)


@pytest.fixture
def okey_table(time):
    return OkeyTable(time)
