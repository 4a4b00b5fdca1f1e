"""Whatever the game tells by a tile's look reaches its picture."""

from itertools import combinations

import pytest

from romi_engine.core.notation import read_faces
from romi_engine.core.palettes import BUILT_IN, STANDARD
from romi_engine.core.picture import Badge, Glow
from romi_qt.art.tiles import Look, TileArt

pytestmark = pytest.mark.usefixtures("qapp")


def lookalikes(looks, palette=STANDARD):
    art = TileArt(palette)
    pictures = {look: art.pixmap(look, 40, 1).toImage() for look in looks}
    return [(one, other) for one, other in combinations(pictures, 2) if pictures[one] == pictures[other]]


@pytest.mark.parametrize("name", BUILT_IN)
def test_suits_numbers_and_jokers_differ_in_every_palette(name):
    faces = read_faces("r7 y7 b7 k7 k8 J D C M F")
    assert lookalikes([Look(None), *map(Look, faces)], BUILT_IN[name]) == []


def test_every_mark_shows():
    [face] = read_faces("r7")
    marked = [*(Look(face, glow=glow) for glow in Glow), *(Look(face, badge=badge) for badge in Badge)]
    assert lookalikes([Look(face), Look(face, lifted=True), *marked]) == []


def test_a_joker_shows_the_number_and_the_colours_that_it_stands_for():
    [joker] = read_faces("J")
    meanings = (tuple(read_faces(text)) for text in ("", "r7", "r8", "b7", "r7 b7"))
    assert lookalikes([Look(joker, stands_for=faces) for faces in meanings]) == []
