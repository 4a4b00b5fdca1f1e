import pytest

from romi_engine.core.model import is_visible

UNSEEN = {
    "empty": "",
    "spaces": " \t\n\u00a0\u2003\u3000\u2028",
    "zero width": "\u200b\u200c\u200d\u2060\ufeff",
    "format": "\u00ad\u202e\u200f\u180e\U000e0041",
    "control": "\x00\x07\x1b\x7f\x85",
    "lone marks": "\u0301\u034f\u20dd\ufe0f\u17b4",
    "Hangul fillers": "\u115f\u1160\u3164\uffa0",
    "braille blank": "\u2800",
    "other blanks": "\ufffc\U0001d159\U00013441",
    "half an emoji": "\ud83d",
    "unassigned": "\u2065\uffff",
}


@pytest.mark.parametrize("name", UNSEEN.values(), ids=UNSEEN.keys())
def test_a_name_is_visible_only_with_something_to_see(name: str) -> None:
    assert not is_visible(name)
    assert is_visible(f"{name}a{name}")


@pytest.mark.parametrize(
    "name", ["Ayşe", "李", "한", "علي", "7", "?", "_", "€", "🙂", "\U0001fae9", "\u2801"]
)
def test_names_in_any_script_and_emoji_are_visible(name: str) -> None:
    assert is_visible(name)
