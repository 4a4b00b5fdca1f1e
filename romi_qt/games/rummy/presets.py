"""What New game offers for Romi: the named sets of rules, and the lengths of a match."""

from romi_engine.games.rummy.presets import AS_IN_THE_BOX, STANDARD, TWIST
from romi_engine.results.match import Length
from romi_engine.results.match_words import length_name
from romi_qt.language import tr
from romi_qt.play.protocols import Preset

_GAMES, _TARGETS = (3, 5, 10), (50, 100, 200)


def rule_presets() -> list[Preset]:
    standard = tr("Open with 30 points, with two jokers and no clock.")
    box = tr("Wait a turn after opening. One minute a turn, and an unfinished table costs three tiles.")
    twist = tr("Romi with eight jokers: plain, double, colour-change and mirror.")
    return [
        Preset("Romi", standard, {"options": STANDARD}, "r7 r8 J"),
        Preset(tr("As in the box"), box, {"options": AS_IN_THE_BOX}, "hourglass"),
        Preset(tr("Twist"), twist, {"options": TWIST}, "D C M"),
    ]


def match_lengths() -> list[Preset]:
    lines = {Length(): tr("The scores still add up from game to game.")}
    for games in _GAMES:
        lines[Length(games=games)] = tr("A match: the highest total after the last game makes the champion.")
    for target in _TARGETS:
        lines[Length(target=target)] = tr("A match: the first to reach this total is the champion.")
    return [Preset(length_name(tr, length), line, {"length": length}) for length, line in lines.items()]
