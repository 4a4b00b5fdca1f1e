"""Play a whole game of each kind in Firefox or WebKit, and keep screenshots to look at.

python -m tests.browser.trial firefox|webkit FOLDER

These browsers call their makers by themselves, so run it in a network namespace that has only loopback.
"""

import asyncio
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from romi_engine.games import GAMES
from romi_engine.net.messages import PROTOCOL, Join
from tests.browser.hinted import HintedPlayer
from tests.browser.hosts import serving_on_a_thread
from tests.browser.phones import SIDEWAYS, TABLET, UPRIGHT
from tests.browser.webdriver import BROWSERS, driving
from tests.sockets import LOOPBACK, Caller

LONGEST_GAME_SECONDS = 600
DRAGS_BEFORE_RELOAD = 7
PLACES = """[...document.querySelectorAll(".slot, .meld .tile, .spot .tile")]
  .map((place) => place.dataset.id ?? place.firstChild.dataset.id).join()"""


async def sit_down(server, code):
    """A program is the second person, without whom no game begins."""

    async def play():
        while not (caller.update and caller.update.view.outcome):
            await (caller.move() if caller.is_due else asyncio.sleep(0.05))

    caller = await Caller.calling(server.address, Join(PROTOCOL, "Bo", code))
    caller.playing = asyncio.create_task(play())


class Trial:
    def __init__(self, phone, server, folder):
        self.phone, self.server, self.folder = phone, server, folder

    def photograph(self, name, sizes=(SIDEWAYS, UPRIGHT)):
        for width, height in sizes:
            self.phone.turn((width, height))
            sleep(1)
            (self.folder / f"{name}-{width}x{height}.png").write_bytes(self.phone.screenshot())

    def reload(self):
        """Nothing may have moved."""
        sleep(1)
        before = self.phone.evaluate(PLACES)
        assert self.phone.evaluate("errors") == []
        self.phone.load()
        self.phone.wait(f"{PLACES} === {before!r}")

    def open_table(self, game):
        phone = self.phone
        phone.load("about:blank")
        phone.load(f"http://{LOOPBACK}:{self.server.port}/")
        phone.type("[name=name]", "Ada")
        self.photograph("join")
        for control in "create", f"game {game}", "hints":
            phone.tap(f'[data-id="{control}"]')
            sleep(0.5)
        self.photograph(f"{game}-setup")
        phone.tap("[data-id=open]")
        self.server.run(sit_down(self.server, phone.wait("location.hash")[1:]))
        self.photograph(f"{game}-lobby")
        phone.tap("[data-id=start]")

    def play(self, game):
        self.open_table(game)
        player, deadline, has_reloaded = HintedPlayer(self.phone), monotonic() + LONGEST_GAME_SECONDS, False
        while not (seen := player.look())["is_over"]:
            assert monotonic() < deadline, seen
            if seen["arrow"] and player.made["drag"] >= DRAGS_BEFORE_RELOAD and not has_reloaded:
                self.photograph(f"{game}-hint", [UPRIGHT])
                self.reload()
                self.photograph(f"{game}-table", [TABLET, SIDEWAYS, UPRIGHT])
                has_reloaded = True
            player.step()
        self.photograph(f"{game}-result")
        assert has_reloaded
        assert self.phone.evaluate("errors") == []
        print(game, "was played to its end:", dict(player.made), flush=True)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=BROWSERS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=GAMES, action="append", help="default: all")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as tables,
        serving_on_a_thread(Path(tables)) as server,
        driving(arguments.browser) as phone,
    ):
        print(arguments.browser, phone.version)
        try:
            for game in arguments.game or GAMES:
                Trial(phone, server, arguments.folder).play(game)
        except AssertionError:
            (arguments.folder / "failure.png").write_bytes(phone.screenshot())
            raise


if __name__ == "__main__":
    main()
