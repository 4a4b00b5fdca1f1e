"""A person's name and portrait, as they are chosen for a new profile or changed in an old one."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from romi_engine.core.model import is_visible
from romi_engine.core.portraits import FOR_PEOPLE, portrait_name
from romi_engine.profiles import Profile
from romi_qt.language import tr
from romi_qt.preferences.page import storable
from romi_qt.preferences.parts import LONGEST_NAME
from romi_qt.preferences.people import People
from romi_qt.widgets.cards import Form
from romi_qt.widgets.controls import Choice
from romi_qt.widgets.dialogs import button, label, named, tell
from .faces import FaceOption


class ProfileForm(Form):
    """Asks for the name and the portrait of a `profile`, or of a new person. `done_with` is given both."""

    def __init__(
        self,
        parent: QWidget,
        people: People,
        profile: Profile | None,
        done_with: Callable[[str, str], object],
    ) -> None:
        super().__init__(parent, tr("Name and portrait") if profile else tr("A new person"))
        self._people, self._profile, self._done_with = people, profile, done_with
        self.name = named(tr("Name"), QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Name")))
        self.name.setText(people.name_of(profile) if profile else "")
        self.name.selectAll()
        self.refusal = label()
        self._portrait = profile.portrait if profile else people.free_portrait()
        faces = {portrait: FaceOption(portrait_name(portrait, tr), portrait, 4) for portrait in FOR_PEOPLE}
        self.portraits = Choice(tr("Portrait"), faces, columns=6)
        self.portraits.chosen.connect(self._choose)
        self.portraits.show_value(self._portrait)
        self.add(self.name, self.refusal, self.portraits)
        self.refusal.hide()
        self.add_buttons(button(tr("Save") if profile else tr("Add"), self._finish))

    def _choose(self, portrait: str) -> None:
        self._portrait = portrait
        self.portraits.show_value(portrait)

    def _finish(self) -> None:
        name, people = " ".join(storable(self.name.text()).split()), self._people
        others = [
            people.name_of(each).casefold() for each in people.profiles.everybody if each != self._profile
        ]
        if not is_visible(name):
            self._refuse(tr("A name needs at least one character that can be seen."))
        elif name.casefold() in others:
            self._refuse(tr("Somebody here is already called {name}.").format(name=name))
        else:
            self.accept()
            self._done_with(name, self._portrait)

    def _refuse(self, reason: str) -> None:
        tell(self.refusal, reason, "warning")
        self.refusal.show()
        self.fit()
        self.name.setFocus()


def ask_for_new_profile(parent: QWidget, people: People, added: Callable[[str], object]) -> None:
    """`added` is given the name of the new person."""

    def add(name: str, portrait: str) -> None:
        people.add(name, portrait)
        added(name)

    ProfileForm(parent, people, None, add).open()
