import pytest

from romi_engine.core.errors import InputError
from romi_engine.core.model import Player
from romi_engine.games.rummy.options import Level, Options
from romi_engine.games.rummy.time_out import time_out_draw

TIMED = Options(seconds=60, penalty=True)


@pytest.mark.parametrize(
    ("levels", "setting", "tiles"),
    [
        ([None, "beginner"], Level.MASTER, 0),
        ([None, "intermediate"], Level.MASTER, 1),
        ([None, "expert"], Level.BEGINNER, 2),
        ([None, "master"], Level.BEGINNER, 2),
        ([None, "intermediate", "beginner"], Level.BEGINNER, 1),
        (["expert", None, None, "intermediate"], Level.BEGINNER, 2),
        ([None, None], Level.BEGINNER, 0),
        ([None, None], Level.INTERMEDIATE, 1),
        ([None, None], Level.EXPERT, 2),
        ([None, "rung-1"], Level.MASTER, 0),
        *(([None, f"rung-{number}"], Level.MASTER, 1) for number in range(2, 9)),
        *(([None, "rung-3", level], Level.BEGINNER, 2) for level in ("rung-9", "rung-10", "hoarder")),
        ([None, None], "rung-7", 1),
    ],
)
def test_the_strongest_computer_or_else_the_setting_decides_a_time_out(levels, setting, tiles):
    assert time_out_draw(TIMED, [Player("", level) for level in levels], setting) == tiles


@pytest.mark.parametrize("options", [Options(seconds=60), Options(penalty=True)])
def test_a_penalty_needs_a_limit_and_its_switch(options):
    assert time_out_draw(options, [Player(""), Player("", "master")], Level.MASTER) == 0


@pytest.mark.parametrize(("name", "value"), [("seconds", 301), ("seconds", -1), ("opening", -1)])
def test_an_option_out_of_range_is_named(name, value):
    with pytest.raises(InputError, match=f"{name} must be from 0 to"):
        Options(**{name: value})
