"""Runs inside the bundle, and tries what Romi loads late or would do without in silence."""

import importlib
import pkgutil
import platform
import ssl
import sys

PACKAGES = ("romi_engine", "romi_qt")
PICTURES = {b"bmp", b"gif", b"jpeg", b"png", b"tiff", b"webp"}


def check() -> str | None:
    """What is missing, if anything. A module that is missing raises."""
    import truststore
    from markdown_it import MarkdownIt
    from PySide6.QtCore import QCoreApplication
    from PySide6.QtGui import QImageReader
    from rich.progress import track

    from romi_engine.core.picture import Cue
    from romi_engine.core.translation import LANGUAGES
    from romi_engine.net.guest_side.invitation import read_link
    from romi_engine.net.web.files import PageFiles
    from romi_qt.language import tr, use_language
    from romi_qt.sound import samples_of

    app = QCoreApplication([])
    for package in map(importlib.import_module, PACKAGES):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    if (sys.platform, platform.machine()) != ("darwin", "x86_64"):
        importlib.import_module("zeroconf.asyncio")
    if sys.platform == "darwin":
        importlib.import_module("appnope")
    truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    translated = []
    for language in list(LANGUAGES)[1:]:
        use_language(language)
        translated += [app.translate("QPlatformTheme", "Cancel") != "Cancel", tr("Undo") != "Undo"]
    there = {
        "the sounds": all(map(samples_of, track(list(Cue)))),
        "the photo formats": {bytes(name.data()) for name in QImageReader.supportedImageFormats()}
        >= PICTURES,
        "the translations": all(translated),
        "the help's reader": "<em>" in MarkdownIt().render("*a*"),
        "the page for browsers": PageFiles(is_server=True).build,
        "the QR codes": read_link("127.0.0.1#BCDF23").qr_rows(),
        "the network's window": "romi_qt.lobby.menu" in sys.modules,
    }
    return ", ".join(name for name, found in there.items() if not found) or None
