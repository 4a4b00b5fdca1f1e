"""The window's language."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, QLocale, QTranslator

from romi_engine.core.translation import LANGUAGES, Translator

tr = Translator()
"""Every text that the window shows passes through this."""


def use_language(code: str) -> None:
    """Speak that language from now on. With no code, speak the first of the system's that Romi knows."""
    app = QCoreApplication.instance()
    assert app is not None
    wanted = [code, *(name[:2] for name in QLocale.system().uiLanguages()), *LANGUAGES]
    language = next(each for each in wanted if each in LANGUAGES)
    if language == tr.language:
        return
    tr.use(language)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    for_qt = QTranslator(app)  # Qt's own dialogs have their own translations.
    if for_qt.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        app.installTranslator(for_qt)
    app.sendEvent(app, QEvent(QEvent.Type.LanguageChange))


def later(text: str) -> Callable[[], str]:
    """A text that is translated each time it is shown, since the language may change."""
    return partial(tr.__call__, text)
