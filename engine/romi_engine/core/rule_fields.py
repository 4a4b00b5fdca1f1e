"""House rules as the fields of a form. The window's pages and the browser's form are built from them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from .translation import Translator, clock_text

Value = bool | int | str


class FieldKind(StrEnum):
    SWITCH = auto()
    CHOICE = auto()
    NUMBER = auto()  # Its choices are the even steps of a scale that starts at 0, as for a slider.


class Alternative(Struct, frozen=True):
    """A value that a field offers. Its `text`, if it has one, explains the field while it is chosen."""

    value: Value
    name: str
    text: str = ""


class RuleField(Struct, frozen=True):
    """One house rule. `key` names it among the game's options, and `text` explains it.

    It applies only while the field whose key it `needs` is on, or above 0. Fields that follow each other
    under the same `section` share that heading.
    """

    key: str
    label: str
    text: str = ""
    kind: FieldKind = FieldKind.SWITCH
    choices: tuple[Alternative, ...] = ()
    needs: str = ""
    section: str = ""

    def applies(self, values: Mapping[str, object]) -> bool:
        return not self.needs or bool(values.get(self.needs))

    def offering(self, tr: Translator, value: Value) -> Self:
        """With the value among its choices. A program can set up a table with one that no form offers."""
        if self.kind is FieldKind.SWITCH or any(each.value == value for each in self.choices):
            return self
        name = time_name(tr, int(value)) if self.key == _SECONDS else str(value)
        choices = sorted([*self.choices, Alternative(value, name)], key=lambda each: each.value)
        return replace(self, choices=tuple(choices))


_SECONDS = "seconds"


def numbers(values: Iterable[int]) -> tuple[Alternative, ...]:
    return tuple(Alternative(value, str(value)) for value in values)


def time_name(tr: Translator, seconds: int) -> str:
    return clock_text(seconds) if seconds else tr("No limit")


def clock_names(tr: Translator, seconds: int) -> list[str]:
    """The clock in a list of the rules in force."""
    return [tr("{time} a turn").format(time=clock_text(seconds))] if seconds else []


def clock_field(tr: Translator, text: str, kind: FieldKind, times: Iterable[int]) -> RuleField:
    choices = tuple(Alternative(seconds, time_name(tr, seconds)) for seconds in times)
    return RuleField(_SECONDS, tr("Time per turn"), text, kind, choices)


def under(section: str, *fields: RuleField) -> list[RuleField]:
    return [replace(field, section=section) for field in fields]
