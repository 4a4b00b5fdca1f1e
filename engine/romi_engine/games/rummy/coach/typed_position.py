"""A position as it is being entered: text that need not be possible yet, and the edits that a click makes."""

import json
import re
import shlex
from enum import StrEnum, auto
from typing import Self

import msgspec
from msgspec.structs import replace

from romi_engine.core.errors import InputError
from romi_engine.core.model import Stop, never
from romi_engine.core.notation import in_meld_order
from romi_engine.core.notices import Code, Notice, for_players
from romi_engine.core.spelling.reader import read_strips, read_tiles
from romi_engine.core.terminal.fields import Fields
from romi_engine.core.terminal.output import CommandError
from romi_engine.core.tiles import Faces, Tile, write_tiles
from ..editing.fitting import could_be_meld
from ..heap import heap_tiles, with_heap
from ..melds import is_valid
from ..options import Options
from ..position import Position, parted, require_one_set, typed_melds
from ..position_fields import read_rules
from ..solver import Goal

LONGEST_TEXT = 2500

_BETWEEN_MELDS = ", "
_LABEL = re.compile(
    r"(?i)\b(?:(?:the|my|your) )?(?:(?P<table>table|masa)|(?P<rack>rack|hand|[ıi]staka(?:m|n[ıi]z)?))\s*:"
)
# A brace or two hyphens may also stand among tiles, as in "{k1,k2,k3}" or "r3--r6".
_JSON_OR_COMMAND = re.compile(r"""\{\s*["“'][^"”']*["”']\s*:|(?<!\w)--[a-z]{2}""")
_FLAGS = {
    **dict.fromkeys(("unopened", "no-opened"), ("opened", False)),
    **{rule: (rule, True) for rule in ("wait", "wrap", "frozen")},
}


class TypedArea(StrEnum):
    TABLE = auto()
    RACK = auto()


class Unreadable(Code):
    """Why a text is no position."""

    POSITION = for_players("position", "That text is not a position ({cause}).")
    TOO_LONG = for_players(
        "too_long", "That text is too long for a position: the limit is {limit} characters."
    )


class TypedPosition(msgspec.Struct, frozen=True):
    """The texts and rules that a player has entered. Reading a text that is not tiles raises `InputError`.

    With `heap`, whatever the table holds beside whole melds is loose tiles, which Romi arranges.
    """

    rack: str = ""
    table: str = ""
    opened: bool = True
    opening: int = Options().opening
    wait: bool = False
    wrap: bool = False
    frozen: bool = False
    heap: bool = False
    goal: Goal = Goal.TILES

    def position(self, stop: Stop = never) -> Position:
        """The position, or `InputError` if it cannot exist. Arranging a heap takes a search."""
        return with_heap(*self._position_and_heap(), stop)

    def require_possible(self) -> None:
        """Raise `InputError` for every fault that needs no search."""
        heap_tiles(*self._position_and_heap())

    def text(self, part: TypedArea) -> str:
        return self.table if part is TypedArea.TABLE else self.rack

    def with_text(self, part: TypedArea, text: str) -> Self:
        return replace(self, **{part.value: text})

    def strips(self, part: TypedArea) -> list[Faces]:
        if part is TypedArea.RACK:
            return [read_tiles(self.rack)]
        if self.heap:
            return list(map(in_meld_order, read_strips(self.table)))
        strips = map(in_meld_order, typed_melds(self.table, self.wrap))
        # Sorting can bring melds together that were typed among each other.
        return [meld for strip in strips for meld in parted(strip, self.wrap)]

    def is_meld(self, strip: Faces) -> bool:
        return is_valid(_tiles(strip), self.wrap)

    def is_begun(self, strip: Faces) -> bool:
        """Whether more tiles could make it a meld."""
        return could_be_meld(_tiles(strip), self.wrap)

    def adding(self, part: TypedArea, faces: Faces) -> Self:
        """With these tiles too, unless a set has too few. Melds part by themselves where they must.

        >>> typed = TypedPosition(table="r4 r5 r6")
        >>> [typed.adding(TypedArea.TABLE, read_tiles(tile)).table for tile in ("r7", "k7")]
        ['r4 r5 r6 r7', 'r4 r5 r6, k7']
        """
        require_one_set(_tiles(sum((*self.strips(TypedArea.TABLE), *self.strips(TypedArea.RACK)), faces)))
        strips = self.strips(part)
        if part is TypedArea.TABLE and self._begins_meld(faces):
            strips.append(())
        strips[-1] += faces
        return self._with_strips(part, strips)

    def removing(self, part: TypedArea, strip: int, index: int) -> Self:
        """Without that tile. A meld that is left broken goes last, so that the next tile can mend it."""
        strips = self.strips(part)
        strips[strip] = strips[strip][:index] + strips[strip][index + 1 :]
        if not self.is_meld(strips[strip]):
            strips.append(strips.pop(strip))
        return self._with_strips(part, strips)

    def ending_meld(self) -> Self:
        """With the last meld closed, so that the next tile begins a new one."""
        table = self.table.rstrip(_BETWEEN_MELDS)
        return replace(self, table=table and table + _BETWEEN_MELDS)

    def _position_and_heap(self) -> tuple[Position, Faces]:
        strips = self.strips(TypedArea.TABLE)
        loose = [strip for strip in strips if self.heap and not self.is_meld(strip)]
        melds = [write_tiles(strip) for strip in strips if strip not in loose]
        rules = {rule: getattr(self, rule) for rule in ("opened", "opening", "wait", "wrap", "frozen")}
        return Position.read(self.rack, melds, **rules), sum(loose, ())

    def _begins_meld(self, faces: Faces) -> bool:
        """A whole meld goes on only with tiles that fit after it, and are not a meld themselves."""
        melds = self.strips(TypedArea.TABLE)
        if not melds or self.table.rstrip().endswith((",", ";", "|")):
            return True
        return self.is_meld(melds[-1]) and (self.is_meld(faces) or not self.is_begun(melds[-1] + faces))

    def _with_strips(self, part: TypedArea, strips: list[Faces]) -> Self:
        return self.with_text(part, _BETWEEN_MELDS.join(write_tiles(strip) for strip in strips if strip))


