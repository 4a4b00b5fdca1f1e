"""The colours and type of everything but the tiles. They are the same under any system theme."""

from string import Template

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


def style_sheet(name: str) -> str:
    colours = {"night": NIGHT, "card": CARD, "raised": RAISED, "line": LINE, "text": TEXT, "muted": MUTED}
    source = Template((FOLDER / "styles" / f"{name}.qss").read_text(encoding="utf-8"))
    return source.substitute(
        colours, gold=GOLD, on_gold=ON_GOLD, bad=BAD, glyphs=(FOLDER / "glyphs").as_posix()
    )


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
    app.setStyleSheet(style_sheet("window"))
