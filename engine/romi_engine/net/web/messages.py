"""What the page and its host say to each other, beside the table's gestures and pictures."""

from contextlib import suppress
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from romi_engine.core.net_problems import NetError
from romi_engine.core.page.gestures import Gesture
from romi_engine.core.palettes import Palette, PaletteName
from .. import wire
from ..messages import Message, Name, Portrait, Return, Word
from .cards import Banner, Card

T = TypeVar("T")


class Preferences(Struct, frozen=True, kw_only=True):
    """What a browser keeps for its player. An empty `language` means the browser's own."""

    name: Name = ""
    portrait: Portrait = ""
    language: Word = ""
    palette: PaletteName = PaletteName.STANDARD
    sound: bool = True
    vibration: bool = True
    muted: bool = False


# From the page.


class PageHello(Message, frozen=True, tag="page"):
    """The page's first message. If one of its `tickets` is for the `code`, the guest returns by that.

    A page that `yields` is first asked, since it has left or another tab has the seat.
    `path` is the page's own.
    What a browser has stored may be from any version of Romi, so each part of it is read by itself.
    """

    code: Word = ""
    path: Annotated[str, Meta(max_length=100, pattern=r"^/[A-Za-z0-9_.~%/-]*\Z")] = "/"
    languages: Annotated[tuple[Word, ...], Meta(max_length=32)] = ()
    preferences: Any = None
    tickets: Annotated[tuple[Any, ...], Meta(max_length=16)] = ()
    yields: bool = False
    can_vibrate: bool = False

    def read_preferences(self) -> Preferences:
        stored = self.preferences if isinstance(self.preferences, dict) else {}
        known = {key: stored[key] for key in Preferences.__struct_fields__ if key in stored}
        sound = {key: value for key, value in known.items() if _read({key: value}, Preferences)}
        return msgspec.convert(sound, Preferences)

    def read_tickets(self) -> dict[str, Return]:
        return {ticket.code: ticket for each in self.tickets if (ticket := _read(each, Return))}


class Act(Message, frozen=True):
    """The use of a card's control, with what its `entries` hold."""

    id: Word
    value: Word | bool | None = None
    entries: Annotated[dict[Word, Word], Meta(max_length=4)] = msgspec.field(default_factory=dict)


class Ping(Message, frozen=True):
    pass


PageRequest = Act | Ping | Gesture


class Opening(Struct):
    """The keys of a first message that are the same in the page of every version."""

    type: str = ""
    build: Any = None


def page_opening(data: bytes) -> Opening | None:
    """None unless the message is a page's hello."""
    with suppress(NetError):
        opening: Opening = wire.decode(data, Opening)
        if opening.type == PageHello.__struct_config__.tag:
            return opening
    return None


def _read(value: object, kind: type[T]) -> T | None:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(value, kind)
    return None


# From the host.


class Frame(Message, frozen=True, kw_only=True):
    """All that lies round the table and the card. `words` are for when the host cannot be reached."""

    language: str
    title: str
    code: str
    words: dict[str, str]
    palette: Palette
    has_sound: bool
    has_vibration: bool
    has_table: bool
    is_playing: bool
    is_turn: bool
    is_over: bool
    """The page shows why it has left its table, so a host that goes away now is no trouble."""
    banner: Banner | None


class CardNews(Message, frozen=True, tag="card"):
    card: Card | None


class PreferencesNews(Message, frozen=True, tag="preferences"):
    preferences: Preferences


class TicketNews(Message, frozen=True, tag="ticket"):
    """The page keeps the `ticket` for that code, or with None forgets the table."""

    code: str
    ticket: Return | None


class Released(Message, frozen=True):
    """This page no longer holds its seat, and `yields` in its next hello."""


class Bubble(Message, frozen=True):
    seat: int
    text: str
    glyph: str


class Pong(Message, frozen=True):
    pass


class Reload(Message, frozen=True):
    """The page is of another build than the host's files."""