def _tiles(faces: Faces) -> list[Tile]:
    return [Tile(face) for face in faces]


class _PastedFields(Fields):
    """Pasted keys. Their tiles are shown for editing, and a rule may also be given as "true" or 1."""

    _between_tiles = " "

    def flag(self, key: str, default: bool = False) -> bool:
        return msgspec.convert(self._values.get(key, default), bool, strict=False)

    def whole_number(self, key: str, default: int, highest: int) -> int:
        """The number even if out of range, so that the player keeps the tiles and is told the limit."""
        return msgspec.convert(self._values.get(key, default), int, strict=False)


def read_whole(text: str) -> TypedPosition | None:
    """A line that `romi solve` reads, its command, or "Table: … Rack: …". Any other text gives None.

    >>> read_whole('romi solve --rack "r7 k2" --wrap') == read_whole('{"rack": "r7 k2", "wrap": true}')
    True
    """
    if len(text) > LONGEST_TEXT:
        raise InputError(Notice(Unreadable.TOO_LONG, values={"limit": LONGEST_TEXT}))
    labels = list(_LABEL.finditer(text))
    start = _JSON_OR_COMMAND.search(text)
    if {label.lastgroup for label in labels} == set(TypedArea) and not start:
        ends = [*(label.start() for label in labels[1:]), len(text)]
        parts = {
            str(label.lastgroup): text[label.end() : end].strip()
            for label, end in zip(labels, ends, strict=True)
        }
        return TypedPosition(parts[TypedArea.RACK], _BETWEEN_MELDS.join(parts[TypedArea.TABLE].splitlines()))
    if start is None:
        return None
    text = re.sub("[“”]", '"', text[start.start() :])
    try:
        keys = json.JSONDecoder().raw_decode(text)[0] if text[0] == "{" else _keys_of_command(text)
        fields = _PastedFields(keys)
        rack, melds = fields.tiles("rack"), fields.melds("table")
        heap = fields.tiles("heap") if "heap" in fields else ""
        rules, goal = read_rules(fields), Goal(fields.choice("goal", list(Goal)))
    except (ValueError, CommandError, msgspec.ValidationError, RecursionError) as error:
        raise InputError(Notice(Unreadable.POSITION, values={"cause": str(error)})) from None
    table = _BETWEEN_MELDS.join(filter(None, [melds, heap] if isinstance(melds, str) else [*melds, heap]))
    return TypedPosition(rack, table, **rules, heap=bool(heap), goal=goal)


def _keys_of_command(text: str) -> dict[str, object]:
    keys: dict[str, object] = {}
    for option in re.split(r"(?:^|\s)--", text)[1:]:
        name, *words = shlex.split(option.replace("=", " ", 1).rstrip("\\ \r\n")) or [""]
        key, value = _FLAGS.get(name, (name, " ".join(words)))
        keys[key] = value
    return keys
