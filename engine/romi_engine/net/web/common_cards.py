"""The parts that many cards have, and the card of settings, which can be opened from anywhere."""

from functools import partial

from romi_engine.core.palettes import BUILT_IN, palette_name
from romi_engine.core.portraits import FOR_PEOPLE, portrait_name
from romi_engine.core.translation import LANGUAGES
from ..guest_side.evening_sheet import Line, evening_sheet
from ..guest_side.people import portraits_by_name
from .cards import MAIN, Button, Card, Cell, Controls, Item, Option, Sheet, Text
from .visitor import CardMaker, Visitor

BACK = "back"


def back_button(visitor: Visitor, controls: Controls, text: str = "", role: str = "") -> Button:
    return controls.button(BACK, text or visitor.tr("Close"), visitor.go_back, role)


def tool(visitor: Visitor, controls: Controls, text: str, glyph: str, card: CardMaker) -> Button:
    """A small button that opens a card."""
    return controls.button(glyph, text, partial(visitor.open, card), glyph=glyph, is_small=True)


def settings_tool(visitor: Visitor, controls: Controls) -> Button:
    return tool(visitor, controls, visitor.tr("Settings"), "settings", settings_card)


def mute_switch(visitor: Visitor, controls: Controls) -> Item:
    title, is_muted = visitor.tr("Mute the others"), visitor.preferences.muted
    return controls.switch("muted", title, is_muted, lambda on: visitor.prefer(muted=on))


def settings_card(visitor: Visitor, controls: Controls) -> Card:
    tr, preferences, prefer = visitor.tr, visitor.preferences, visitor.prefer
    me = visitor.connection.me if visitor.visit else None
    portrait = portraits_by_name(visitor.connection)[me.name] if me else preferences.portrait
    taken = {each for each in portraits_by_name(visitor.connection).values() if me and each != portrait}
    faces = {it: Option(it, portrait_name(it, tr), portrait=it) for it in FOR_PEOPLE if it not in taken}
    palettes = {
        name: Option(name, palette_name(name, tr), inks=palette.inks[:4], face=palette.face)
        for name, palette in BUILT_IN.items()
    }
    items: list[Item] = [
        controls.choice("portrait", tr("Portrait"), portrait, faces, lambda it: prefer(portrait=it)),
        controls.choice("palette", tr("Tiles"), preferences.palette, palettes, lambda it: prefer(palette=it)),
        controls.choice("language", tr("Language"), tr.language, LANGUAGES, lambda it: prefer(language=it)),
        controls.switch("sound", tr("Sound"), preferences.sound, lambda on: prefer(sound=on)),
    ]
    if visitor.can_vibrate:
        title, vibrates = tr("Vibrate at my turn"), preferences.vibration
        items.append(controls.switch("vibration", title, vibrates, lambda on: prefer(vibration=on)))
    items.append(mute_switch(visitor, controls))
    return Card("settings", tr("Settings"), items, [back_button(visitor, controls, role=MAIN)], close=BACK)


def sheet_items(visitor: Visitor) -> list[Item]:
    """The evening's score sheet, once a game has ended."""
    if not (sheet := evening_sheet(visitor.tr, visitor.connection)):
        return []

    def cells(line: Line) -> list[Cell]:
        return [Cell(line.title), *(Cell(each.text, is_best=each.is_best) for each in line.cells)]

    head = [Cell(""), *map(Cell, sheet.names, sheet.portraits)]
    return [Text(sheet.leader), Sheet(head, [*map(cells, sheet.games)], [*map(cells, sheet.totals)])]
