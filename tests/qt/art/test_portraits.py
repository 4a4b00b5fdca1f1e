from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from romi_engine.core.picture import Mood
from romi_engine.core.portraits import FOR_PEOPLE, character_portrait, portrait_name
from romi_engine.games import GAMES, find_game
from romi_qt.art.canvas import blank, painting
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr

CAST = [character for name in GAMES for character in find_game(name).cast]
FACES = [*(character.portrait for character in dict.fromkeys(CAST)), *FOR_PEOPLE]


def drawn(portrait, mood=Mood.CALM, side=64, ratio=1):
    pixmap = blank(side, side, ratio)
    with painting(pixmap) as painter:
        draw_portrait(painter, QRectF(0, 0, side, side), portrait, mood)
    return pixmap.toImage()


def distance(one, other):
    return sum(abs(a - b) for a, b in zip(one.constBits(), other.constBits(), strict=True))


def test_no_two_characters_or_people_look_alike_even_when_small(qapp):
    assert all(one != other for one, other in combinations([drawn(face, side=32) for face in FACES], 2))
    assert len({portrait_name(each, tr) for each in FOR_PEOPLE}) == 12


@pytest.mark.parametrize("portrait", sorted(set(FACES) - {"bead", "tulip"}))
def test_every_face_has_every_expression(qapp, portrait):
    assert all(one != other for one, other in combinations([drawn(portrait, mood) for mood in Mood], 2))


def test_a_portrait_is_a_disc_that_is_sharp_on_a_dense_screen(qapp):
    image = drawn("rosa", ratio=2)
    assert (image.pixelColor(4, 4).alpha(), image.pixelColor(64, 124).alpha()) == (0, 255)
    sharp, stretched = drawn("rosa", side=128), drawn("rosa").scaled(128, 128)
    assert 10 * distance(image, sharp) < distance(stretched, sharp)


@pytest.mark.parametrize("portrait", ["", "dragon", "../okey/tea", "moods/calm"])
def test_a_portrait_that_this_version_lacks_is_drawn_as_the_first(qapp, portrait):
    assert drawn(portrait) == drawn(FOR_PEOPLE[0])


def test_a_characters_name_gives_its_portrait_and_no_other_name_gives_one():
    assert [character_portrait(each.name) for each in CAST] == [each.portrait for each in CAST]
    assert character_portrait("AYŞE") == "ayse"
    assert [character_portrait(name) for name in ("Cat", "Computer 2", "", "moods")] == [None] * 4
