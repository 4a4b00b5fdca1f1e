"""The Profiles dialog: a page for each person on this device."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from romi_engine.core.picture import Answer
from romi_engine.games import find_game, title_of
from romi_engine.profiles import Profile, plain_name
from romi_engine.results.rating import rating_now
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr
from romi_qt.play.protocols import Shell
from romi_qt.preferences.page import Rows
from romi_qt.widgets.controls import Drawing, ignore_wheel
from romi_qt.widgets.dialogs import PagedDialog, Section, button, label, named, scrolling
from romi_qt.widgets.layouts import SPACE, Stretched, boxed, column, row
from romi_qt.widgets.question import Question
from .profile_form import ProfileForm, ask_for_new_profile
from .seating import give_seats


class ProfilesDialog(PagedDialog):
    """`renamed` is given a person's old name and the new one, for the games in progress."""

    def __init__(self, shell: Shell, renamed: Callable[[str, str], object]) -> None:
        super().__init__(shell.widget, shell.people.current.id)
        self._shell, self._people, self._renamed = shell, shell.people, renamed
        self._results = shell.results.statistics.results
        self._games = Counter(
            seat.name for each in self._results for seat in each.seats if seat.is_own and not each.abandoned
        )
        self.rebuild()

    @property
    def _profile(self) -> Profile:
        return self._people.profiles.owner_of(self.key) or self._people.current

    def title(self) -> str:
        return tr("Profiles")

    def sections(self) -> Sequence[Section]:
        people = self._people
        return [
            Section(each.id, people.name_of(each), "person", self._count(each.keys), each.portrait)
            for each in people.profiles.everybody
        ]

    def page(self, key: str) -> QWidget:
        page, profile, name = Rows(self._shell.preferences, self.em), self._profile, self._name
        page.section()
        page.add(self._head(profile))
        if profile == self._people.current:
            page.row(tr("This is you"), tr("Home, New game and the puzzles are set for this person."), None)
        else:
            text = tr("Home, New game and the puzzles will be set for this person.")
            page.row(
                tr("Switch to this person"),
                text,
                button(tr("Play as {name}").format(name=name), self._switch),
            )
        if others := self._other_names():
            page.section()
            self.others = named(tr("Results to take over"), QComboBox())
            self.others.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            for other, (other_name, keys) in others.items():
                self.others.addItem(f"{other_name} ({self._count(keys)})", other)
            ignore_wheel(self.others)
            take = boxed(row(Stretched(self.others), button(tr("Take over…"), self._ask_to_take_over)))
            text = tr("Games that were played under another name become this person's.")
            page.row(tr("Results to take over"), text, None, take)
        page.column.addStretch()
        return scrolling(page)

    def buttons(self) -> Sequence[QPushButton]:
        remove = button(tr("Remove…"), self._ask_to_remove)
        remove.setEnabled(len(self._people.profiles.everybody) > 1)
        return [
            button(tr("Add a person…"), partial(ask_for_new_profile, self, self._people, self._turn_to_name)),
            remove,
        ]

    @property
    def _name(self) -> str:
        return self._people.name_of(self._profile)

    def _count(self, keys: Sequence[str]) -> str:
        return tr.plural("{count} game", "{count} games", sum(self._games[key] for key in keys))

    def _head(self, profile: Profile) -> QWidget:
        def draw(painter: QPainter, rect: QRectF) -> None:
            draw_portrait(painter, rect, profile.portrait)

        portrait = Drawing(tr("Portrait"), 7 * self.em, draw)
        portrait.setFixedWidth(portrait.height())
        lines = column(SPACE, spacing=4)
        for game in map(find_game, self._shell.games):
            if game.has_ladder:
                lines.addWidget(label(str(rating_now(self._results, game.name, profile.keys)), "figure"))
                lines.addWidget(label(tr("Rating in {game}").format(game=title_of(game.name)), "muted"))
        lines.addLayout(row(button(tr("Change name or portrait…"), self._edit), SPACE))
        lines.addStretch()
        return boxed(row(portrait, Stretched(lines), spacing=self.em))

    def _other_names(self) -> dict[str, tuple[str, Sequence[str]]]:
        """The name and the ids of everybody else who has results, those without a profile first."""
        people, profiles = self._people, self._people.profiles
        loose = {key: (plain_name(key), [key]) for key in self._games if not profiles.owner_of(key)}
        others = (each for each in profiles.everybody if each != self._profile)
        owned = {it.id: (people.name_of(it), it.keys) for it in others if any(map(self._games.get, it.keys))}
        return {**loose, **owned}

    def _turn_to_name(self, name: str) -> None:
        self.key = self._people.enrol(name).id
        self.rebuild()

    def _edit(self) -> None:
        ProfileForm(self, self._people, self._profile, self._change).open()

    def _change(self, name: str, portrait: str) -> None:
        key, old = self._profile.id, self._name
        self._people.change(lambda profiles: profiles.with_portrait(key, portrait))
        if name != old:
            self._people.change(lambda profiles: profiles.renamed(key, old, name))
            self._hand_over(old, name)
        self.rebuild()

    def _hand_over(self, old: str, new: str) -> None:
        give_seats(self._shell, old, new, is_leaving=True)
        self._renamed(old, new)

    def _switch(self) -> None:
        key = self._profile.id
        give_seats(self._shell, self._people.name_of(self._people.current), self._name)
        self._people.change(lambda profiles: replace(profiles, current=key))
        self.rebuild()

    def _ask_to_take_over(self) -> None:
        key, other = self._profile.id, self.others.currentData()
        other_name, is_profile = self._other_names()[other][0], bool(self._people.profiles.owner_of(other))

        def take_over() -> None:
            self._people.change(lambda profiles: profiles.taking_over(key, other))
            self._hand_over(other_name, self._name)
            self.rebuild()

        text = (
            tr("The profile of {other} becomes part of that of {name}. This cannot be undone.")
            if is_profile
            else tr("The results of {other} become those of {name}. This cannot be undone.")
        )
        answers = [Answer(tr("Cancel")), Answer(tr("Take over"), take_over)]
        Question(self, tr("Take over the results?"), text.format(other=other_name, name=self._name), answers)

    def _ask_to_remove(self) -> None:
        key, name = self._profile.id, self._name

        def remove() -> None:
            self._people.change(lambda profiles: profiles.without(key))
            give_seats(self._shell, name, self._people.name_of(self._people.current), is_leaving=True)
            self.rebuild()

        text = tr(
            "The results stay in the statistics and in History, where another profile can take them over."
        )
        answers = [Answer(tr("Cancel")), Answer(tr("Remove"), remove)]
        Question(self, tr("Remove {name}?").format(name=name), text, answers)
