"""The colours and type of everything but the tiles. They are the same under any system theme."""

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from romi_resources import FOLDER

NIGHT = "#141d1c"
CARD = "#1f2c2a"
RAISED = "#2e403d"
LINE = "#4a605c"
TEXT = "#f5f0e4"
MUTED = "#b4c3bd"
GOLD = "#f2c25b"
ON_GOLD = "#2b2008"
GOOD = "#8fe0a4"
CURSOR = "#4cc9ff"
BAD = "#ff8a7a"

_STYLE = f"""
QMenuBar {{ background: {NIGHT}; }}
QMenuBar::item {{ padding: 4px 10px; background: transparent; }}
QMenuBar::item:selected {{ background: {RAISED}; border-radius: 4px; }}
QMenu::separator {{ height: 1px; background: {LINE}; margin: 4px 8px; }}
QToolTip {{ background: {NIGHT}; color: {TEXT}; border: 1px solid {LINE}; padding: 4px; }}
QPushButton {{ background: {RAISED}; border: 2px solid {RAISED}; border-radius: 8px; padding: 6px 14px; }}
QPushButton:hover {{ background: {LINE}; }}
QPushButton:default {{ background: {GOLD}; border-color: {GOLD}; color: {ON_GOLD}; }}
QPushButton:focus {{ border-color: {TEXT}; outline: none; }}
QPushButton:disabled {{ background: {CARD}; border-color: {RAISED}; color: #7d8f8a; }}
"""

_GLYPHS = (FOLDER / "glyphs").as_posix()

# Set on the large dialogs alone, so that the table's launch does not pay for it.
DIALOG_STYLE = f"""
QDialog {{ background: {CARD}; border: 1px solid {LINE}; }}
QScrollArea, QTextBrowser {{ background: {CARD}; border: none; }}
*[role="muted"] {{ color: {MUTED}; }}
*[role="warning"] {{ color: {BAD}; }}
*[role="title"], *[role="strong"], *[role="figure"] {{ font-weight: bold; }}
*[role="section"], *[role="figure"] {{ color: {GOLD}; font-weight: bold; }}
QFrame[role="card"] {{ background: #273734; border-radius: 12px; }}
QFrame[role="rule"] {{ background: #334643; }}
QFrame[role="footer"] {{ border-top: 1px solid {RAISED}; }}
QFrame[role="card"] QPushButton {{ background: #3b504c; border-color: #3b504c; }}
QFrame[role="card"] QPushButton:hover {{ background: {LINE}; }}
QFrame[role="card"] QPushButton:focus {{ border-color: {TEXT}; }}
QFrame[role="card"] QPushButton:disabled {{ background: transparent; }}
QFrame[role="choice"] {{ background: {NIGHT}; border-radius: 10px; }}
QListWidget {{ background: {NIGHT}; border: none; padding: 12px 8px; outline: none; }}
QListWidget::item {{ color: {MUTED}; padding: 6px; margin: 1px 0; border: 2px solid transparent;
    border-radius: 9px; }}
QListWidget::item:hover {{ background: {CARD}; }}
QListWidget::item:selected {{ background: {RAISED}; color: {GOLD}; }}
QListWidget::item:focus {{ border-color: {LINE}; }}
QLineEdit, QComboBox {{ background: {NIGHT}; border: 2px solid {NIGHT}; border-radius: 8px; padding: 5px 8px;
    placeholder-text-color: {MUTED}; }}
QLineEdit:focus, QComboBox:focus {{ border-color: {TEXT}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox:disabled {{ background: {CARD}; border-color: {CARD}; }}
QComboBox::drop-down {{ border: none; width: 26px; }}
QComboBox::down-arrow {{ image: url("{_GLYPHS}/chevron.svg"); width: 16px; height: 16px; }}
QComboBox QAbstractItemView {{ background: {NIGHT}; border: 1px solid {LINE}; outline: none;
    selection-background-color: {GOLD}; selection-color: {ON_GOLD}; }}
QCheckBox {{ spacing: 8px; outline: none; padding: 4px; border: 2px solid transparent; border-radius: 8px; }}
QCheckBox:focus {{ border-color: {TEXT}; }}
QCheckBox::indicator {{ width: 16px; height: 16px; border: 2px solid #7d8f8a; border-radius: 6px; }}
QCheckBox::indicator:checked {{ background: {GOLD}; border-color: {GOLD}; image: url("{_GLYPHS}/tick.svg"); }}
QFileDialog QToolButton {{ background: {MUTED}; border-radius: 4px; padding: 3px; }}
QSlider {{ min-height: 28px; }}
QSlider::groove {{ height: 6px; background: {NIGHT}; border-radius: 3px; }}
QSlider::sub-page {{ background: {GOLD}; border-radius: 3px; }}
QSlider::handle {{ background: {GOLD}; border: 3px solid {GOLD}; width: 16px; margin: -8px 0;
    border-radius: 11px; }}
QSlider::handle:focus {{ border-color: {TEXT}; }}
QScrollBar {{ background: {CARD}; }}
QScrollBar:vertical {{ width: 14px; }}
QScrollBar:horizontal {{ height: 14px; }}
QScrollBar::handle {{ background: {LINE}; border-radius: 4px; margin: 3px; min-height: 36px; }}
QScrollBar::handle:hover {{ background: {MUTED}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def shade(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def font(pixels: float, bold: bool = False) -> QFont:
    result = QApplication.font()
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def apply_theme(app: QApplication) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(RAISED), QColor(CARD))
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), TEXT),
        ((role.Base, role.ToolTipBase), NIGHT),
        ((role.AlternateBase,), CARD),
        ((role.Highlight, role.Accent, role.Link), GOLD),
        ((role.HighlightedText,), ON_GOLD),
        ((role.PlaceholderText,), MUTED),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#7d8f8a"))
    app.setPalette(palette)
    app.setStyleSheet(_STYLE)
