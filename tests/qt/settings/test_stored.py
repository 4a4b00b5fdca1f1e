"""The settings file is read a part at a time."""

import json

import pytest

from romi_engine.core.file_problems import FileProblem
from romi_engine.core.notices import describe
from romi_engine.storage import Home
from romi_qt.games.okey.settings import OkeySettings
from romi_qt.preferences.parts import Appearance, Layout, Network, Sound
from romi_qt.preferences.preferences import StoredPreferences

SOUND_PARTS = {"layout": {"speed": 2.0}, "network": {"name": "Ada"}, "chess": {"clock": [5, 3]}}
DAMAGE = [
    (Sound, {"volume": 900}, "sound.volume"),
    (Sound, "loud", "sound"),
    (Appearance, {"palette": "plaid"}, "appearance.palette"),
    (OkeySettings, {"level": "genius"}, "okey.level"),
]


class Folder:
    """The player's folder, and the trouble that was reported of it."""

    def __init__(self, path):
        self.file, self.troubles, self.home = path / "settings.json", [], None

    def write(self, parts):
        self.file.write_text(text := json.dumps({"version": 1, "value": parts}))
        return text

    def launch(self):
        if self.home:
            self.home.close()
        self.home = Home(self.file.parent, self.troubles.append)
        return StoredPreferences(self.home)

    def parts(self):
        assert self.home.flush()
        return json.loads(self.file.read_text())["value"]

    def set_aside(self):
        return [path.read_text() for path in self.file.parent.glob("settings*") if path != self.file]


@pytest.fixture
def folder(qapp, tmp_path):
    folder = Folder(tmp_path)
    yield folder
    folder.home.close()


@pytest.mark.parametrize(("kind", "part", "place"), DAMAGE)
def test_a_damaged_part_sets_the_whole_file_aside_and_the_sound_parts_are_kept(folder, kind, part, place):
    text = folder.write(SOUND_PARTS | {kind.key: part})
    preferences = folder.launch()
    assert preferences[kind] == kind()
    assert (preferences[Layout].speed, preferences[Network].name) == (2, "Ada")
    assert (folder.parts(), folder.set_aside()) == (SOUND_PARTS, [text])
    (trouble,) = folder.troubles
    assert trouble.code is FileProblem.DAMAGED_SET_ASIDE
    assert place in describe(trouble)
    again = folder.launch()
    assert (again[kind], again[Layout].speed, len(folder.troubles)) == (kind(), 2, 1)


def test_two_damaged_parts_lose_no_sound_one(folder):
    text = folder.write(SOUND_PARTS | {"sound": {"volume": 900}, "okey": {"level": "genius"}})
    preferences = folder.launch()
    assert (preferences[Sound], preferences[OkeySettings]) == (Sound(), OkeySettings())
    assert folder.parts() == SOUND_PARTS
    assert text in folder.set_aside()


def test_a_change_made_before_the_damage_is_found_is_kept(folder):
    folder.write(SOUND_PARTS | {"okey": {"level": "genius"}})
    preferences = folder.launch()
    preferences.change(Layout, speed=4)
    assert preferences[OkeySettings] == OkeySettings()
    assert folder.parts()["layout"]["speed"] == 4


def test_another_copys_change_survives_the_finding_of_damage(folder):
    folder.write(SOUND_PARTS | {"okey": {"level": "genius"}})
    preferences = folder.launch()
    folder.write(SOUND_PARTS | {"okey": {"level": "genius"}, "sound": {"volume": 5}})
    assert preferences[OkeySettings] == OkeySettings()
    assert folder.parts().get("sound") == {"volume": 5}


def test_a_part_that_this_romi_does_not_know_survives_a_change(folder):
    folder.write(SOUND_PARTS)
    folder.launch().change(Sound, volume=5)
    assert folder.parts() == SOUND_PARTS | {"sound": {"volume": 5, "muted": False}}
    assert (folder.troubles, folder.set_aside()) == ([], [])
