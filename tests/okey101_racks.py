"""Seeded racks of 101 Okey that are hard for a search."""

from romi_engine.core.chance import Chance
from romi_engine.core.tiles import NUMBER_FACES
from romi_engine.okey_common.dealing import tile_set
from romi_engine.okey_common.wilds import Wilds

SHAPES = (4, 3), (4, 4), (4, 5), (4, 6), (4, 8), (3, 4), (3, 6), (3, 8), (2, 6), (2, 9), (1, 13)
"""How many colours and neighbouring numbers a dense rack is drawn from."""


def dense_rack(seed, size=22, okeys=None):
    """The rules, and a rack from few colours and numbers, with false jokers in place of the okey's face."""
    chance = Chance(seed)
    colours, numbers = SHAPES[chance.below(len(SHAPES))]
    lowest = 1 + chance.below(14 - numbers)
    rules = Wilds(NUMBER_FACES[chance.below(len(NUMBER_FACES))])
    wild = list(filter(rules.is_okey, tile_set()))[: chance.below(3) if okeys is None else okeys]
    plain = [
        tile
        for tile in chance.shuffled(tile_set())
        if not rules.is_okey(tile)
        and rules.face_of(tile).suit < colours
        and lowest <= rules.face_of(tile).number < lowest + numbers
    ]
    return rules, tuple(chance.shuffled([*wild, *plain][:size]))
