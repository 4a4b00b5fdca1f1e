"""Renew the pictures in `docs/pictures` from the real window: `python packaging/pictures.py`.

It needs no display, and touches none of the player's games.
"""

import os
import tempfile
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from time import perf_counter

from PIL import Image, ImageQt
from PySide6.QtTest import QTest

from romi_engine.core.model import Player, never
from romi_engine.games import find_game
from romi_engine.record import Record
from romi_qt.games.okey.settings import OkeySettings
from romi_qt.games.okey101.settings import Okey101Settings
from romi_qt.games.rummy.settings import RummySettings
from romi_qt.preferences.parts import Sound
from romi_qt.startup.app import start_qt
from romi_qt.window.main_window import MainWindow

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"
STILL, FILM = (1440, 840), (960, 560)
FILM_SECONDS, FRAME_MS = 24, 50

PLAYERS = Player("Player"), Player("Rosa", "rung-5"), Player("Arjun", "rung-6")
SETTINGS = {
    "romi": RummySettings().with_players(PLAYERS),
    "okey": OkeySettings(),
    "okey101": Okey101Settings(),
}


def played(game: str, deal: int, level: str, enough: Callable[[int, Player], bool]) -> Record:
    """The game, with every seat played at that level until `enough(moves, who is next)`."""
    record = Record.dealt(game, SETTINGS[game].rules(), SETTINGS[game].players(), deal)
    host = record.replay()
    while host.due is not None and not enough(len(host.moves), host.players[host.due]):
        host.submit(host.due, find_game(game).think(level, host.view(host.due), host.chance(), never))
    return record.with_moves(host.moves)


def show(window: MainWindow, record: Record) -> None:
    window.shell.choose_game(record.game)
    window.shell.autosave.start(record)


def grab(window: MainWindow) -> Image.Image:
    return ImageQt.fromqpixmap(window.grab()).convert("RGB")


def still(window: MainWindow, name: str) -> None:
    QTest.qWait(2500)
    grab(window).save(FOLDER / f"{name}.jpg", quality=90, subsampling=0)


def press(window: MainWindow, keys: str) -> None:
    window.activateWindow()
    QTest.qWait(200)
    QTest.keySequence(window.windowHandle(), keys)


def stills(window: MainWindow) -> None:
    window.resize(*STILL)
    window.shell.preferences.set(SETTINGS["romi"])
    window.shell.go_home()
    press(window, "Ctrl+N")
    still(window, "new-game")
    press(window, "Esc")
    romi = played("romi", 7, "intermediate", lambda moves, who: moves >= 45 and not who.is_computer)
    show(window, romi)
    press(window, "Ctrl+L")
    still(window, "romi")
    okey = played("okey", 5, "normal", lambda moves, who: moves >= 30 and not who.is_computer)
    show(window, okey)
    press(window, "Ctrl+L")
    still(window, "okey")
    show(window, played("okey101", 8, "normal", lambda moves, who: moves >= 16 and not who.is_computer))
    press(window, "Ctrl+L")
    still(window, "okey101")
    show(window, romi)
    window.shell.go_home()
    still(window, "home")
    show(window, played("romi", 3, "intermediate", lambda moves, who: False))
    press(window, "F3")
    QTest.qWait(2000)
    still(window, "review")


def film(window: MainWindow) -> None:
    window.shell.choose_game("romi")
    window.resize(*FILM)
    window.menus.start_demo(deal=61, speed=1)
    frames, times = [], [perf_counter()]
    while times[-1] - times[0] < FILM_SECONDS:
        frames.append(window.grab())
        QTest.qWait(FRAME_MS)
        times.append(perf_counter())
    images = [ImageQt.fromqpixmap(frame).convert("RGB") for frame in frames]
    # One palette and no dithering, so that a frame stores only what has moved.
    palette = images[-1].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image in images)
    lengths = [round(1000 * (later - earlier)) for earlier, later in pairwise(times)]
    first.save(FOLDER / "demo.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"ROMI_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        start_qt()
        window = MainWindow("en")
        window.shell.preferences.change(Sound, muted=True)
        window.show()
        stills(window)
        film(window)
        window.close()
    for path in sorted(FOLDER.iterdir()):
        print(f"{path.name}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
