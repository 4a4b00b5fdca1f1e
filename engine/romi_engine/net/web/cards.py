"""Cards as plain data. The page draws them, and reports which control was used."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from romi_engine.core.wire_parts import malformed, require

T = TypeVar("T")
Action = Callable[[], object]

MAIN, DANGER, MUTED, HEADING = "main", "danger", "muted", "heading"
"""The roles of buttons and texts. Enter presses the main button."""
_MOST_SEGMENTS = 3


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class _Item(_Part, frozen=True, tag_field="type", tag=str.lower):
    pass


class Button(_Part, frozen=True):
    """One that `is_small` shows only its glyph. `about` tells a screen reader whom it concerns."""

    id: str
    text: str
    role: str = ""
    glyph: str = ""
    about: str = ""
    disabled: bool = False
    is_small: bool = False


class Option(_Part, frozen=True):
    """It is shown as its `portrait` if it has one, and as a palette if it has `inks` and a `face`."""

    value: str
    text: str
    portrait: str = ""
    inks: Sequence[str] = ()
    face: str = ""


class Text(_Item, frozen=True):
    text: str
    role: str = ""


class Entry(_Item, frozen=True):
    """A line to type in. What it holds is sent with every use of another control."""

    id: str
    label: str
    value: str
    longest: int
    is_code: bool = False


class Switch(_Item, frozen=True):
    id: str
    label: str
    on: bool
    text: str = ""


class Choice(_Item, frozen=True):
    """All of its options are in sight, unless it `is_list`."""

    id: str
    label: str
    value: str
    options: Sequence[Option]
    text: str = ""
    is_list: bool = False


class Buttons(_Item, frozen=True):
    buttons: Sequence[Button]
    layout: str = ""


class Person(_Item, frozen=True):
    name: str
    portrait: str
    text: str
    glyph: str
    is_troubled: bool = False
    is_ready: bool = False
    is_faint: bool = False
    buttons: Sequence[Button] = ()


class Link(_Item, frozen=True):
    """The way to the table. `rows` are its QR code, with 1 for a dark module."""

    label: str
    code: str
    link: str
    rows: Sequence[str]
    spoken: str


class Cell(_Part, frozen=True):
    text: str
    portrait: str = ""
    is_best: bool = False


class Sheet(_Item, frozen=True):
    head: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    totals: Sequence[Sequence[Cell]]


Item = Text | Entry | Switch | Choice | Buttons | Person | Link | Sheet


class Card(_Part, frozen=True):
    """`tools` lie beside the title. The `buttons` lie at the foot, under the `warning` or else the `status`.

    `close` is the id that Escape sends, if any.
    """

    id: str
    title: str
    items: Sequence[Item]
    buttons: Sequence[Button] = ()
    tools: Sequence[Button] = ()
    close: str = ""
    has_icon: bool = False
    status: str = ""
    warning: str = ""


class Banner(_Part, frozen=True):
    """A line at the top of the page, which leaves the table in use."""

    text: str
    glyph: str
    buttons: Sequence[Button] = ()


class Controls:
    """Makes the controls that are in sight, and keeps what each does. Nothing else can be asked for."""

    def __init__(self) -> None:
        self._actions: dict[str, Callable[[str | bool | None], object]] = {}

    def use(self, control: str, value: str | bool | None) -> None:
        """Do what the control does, or raise `NetError`."""
        if control not in self._actions:
            raise malformed("there is no such control")
        self._actions[control](value)

    def button(self, control: str, text: str, action: Action, role: str = "", **looks: Any) -> Button:
        button = Button(control, text, role, **looks)
        if not button.disabled:
            self._actions[control] = lambda _: action()
        return button

    def switch(
        self, control: str, label: str, on: bool, action: Callable[[bool], object], text: str = ""
    ) -> Switch:
        def flip(value: str | bool | None) -> None:
            require(isinstance(value, bool), "a switch is on or off")
            action(bool(value))

        self._actions[control] = flip
        return Switch(control, label, on, text)

    def choice(
        self,
        control: str,
        label: str,
        chosen: T,
        options: Mapping[T, str | Option],
        action: Callable[[T], object],
        text: str = "",
    ) -> Choice:
        values = {str(value): value for value in options}

        def choose(value: str | bool | None) -> None:
            require(value in values, "there is no such option")
            action(values[str(value)])

        self._actions[control] = choose
        shown = [Option(str(value), it) if isinstance(it, str) else it for value, it in options.items()]
        is_list = len(shown) > _MOST_SEGMENTS and all(isinstance(it, str) for it in options.values())
        return Choice(control, label, str(chosen), shown, text, is_list)
