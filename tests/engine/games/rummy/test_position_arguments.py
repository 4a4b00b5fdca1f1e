import pytest

from romi_engine import InputError, Position

POSITION = Position.read("r7 k2", "r4 r5 r6")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Position.read(["r7"]), "rack must be of type str"),
        (lambda: Position.read("r7", None), "table must be text"),
        (lambda: Position.read("r7", opening="30"), "opening must be a number"),
        (lambda: Position.read("r7", opened="false"), "opened must be True or False"),
        (lambda: POSITION.read_table(POSITION.table), "each meld of table must be of type str"),
    ],
)
def test_a_bad_argument_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
