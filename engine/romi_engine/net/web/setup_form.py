"""The card on which a table's game and rules are chosen, for a new table or between games."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import msgspec
from msgspec.structs import replace

from romi_engine.core.rule_fields import FieldKind, RuleField, Value
from romi_engine.core.translation import Translator, clock_text
from romi_engine.games import GAMES, find_game, title_of
from ..guest_side.lobby import WAITS
from ..messages import Setup
from ..wire import options_of
from .cards import HEADING, Controls, Item, Text


class SetupForm:
    """A setup that is being edited. Each game keeps its rules while another is looked at."""

    def __init__(self, tr: Translator, setup: Setup | None = None) -> None:
        self._tr = tr
        first = next(iter(GAMES))
        self._setup = setup or Setup(game=first, seats=find_game(first).seats[-1], level=_usual_level(first))
        self._values = {game: find_game(game).form_values(tr) for game in GAMES}
        self._values[self._setup.game] = find_game(self._setup.game).form_values(tr, options_of(self._setup))

    @property
    def setup(self) -> Setup:
        game = self._setup.game
        return replace(self._setup, options=find_game(game).form_options(self._tr, self._values[game]))

    def items(self, controls: Controls, is_new: bool) -> Iterator[Item]:
        tr, setup, game = self._tr, self.setup, find_game(self._setup.game)
        games = {name: title_of(name) for name in GAMES}
        yield controls.choice("game", tr("Game"), setup.game, games, self._choose_game)
        if len(game.seats) > 1:
            counts = {count: str(count) for count in game.seats}
            yield controls.choice("seats", tr("Seats"), setup.seats, counts, self._setter("seats"))
        level = game.same_level(setup.level)
        levels = {**game.level_menu(tr)}
        levels.setdefault(level, game.level_names(tr)[setup.level])
        yield controls.choice("level", tr("Computers"), level, levels, self._setter("level"))
        text = tr("You may start while seats are empty, and computers take them.")
        yield controls.switch("fill", tr("Fill with computers"), setup.fill, self._setter("fill"), text)
        text = tr("Everyone may ask the coach.")
        yield controls.switch("hints", tr("Allow hints"), setup.hints, self._setter("hints"), text)
        waits = {wait: clock_text(wait) for wait in sorted({*WAITS, setup.waiting})}
        title = tr("Wait for a lost connection")
        yield controls.choice("waiting", title, setup.waiting, waits, self._setter("waiting"))
        yield from self._rules(controls)
        if is_new and len(game.sides(options_of(setup), setup.seats)) < setup.seats:
            title = tr("The first guest is your partner")
            yield controls.switch("opposite", title, setup.opposite is True, self._setter("opposite"))

    def _rules(self, controls: Controls) -> Iterator[Item]:
        tr, values, section = self._tr, self._values[self._setup.game], None
        for field in find_game(self._setup.game).rule_fields(tr):
            if field.applies(values):
                if field.section != section:
                    section = field.section
                    yield Text(section or tr("Rules"), HEADING)
                yield self._rule(controls, field.offering(tr, values[field.key]), values)

    def _rule(self, controls: Controls, field: RuleField, values: dict[str, Value]) -> Item:
        control, value, change = (
            f"rule-{field.key}",
            values[field.key],
            partial(values.__setitem__, field.key),
        )
        if field.kind is FieldKind.SWITCH:
            return controls.switch(control, field.label, bool(value), change, field.text)
        text = next(each.text for each in field.choices if each.value == value) or field.text
        names = {each.value: each.name for each in field.choices}
        return controls.choice(control, field.label, value, names, change, text)

    def _setter(self, key: str) -> Callable[[Any], None]:
        def change(value: object) -> None:
            self._setup = replace(self._setup, **{key: value})

        return change

    def _choose_game(self, name: str) -> None:
        seats = self._setup.seats if self._setup.seats in find_game(name).seats else find_game(name).seats[-1]
        level = self._setup.level if self._setup.level in find_game(name).levels else _usual_level(name)
        self._setup = replace(self._setup, game=name, seats=seats, level=level, opposite=msgspec.UNSET)


def _usual_level(game: str) -> str:
    """The second weakest."""
    return find_game(game).main_levels[:2][-1]
