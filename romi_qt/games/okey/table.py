"""The Okey table: it keeps each person's rack, and shows the hand from the viewer's seat."""

from collections.abc import Sequence

from romi_engine.core.game import Outcome
from romi_engine.core.rack import Rack
from romi_engine.core.tiles import Tile
from romi_engine.games.okey.match import is_under_way
from romi_engine.games.okey.moves import Move, Show
from romi_engine.games.okey.options import SEATS
from romi_engine.games.okey.rack import Arranger, by_melds, by_runs
from romi_engine.games.okey.view import PastMove, View
from romi_qt.art.tiles import Glow
from romi_qt.games.okey import words
from romi_qt.games.okey.controls import Controls
from romi_qt.games.okey.drawings import portraits_for
from romi_qt.games.okey.hand import Hand
from romi_qt.games.okey.keyboard import OkeyKeyboard
from romi_qt.games.okey.labels import SeatLabel
from romi_qt.games.okey.narrator import Narrator
from romi_qt.games.okey.page import OkeyPage
from romi_qt.games.okey.pointer import OkeyPointer
from romi_qt.games.okey.room import SMALL_COLUMNS
from romi_qt.games.okey.scene import DECK_TOP, OkeyScene, Picture
from romi_qt.games.okey.spoken import named_things
from romi_qt.language import tr
from romi_qt.play.commands import Command
from romi_qt.play.racks import dump_racks, load_racks
from romi_qt.play.result import Result
from romi_qt.play.script import Beat
from romi_qt.play.shell import Shell
from romi_qt.play.table import MenuItems, TableUi
from romi_qt.scene.confetti import shower
from romi_qt.scene.spoken import NameTags, is_listening
from romi_qt.scene.tile_layer import GLIDE, Spot
from romi_qt.sound import Cue
from romi_qt.widgets.question import Answer
from romi_qt.words import face_name


