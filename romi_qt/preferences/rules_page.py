"""A page of settings with a row for each house rule of a game."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from PySide6.QtWidgets import QWidget

from romi_engine.core.rule_fields import FieldKind, RuleField
from romi_engine.games import find_game
from romi_qt.language import tr
from .page import Field
from .seats_page import SeatsPage

_MOST_BUTTONS = 5
"""More choices than these are offered in a menu."""


class RulesPage(SeatsPage):
    def rule_fields(self) -> Sequence[RuleField]:
        return find_game(self.game).rule_fields(tr)

    def example(self, key: str) -> QWidget | None:
        """A picture beside the rule."""
        return None

    def rule(self, key: str) -> Field:
        return Field(
            lambda: self.preferences[self.part].rule(key),
            lambda value: self.preferences.set(self.preferences[self.part].with_rules({key: value})),
        )

    def add_rules(self, fields: Iterable[RuleField] | None = None) -> None:
        """Fields that name no section join the card that is open."""
        for section, rules in groupby(fields or self.rule_fields(), lambda rule: rule.section):
            if section:
                self.section(section)
            for rule in rules:
                self._add_rule(rule)

    def _add_rule(self, rule: RuleField) -> None:
        field = self.rule(rule.key)
        if rule.kind is FieldKind.SWITCH:
            row = self.switch(rule.label, rule.text, field)
        elif rule.kind is FieldKind.NUMBER:
            row = self.row(rule.label, rule.text, None, self._slider(rule, field))
        else:
            row = self._add_choice(rule.offering(tr, field.read()), field)
        if rule.needs:
            self.watch(lambda: row.setVisible(bool(self.rule(rule.needs).read())))

    def _slider(self, rule: RuleField, field: Field) -> QWidget:
        def name(value: int) -> str:
            return next(each.name for each in rule.offering(tr, value).choices if each.value == value)

        return self.slider(rule.label, int(rule.choices[-1].value), int(rule.choices[1].value), name, field)

    def _add_choice(self, rule: RuleField, field: Field) -> QWidget:
        names, texts = {it.value: it.name for it in rule.choices}, {it.value: it.text for it in rule.choices}
        if len(names) > _MOST_BUTTONS:
            return self.row(rule.label, rule.text, self.menu(rule.label, names, field))
        choice = self.choice(rule.label, names, field)
        if not (rule.text or any(texts.values())):
            return self.row(rule.label, "", choice)
        return self.row(
            rule.label, lambda: texts.get(field.read()) or rule.text, self.example(rule.key), choice
        )
