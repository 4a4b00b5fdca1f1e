"""The rows that the settings, the profiles and the host's dialog are made of."""

import pytest
from PySide6.QtWidgets import QLabel, QWidget

from romi_qt.preferences.page import Rows
from tests.qt.dialogs import settle


@pytest.mark.parametrize("width", [220, 300, 400])
def test_a_wide_control_leaves_its_explanation_all_the_lines_that_it_needs(qtbot, preferences, width):
    rows, control = Rows(preferences, 13), QWidget()
    qtbot.addWidget(rows)
    control.setFixedSize(width, 20)
    rows.section()
    box = rows.row("Where", "For phones and computers on your Wi-Fi, and for nobody else.", control)
    rows.setFixedSize(540, 400)
    rows.show()
    settle()
    explanation = box.findChildren(QLabel)[-1]
    assert explanation.height() >= explanation.heightForWidth(explanation.width())