class OkeyTable(TableUi):
    """`seen` is the last view that was shown. `near` is the seat at the bottom: the last viewer's."""

    page: OkeyPage

    def __init__(self, shell: Shell, next_game: Command) -> None:
        next_game.rename(lambda: tr("New hand"))
        super().__init__(shell, OkeyPage(shell.preferences), next_game)
        self.scene = OkeyScene(self.page)
        self.hand, self.narrator = Hand(self), Narrator(self)
        self.pointer = self.page.view.pointer = OkeyPointer(self)
        self.keyboard = self.page.view.keys = OkeyKeyboard(self)
        self._tags = NameTags(self.page.view)
        self.near = 0
        self.arrangers: dict[int, Arranger] = {}
        self.leaving: Tile | None = None
        self.lit: frozenset[Tile] = frozenset()
        """Tiles to point out until the next move. The deck goes by `DECK_TOP`."""
        self._new: Tile | None = None
        self.controls = Controls(self)

    @property
    def own(self) -> View:
        """The game as it stands, from the near seat."""
        view: View = self.link.view(self.near)
        return view

    @property
    def arranger(self) -> Arranger | None:
        """The rack that the player may touch."""
        return None if self.viewer is None or self.paused else self.arrangers[self.viewer]

    @property
    def is_mid_match(self) -> bool:
        return is_under_way(self.own)

    def shows_rack(self, seat: int) -> bool:
        return self.is_open or seat == self.viewer

    def set_out(self, workspace: object) -> None:
        link, stored = self.link, load_racks(workspace)
        self.near = next((seat for seat in (link.due, *link.people) if seat in link.people), 0) or 0
        self.seen: View = self.own
        self.arrangers = {}
        for seat in link.people or range(SEATS):
            tiles = link.view(seat).rack
            self.arrangers[seat] = Arranger(stored.get(seat) or by_runs(tiles, self.seen.rules))
            self.follow_rack(seat)
        self.leaving, self._new, self.lit = None, None, frozenset()
        self.hand.empty()
        self.scene.release()
        self.scene.layer.show({})

    def workspace(self) -> object:
        return dump_racks({seat: arranger.rack for seat, arranger in self.arrangers.items()})

    def follow_rack(self, seat: int) -> Tile | None:
        """Bring the seat's rack up to date, if it is kept here, and return the tile that has come to it."""
        self._new, self.lit = None, frozenset()
        if (arranger := self.arrangers.get(seat)) is None:
            return None
        view = self.link.view(seat)
        self._new = next((tile for tile in view.rack if tile not in arranger.rack), None)
        arranger.hold(view.rack, self.hand.wish)
        if self.is_open:
            arranger.rack = self._laid_out(seat, view.rack)
        elif self._new:
            self.keyboard.follow(arranger.rack.slot_of(self._new))
        self.hand.empty()
        return self._new

    def deal_beats(self) -> Sequence[Beat]:
        return self.narrator.deal()

    def move_beats(self, seat: int) -> Sequence[Beat]:
        return self.narrator.move(seat)

    def begin_turn(self) -> None:
        assert self.viewer is not None
        self.near = self.viewer
        history = self.own.history
        if history and history[-1].seat == self.viewer:
            self.prompt(self._own_news(history[-1]))
            return
        self.sound(Cue.TURN)
        self.prompt(
            tr("Your turn, {name}.").format(name=self.name(self.near)) if self.is_shared else tr("Your turn.")
        )

    def prompt(self, news: str = "") -> None:
        """Say what has happened, and what is to be done next."""
        view, step = self.seen, ""
        if self.acting:
            own = self.own
            step = words.next_step(own, self.name(own.before), self.hand.lifted, self.hand.would_finish())
        elif view.outcome:
            may_deal = self.next_game.isEnabled() and not self.demo_buttons
            step = tr("Press New hand to play again.") if may_deal and not news else ""
        elif not news or view.turn not in (self.viewer, view.history[-1].seat if view.history else None):
            step = tr("{name} is to play.").format(name=self.name(view.turn))
        self.say(f"{news} {step}".strip())

    def submit(self, move: Move) -> None:
        if self.acting:
            self.controls.guard_turn_buttons()
            self.link.submit(self.near, move)

    def ask(self, title: str, text: str, answers: Sequence[Answer]) -> None:
        """Over the table, since here a question is about the rack."""
        super().ask(title, text, answers)
        if self.question and self.page.regions:
            self.question.centre_on(self.page.mapToGlobal(self.page.regions.table.center().toPoint()))

    def drop_input(self) -> None:
        self.pointer.cancel()

    def menus(self) -> tuple[MenuItems, MenuItems]:
        return self.controls.menus()

    def result(self, outcome: Outcome) -> Result:
        return words.result(self.own, self.link.players, self.link.open_racks())

    def celebrate(self) -> None:
        shower(
            self.page.view.scene(),
            self.scene.layer.animator,
            self.scene.room.page,
            self.page.devicePixelRatioF(),
        )

    def settle(self) -> None:
        self.scene.layer.animator.finish()

    def resume(self, deal: bool = False) -> None:
        super().resume(deal)
        self._set_atmosphere()

    def suspend(self) -> None:
        super().suspend()
        self._set_atmosphere()
        self._name_no_tiles()

    def pause(self, paused: bool) -> None:
        super().pause(paused)
        if paused:
            self._name_no_tiles()

    def rearrange(self) -> None:
        self.page.view.setAccessibleName(tr("Table and rack"))
        if self.active:
            self._set_atmosphere()
        if not self.page.message.text:
            self.prompt()
        self.redraw(0)

    def redraw(self, seconds: float = GLIDE, source: Spot | None = None, stagger: float = 0) -> None:
        if self.acting and self.link.is_saving:
            return  # A dropped tile stays where it fell until its move is shown, and does not fly back first.
        if self.viewer is None:
            self.hand.empty()
        self.controls.refresh()
        self.scene.show(self._picture(), seconds, source, stagger)
        self.keyboard.refresh()
        if is_listening() and self.scene.is_laid_out:
            self._tags.show(named_things(self.scene))

    def _name_no_tiles(self) -> None:
        """The line of text must not tell what a cover hides."""
        if self.seen.outcome is None:
            self.prompt()

    def _own_news(self, past: PastMove) -> str:
        if isinstance(past.move, Show):
            return words.move_text(past, self.name(past.seat))
        return tr("You have taken {tile}.").format(tile=face_name(self._new.face)) if self._new else ""

    def _set_atmosphere(self) -> None:
        okey = self.preferences.settings.okey
        alive = self.active and okey.ambience
        self.scene.backdrop.move(alive)
        self.shell.sounds.set_ambience(okey.scene if alive else None)

    def _laid_out(self, seat: int, tiles: Sequence[Tile]) -> Rack:
        rules = self.seen.rules
        return by_melds(tiles, rules) if seat == self.near else by_melds(tiles, rules, SMALL_COLUMNS)

    def _picture(self) -> Picture:
        view, hand, players = self.seen, self.hand, self.link.players
        racks = {seat: arranger.rack for seat, arranger in self.arrangers.items() if self.shows_rack(seat)}
        if view.winning_hand and view.turn != self.viewer:
            racks[view.turn] = self._laid_out(view.turn, view.winning_hand)
        glows = dict.fromkeys(filter(None, [self._new]), Glow.OWN)
        glows |= dict.fromkeys(self.lit, Glow.PLAYED)
        if self.acting and not self.lit:
            own = self.own
            offers = (DECK_TOP, own.offered) if own.must_take else ()
            glows |= dict.fromkeys(filter(None, (*offers, own.twin_to_show)), Glow.PLAYED)
        glows |= dict.fromkeys(hand.left_over, Glow.FAULT)
        glows |= dict.fromkeys(filter(None, [hand.lifted]), Glow.SELECTED)
        due = view.outcome.winner if view.outcome else view.turn
        points = view.points if view.options.match else (None,) * SEATS
        seats = tuple(
            SeatLabel(player.name, face, points[seat], seat == due, self.link.seat_note(seat))
            for seat, (player, face) in enumerate(zip(players, portraits_for(players), strict=True))
        )
        return Picture(view, self.near, seats, racks, glows, hand.lifted, self.leaving, self.paused)
