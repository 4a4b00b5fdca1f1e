from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QColorDialog, QFileDialog, QLineEdit, QPushButton

from romi_engine.core.palettes import BUILT_IN, STANDARD, PaletteName
from romi_qt.art.surface import Covering, Surface
from romi_qt.preferences.parts import Appearance
from romi_qt.settings.palette_editor import PaletteEditor
from romi_qt.widgets.controls import Choice
from romi_qt.widgets.question import Question
from tests.qt.dialogs import answer, click, control, settle, texts

GREEN = "#1d7f36"


@pytest.fixture
def dialog(open_page):
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    return open_page("appearance")


def edit(dialog):
    click(dialog, "Edit palette…")
    return dialog.findChild(PaletteEditor)


def pick_other(editor, what, colour):
    control(editor, what, Choice).parentWidget().findChild(QPushButton).click()
    picker = editor.findChild(QColorDialog)
    picker.setCurrentColor(QColor(colour))
    picker.accept()
    settle()


def choose_photo(dialog, path):
    click(dialog, "Choose…")
    picker = dialog.findChild(QFileDialog)
    picker.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    picker.accept()
    settle()


def photo_file(path, colour):
    image = QImage(60, 40, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    image.save(str(path))
    return path


def test_a_palette_and_a_font_show_at_once(dialog, preferences):
    preview = control(dialog, "Preview")
    pictures = [preview.grab().toImage()]
    click(dialog, "Night")
    pictures.append(preview.grab().toImage())
    QTest.keyClick(control(dialog, "Font"), Qt.Key.Key_Down)
    pictures.append(preview.grab().toImage())
    assert preferences.art.palette == BUILT_IN[PaletteName.NIGHT]
    assert preferences.art.family == control(dialog, "Font").currentText()
    assert pictures[0] != pictures[1] != pictures[2]


def test_editing_a_built_in_palette_forks_it(dialog, preferences):
    editor = edit(dialog)
    click(editor, "yellow 8")
    click(editor, "Green", among="Colour")
    click(editor, "Star")
    click(editor, "White", among="Background")
    assert preferences[Appearance].palette is PaletteName.CUSTOM
    assert preferences.art.palette == STANDARD.with_ink(1, GREEN).with_symbol(1, "star").with_face("#ffffff")
    click(editor, "joker")
    click(editor, "Green", among="Colour")
    assert preferences.art.palette.inks[4] == GREEN
    assert not control(editor, "Moon").isEnabled()


def test_an_earlier_custom_is_lost_only_after_a_question(dialog, preferences):
    mine = STANDARD.with_ink(0, GREEN)
    preferences.change(Appearance, custom=mine, palette=PaletteName.NIGHT)
    editor = edit(dialog)
    click(editor, "Star")
    answer(editor, "Cancel")
    assert preferences[Appearance] == Appearance(custom=mine, palette=PaletteName.NIGHT)
    assert control(editor, "Heart").isChecked()
    click(editor, "Star")
    answer(editor, "Replace")
    assert preferences.art.palette == BUILT_IN[PaletteName.NIGHT].with_symbol(0, "star")
    click(editor, "Moon")
    assert editor.findChild(Question) is None


@pytest.mark.parametrize(("what", "colour"), [("Colour", "#ffe000"), ("Background", "#d8d8d8")])
def test_a_faint_colour_is_refused_with_the_reason(dialog, preferences, what, colour):
    editor = edit(dialog)
    pick_other(editor, what, colour)
    assert preferences[Appearance] == Appearance()
    assert "must be 3:1 or more" in editor.message.text()


def test_a_symbol_that_another_suit_has_is_refused(dialog, preferences):
    click(edit(dialog), "Spade")
    assert preferences[Appearance] == Appearance()


def test_monochrome_keeps_a_single_ink(dialog, preferences):
    click(dialog, "Monochrome")
    pick_other(edit(dialog), "Colour", "#102060")
    assert set(preferences.art.palette.inks) == {"#102060"}


def test_custom_opens_the_editor_until_there_is_one(dialog):
    click(dialog, "Custom")
    assert dialog.findChild(PaletteEditor).isVisible()
    assert control(dialog, "Standard").isChecked()


def test_textures_and_colours(dialog, preferences):
    click(dialog, "3 Linen")
    assert preferences[Appearance].surface == Surface(texture=3)
    click(dialog, "Blue")
    assert preferences[Appearance].surface == Surface("#27508c", Covering.COLOUR, 3)
    assert control(dialog, "Colour").isChecked()


def test_a_photo_is_copied_replaced_and_removed(dialog, preferences, home, tmp_path):
    def copies():
        home.flush()
        return list(home.folder.glob("photo-*"))

    choose_photo(dialog, photo_file(tmp_path / "ilk fotoğraf.png", "red"))
    choose_photo(dialog, photo_file(tmp_path / "second.jpg", "blue"))
    click(dialog, "Grey")
    surface = preferences[Appearance].surface
    assert (surface.covering, surface.colour) == (Covering.PHOTO, "#56606a")
    assert copies() == [Path(surface.photo)]
    click(dialog, "Remove")
    assert preferences[Appearance].surface == Surface("#56606a")
    assert copies() == []
    assert (tmp_path / "second.jpg").exists()


def test_a_bad_photo_is_named_and_changes_nothing(dialog, preferences, tmp_path):
    (tmp_path / "notes.jpg").write_text("not a picture")
    choose_photo(dialog, tmp_path / "notes.jpg")
    assert "notes.jpg" in dialog.findChild(Question).text.text()
    assert preferences[Appearance] == Appearance()


def test_a_lost_photo_is_reported(dialog, preferences, tmp_path):
    preferences.change(Appearance, surface=Surface(covering=Covering.PHOTO, photo=str(tmp_path / "gone.jpg")))
    assert any("missing or damaged" in text for text in texts(dialog))


def test_defaults_lose_nothing_that_the_player_made(dialog, preferences):
    mine = STANDARD.with_ink(0, GREEN)
    surface = Surface("#000000", Covering.PHOTO, 2, "photo.jpg")
    preferences.change(Appearance, custom=mine, palette=PaletteName.CUSTOM, surface=surface, font="Serif")
    click(dialog, "Reset this page")
    assert preferences[Appearance] == Appearance(custom=mine, surface=Surface(photo="photo.jpg"))
