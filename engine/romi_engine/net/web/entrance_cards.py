"""The cards of someone who is at no table: to join one, to open one, and to learn why they have left."""

from functools import partial

from romi_engine.core.net_problems import NetProblem
from romi_engine.core.notices import Notice
from ..codes import LENGTH, read_code
from ..limits import LONGEST_NAME
from ..messages import PROTOCOL, Create, Join, Role
from .cards import MAIN, MUTED, Card, Controls, Entry, Item, Text
from .common_cards import BACK, back_button, settings_tool, sheet_items
from .setup_form import SetupForm
from .visitor import Visitor


def entrance_card(visitor: Visitor, controls: Controls) -> Card:
    return _parted_card(visitor, controls) if visitor.ending else _join_card(visitor, controls)


def _join_card(visitor: Visitor, controls: Controls) -> Card:
    tr, code = visitor.tr, visitor.entries.get("code", visitor.code)
    items: list[Item] = [_name_entry(visitor)]
    if visitor.asks_code:
        items.insert(0, Entry("code", tr("Table code"), code, 2 * LENGTH, is_code=True))
    else:
        items.insert(0, Text(tr("You are invited to the table {code}.").format(code=code), MUTED))
    buttons = [
        controls.button("watch", tr("Just watch"), partial(_join, visitor, Role.WATCH)),
        controls.button("join", tr("Join"), partial(_join, visitor, Role.EITHER), MAIN),
    ]
    if visitor.host.is_server and visitor.asks_code:
        opening = partial(_open_form, visitor)
        buttons.insert(0, controls.button("create", tr("Host a table"), opening))
    return Card("join", "Romi", items, buttons, [settings_tool(visitor, controls)], has_icon=True)


def _name_entry(visitor: Visitor) -> Entry:
    name = visitor.entries.get("name", visitor.preferences.name)
    return Entry("name", visitor.tr("Your name"), name, LONGEST_NAME)


def _has_name(visitor: Visitor) -> bool:
    """Keep the name that was typed for next time, or say that one is needed."""
    name = _name_entry(visitor).value.strip()
    if not name:
        visitor.warning = visitor.tr("Type your name first.")
    elif len(name) > LONGEST_NAME:
        visitor.warn(Notice(NetProblem.NAME_TOO_LONG, values={"limit": LONGEST_NAME}))
    else:
        visitor.prefer(name=name)
    return 0 < len(name) <= LONGEST_NAME


def _join(visitor: Visitor, role: Role) -> None:
    visitor.code = code = read_code(visitor.entries.get("code", visitor.code))[: 2 * LENGTH]
    if not code:
        visitor.warning = visitor.tr("Type the code that the host's screen shows.")
    elif code in visitor.tickets:
        visitor.ask_to_sit(visitor.tickets[code])
    elif _has_name(visitor):
        preferences = visitor.preferences
        visitor.ask_to_sit(Join(PROTOCOL, preferences.name, code, role, preferences.portrait))


def _open_form(visitor: Visitor) -> None:
    visitor.open(partial(_create_card, SetupForm(visitor.tr)))


def _create_card(form: SetupForm, visitor: Visitor, controls: Controls) -> Card:
    def create() -> None:
        if _has_name(visitor):
            name, portrait, visitor.code = visitor.preferences.name, visitor.preferences.portrait, ""
            visitor.ask_to_sit(Create(PROTOCOL, name, form.setup, portrait=portrait))

    tr = visitor.tr
    buttons = (
        back_button(visitor, controls, tr("Cancel")),
        controls.button("open", tr("Open the table"), create, MAIN),
    )
    items = [_name_entry(visitor), *form.items(controls, is_new=True)]
    return Card("create", tr("Host a table"), items, buttons, close=BACK)


def _parted_card(visitor: Visitor, controls: Controls) -> Card:
    def start_again() -> None:
        visitor.ending, visitor.code, visitor.asks_code = "", "", True

    tr, ticket = visitor.tr, visitor.tickets.get(visitor.code)
    buttons = [controls.button("another", tr("Another table"), start_again, "" if ticket else MAIN)]
    if ticket:
        returning = partial(visitor.ask_to_sit, ticket)
        buttons.append(controls.button("return", tr("Back to the table"), returning, MAIN))
    return Card("parted", "Romi", [Text(visitor.ending), *sheet_items(visitor)], buttons, has_icon=True)
