"""Seeded random positions: small ones for the brute force, and ones the size of a real game."""

from collections import Counter
from random import Random

from romi_engine.core.tiles import CHANGE, COLOURS, DOUBLE, JOKER, MIRROR, NUMBER_FACES, Face, Supply
from romi_engine.games.rummy.melds import readings
from romi_engine.games.rummy.options import OPENINGS
from romi_engine.games.rummy.position import Position

PLAIN = (JOKER,) * 2
ONE_EACH = (JOKER,) * 4
TWIST = (JOKER, DOUBLE, CHANGE, MIRROR) * 2
EVERY_JOKER = TWIST + PLAIN

RULES = {
    "any rules": {},
    "plain": {"jokers": ONE_EACH, "opened": True, "frozen": False},
    "12-13-1": {"jokers": PLAIN, "opened": True, "wrap": True},
    "frozen": {"jokers": ONE_EACH, "opened": True, "frozen": True},
    "frozen Twist": {"jokers": TWIST, "opened": True, "frozen": True},
    "opening": {"jokers": PLAIN, "opened": False, "wait": False},
    "Twist opening": {"jokers": TWIST, "opened": False, "wait": False},
    "wait": {"opened": False, "wait": True},
}


def random_rules(chance):
    return {
        "opened": chance.random() < 0.7,
        "opening": chance.choice(OPENINGS),
        "wait": chance.random() < 0.3,
        "wrap": chance.random() < 0.5,
        "frozen": chance.random() < 0.6,
    }


def small_position(seed, most_tiles=12, jokers=EVERY_JOKER, **fixed):
    """A few neighbouring numbers under random rules, often with more jokers than are any use."""
    chance = Random(seed)
    rules = random_rules(chance) | fixed
    first = chance.choice([0, 9, 10, chance.randrange(13)])
    numbers = [(first + step) % 13 + 1 for step in range(chance.randint(2, 5))]
    colours = chance.sample(COLOURS, chance.randint(2, 4))
    jokers = chance.sample(jokers, min(len(jokers), chance.choice([1, 2, 3, 4, 6, 10])))
    stock = Counter([Face(colour, number) for colour in colours for number in numbers] * 2 + jokers)
    table = _draw_table(chance, stock, chance.randint(0, most_tiles - 6), rules["wrap"], wildness=0.35)
    size = max(1, chance.randint(most_tiles - 3, most_tiles) - sum(map(len, table)))
    return _position(chance, stock, table, size, rules)


def full_position(seed, jokers=PLAIN, rack=(3, 16), table=(20, 70), **rules):
    """A table and a rack from one whole set. Their sizes are drawn from the ranges given."""
    chance = Random(seed)
    stock = Counter(NUMBER_FACES * 2 + jokers)
    melds = _draw_table(chance, stock, chance.randint(*table), rules.get("wrap", False), wildness=0.07)
    return _position(chance, stock, melds, chance.randint(*rack), rules)


def _position(chance, stock, table, size, rules):
    supply = Supply()
    melds = tuple(map(supply.take, table))
    rack = supply.take(chance.sample(sorted(stock.elements()), min(size, stock.total())))
    return Position(rack, melds, **rules)


def _draw_table(chance, stock, size, wrap, wildness):
    table = []
    for _ in range(400):
        if sum(map(len, table)) >= size:
            break
        meld = _any_meld(chance, stock, wildness)
        if meld and Counter(meld) <= stock and readings(meld, wrap):
            stock.subtract(meld)
            table.append(meld)
    return table


def _any_meld(chance, stock, wildness):
    """A row that may well be a meld. The caller finds out."""
    starts = [face for face in stock.elements() if not face.is_joker]
    if not starts:
        return ()
    colour, number = chance.choice(starts)
    mirror = stock[MIRROR] and chance.random() < 4 * wildness
    length = chance.choice([2, 2, 3] if mirror else [3, 3, 3, 4, 4, 5, 6])
    is_run = chance.random() < 0.6
    others = chance.sample(COLOURS, 4) * 2
    side = []
    for index in range(length):
        face = Face(colour, (number - 1) % 13 + 1) if is_run else Face(others[index], number)
        if chance.random() < wildness:
            face = chance.choice([JOKER, DOUBLE, CHANGE])
        side.append(face)
        number += is_run * (2 if face == DOUBLE else 1)
        colour = chance.choice(COLOURS) if face == CHANGE else colour
    if not mirror:
        return tuple(side)
    facing = [JOKER if face.number and chance.random() < wildness else face for face in side]
    return (*side, MIRROR, *reversed(facing))
