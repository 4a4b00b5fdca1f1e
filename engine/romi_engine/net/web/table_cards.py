"""The cards that lie over a game: phrases, the score sheet, leaving, and why the player cannot play."""

from functools import partial

from ..guest_side.phrases import WORDED, phrase_glyph, phrase_text
from ..messages import REACTIONS, Back, End, Leave, Pause, Phrase, Say
from .cards import DANGER, MAIN, Button, Buttons, Card, Controls, Text
from .common_cards import BACK, back_button, mute_switch, sheet_items
from .visitor import CardMaker, Visitor


def phrases_card(visitor: Visitor, controls: Controls) -> Card:
    def button(phrase: Phrase) -> Button:
        say, glyph = partial(visitor.send_and_go_back, Say(phrase)), phrase_glyph(phrase)
        return controls.button(phrase, phrase_text(tr, phrase), say, glyph=glyph, is_small=bool(glyph))

    tr = visitor.tr
    phrases = Buttons([*map(button, REACTIONS)], "spread"), Buttons([*map(button, WORDED)], "pairs")
    items = [*phrases, mute_switch(visitor, controls)]
    return Card("phrases", tr("Say something"), items, [back_button(visitor, controls)], close=BACK)


def sheet_card(visitor: Visitor, controls: Controls) -> Card:
    close = back_button(visitor, controls, role=MAIN)
    return Card("sheet", visitor.tr("Score sheet"), sheet_items(visitor), [close], close=BACK)


def leave_card(visitor: Visitor, controls: Controls) -> Card:
    tr, connection = visitor.tr, visitor.connection
    keeps_seat = connection.is_playing and connection.seat is not None
    if keeps_seat:
        text = tr("If you leave, the others play on. The same link leads back to your seat.")
    else:
        text = tr("You stop watching.") if connection.seat is None else tr("Your seat becomes free.")
    buttons = [controls.button("go", tr("Leave"), partial(visitor.leave, Leave(), keeps_seat), DANGER)]
    if connection.is_host:
        buttons.append(
            controls.button("end", tr("End it for everyone"), partial(visitor.send, End()), DANGER)
        )
    buttons.append(back_button(visitor, controls, tr("Cancel"), MAIN))
    return Card("leave", tr("Leave the table"), [Text(text)], buttons, close=BACK)


def missed_card(text: str, visitor: Visitor, controls: Controls) -> Card:
    close = back_button(visitor, controls, visitor.tr("Play on"), MAIN)
    return Card("missed", visitor.tr("Welcome back"), [Text(text)], [close], close=BACK)


def stopped_card(visitor: Visitor, controls: Controls, lobby: CardMaker) -> Card | None:
    """Why a game in progress does not go on for this player, if they or the host can change that."""
    tr, connection, game = visitor.tr, visitor.connection, visitor.visit and visitor.visit.game
    if not (game and connection.news and connection.is_playing):
        return None
    if not (game.is_absent or connection.news.paused):
        return None
    buttons = [controls.button("lobby", tr("Lobby"), partial(visitor.open, lobby))]
    if game.is_absent:
        buttons.append(controls.button("play-on", tr("Play on"), partial(visitor.send, Back()), MAIN))
        text = Text(tr("The others go on without you."))
        return Card("absent", tr("You are marked as absent"), [text], buttons)
    if connection.is_host:
        buttons.append(controls.button("resume", tr("Play on"), partial(visitor.send, Pause(False)), MAIN))
    return Card("paused", tr("Paused"), [Text(tr("The host has paused the game"))], buttons)
