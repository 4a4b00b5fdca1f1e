"""What the table of every game does: it shows each move, and gives the turn to whoever is next."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QRectF, Signal

from romi_engine.core.game import Outcome
from romi_qt.language import tr
from romi_qt.play.buttons import ButtonStyle, CommandButton
from romi_qt.play.commands import Command
from romi_qt.play.cover import Cover
from romi_qt.play.game_link import GameLink
from romi_qt.play.message_line import Tone
from romi_qt.play.page import TablePage, place
from romi_qt.play.result import Result, ResultCard
from romi_qt.play.script import Beat, Script
from romi_qt.play.shell import Shell
from romi_qt.settings.model import Button
from romi_qt.sound import Cue
from romi_qt.widgets.question import Answer, Question

MenuItems = Sequence[Command | None]
"""None stands for a separator."""


class TableUi(QObject):
    """A game fills in the methods under "What a game adds".

    `viewer` is the seat whose rack is on screen, if any. With no people seated, every rack is.
    """

    changed = Signal()
    """There is something new to save."""

    finished = Signal()
    """The end of the game has been shown."""

    link: GameLink

    def __init__(self, shell: Shell, page: TablePage, next_game: Command) -> None:
        super().__init__(page)
        self.shell, self.page, self.preferences = shell, page, shell.preferences
        self.next_game = next_game
        self.script = Script(self)
        self.viewer: int | None = None
        self.totals: tuple[int, ...] = ()
        self.speed: float | None = None
        self.demo_buttons: Sequence[Sequence[CommandButton]] = ()
        self.acting = self.paused = self.active = self._seated = self._clock_held = False
        self.question: Question | None = None
        self.cover = Cover(
            page, "person", self._next_person, lambda: tr("Click here to see your tiles"), self._lift
        )
        self.handover = Cover(
            page,
            "pass",
            self._next_person,
            lambda: tr("Click here to hide your tiles and hand over"),
            self._hand_over,
        )
        self.ask_to_pause: Callable[[bool], object] = self.pause
        self.curtain = Cover(
            page,
            "pause",
            lambda: tr("Paused"),
            lambda: tr("Click here to go on"),
            lambda: self.ask_to_pause(False),
        )
        self.result_card = ResultCard(page, shell.preferences, next_game, shell.review)
        self.corner = CommandButton(page, shell.demo)
        self.switch = CommandButton(page, shell.switch)
        page.arranged.connect(self._arrange)

    # What a game adds.

    def set_out(self, workspace: object) -> None:
        """Forget the last game, and take up `link` where the workspace, if it fits, left it."""
        raise NotImplementedError

    def workspace(self) -> object:
        """Plain data for what the saved game does not hold: the layout, racks' order, a half-made turn."""
        raise NotImplementedError

    def deal_beats(self) -> Sequence[Beat]:
        raise NotImplementedError

    def move_beats(self, seat: int) -> Sequence[Beat]:
        """How to show the move that the seat has just made."""
        raise NotImplementedError

    def begin_turn(self) -> None:
        """The viewer may act now, or may again after a pause."""
        raise NotImplementedError

    def drop_input(self) -> None:
        """Cancel any drag."""
        raise NotImplementedError

    def redraw(self) -> None:
        """Bring the scene, the panel and the commands up to date."""
        raise NotImplementedError

    def rearrange(self) -> None:
        """The page has new regions, or the settings have changed: place everything anew, and redraw."""
        raise NotImplementedError

    def result(self, outcome: Outcome) -> Result:
        raise NotImplementedError

    def celebrate(self) -> None:
        raise NotImplementedError

    def settle(self) -> None:
        """Put every moving tile where it is going."""
        raise NotImplementedError

    def menus(self) -> tuple[MenuItems, MenuItems]:
        """The table's commands for the Turn menu and the View menu."""
        raise NotImplementedError

    def show_preview(self) -> None:
        """Another seat has moved a tile."""

    def tick(self) -> None:
        """The clock has moved on."""

    @property
    def is_touched(self) -> bool:
        """Whether a turn is half made."""
        return False

    @property
    def is_mid_match(self) -> bool:
        """Whether earlier games count towards a result that is still open."""
        return False

    def has_news(self, seat: int) -> bool:
        """Whether a person must see their rack once more before handing the device over."""
        return False

    # What every game shares.

    @property
    def is_open(self) -> bool:
        return not self.link.people

    @property
    def is_shared(self) -> bool:
        return len(self.link.people) > 1

    @property
    def pace(self) -> float:
        """What the length of a computer's animations is multiplied by."""
        speed = self.preferences.settings.layout.speed if self.speed is None else self.speed
        return 1 / speed if speed else 0

    def name(self, seat: int) -> str:
        return self.link.players[seat].name

    def sit(self, link: GameLink, workspace: object = None, deal: bool = False) -> None:
        """Put a game on the table, in place of any other, and run it if the table is on screen."""
        if self._seated:
            self._interrupt()
            self.script.clear()
            self.link.close()
            self.link.deleteLater()
        self.link, self._seated = link, True
        link.setParent(self)
        link.moved.connect(self._show_move)
        link.ticked.connect(self.tick)
        link.previewed.connect(self.show_preview)
        self.paused = False
        self.viewer = link.people[0] if len(link.people) == 1 else None
        self.result_card.hide()
        self.curtain.hide()
        self.say("")
        self.set_out(workspace)
        self._arrange()
        if self.active:
            self._run(self.deal_beats() if deal else ())

    def resume(self, deal: bool = False) -> None:
        """The table has come on screen."""
        self.active = True
        if self.paused:
            self.take_keys()
        else:
            self._run(self.deal_beats() if deal else ())

    def suspend(self) -> None:
        """The table leaves the screen. All stays as it is, but a shared rack is covered."""
        self.active = False
        self._halt()

    def close(self) -> None:
        self.active = False
        self.script.clear()
        if self._seated:
            self.link.close()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if paused:
            self._halt()
            self.curtain.put_on()
        else:
            self.curtain.hide()
            if self.active:
                self._run(())
            self.changed.emit()

    def take_keys(self) -> None:
        """The keys go to whatever lies on top, and never to the tiles beneath it."""
        if self.paused:
            self.curtain.setFocus()
        elif self.result_card.isHidden():
            self.page.setFocus()
        else:
            self.result_card.take_keys()

    def hold_clock(self, held: bool) -> None:
        """Stop the clock while a dialog that is not about the turn is open."""
        self._clock_held = held
        self.drop_input()
        self.link.run_clock(self.acting and not held)

    def catch_up(self) -> None:
        """A player whose turn has come need not wait for the animation."""
        if self.script.playing and self.viewer is not None and self.viewer == self.link.due:
            self.script.skip()

    def say(self, text: str, tone: Tone = Tone.PLAIN) -> None:
        self.page.message.say(text, tone)

    def refuse(self, reason: str) -> None:
        self.say(reason, Tone.WARNING)
        self.sound(Cue.REFUSE)

    def sound(self, cue: Cue) -> None:
        if self.active and (self.pace or not self.is_open):
            self.shell.sounds.play(cue)

    def ask(self, title: str, text: str, answers: Sequence[Answer]) -> None:
        """A question about the turn. It goes away if the turn does."""
        self.drop_input()
        self.question = Question(self.page, title, text, answers)
        self.question.finished.connect(self._forget_question)

    def show_totals(self, totals: tuple[int, ...]) -> None:
        self.totals = totals
        self.redraw()
        if self.result_card.isVisible():
            self.show_result()

    def show_result(self) -> None:
        if (outcome := self.link.outcome) and not self.demo_buttons:
            self.result_card.present(self.result(outcome))

    def why_not_now(self) -> str:
        due = self.link.due
        if due is None:
            return tr("The game is over.")
        return tr("Wait for your turn: {name} is playing.").format(name=self.name(due))

    def _forget_question(self) -> None:
        self.question = None

    def _run(self, beats: Sequence[Beat]) -> None:
        self.link.start()
        self.take_keys()
        self.script.play([*beats, Beat(self._pass_turn)])

    def _halt(self) -> None:
        self.link.stop()
        self.script.skip()
        self._interrupt()
        if self.is_shared:
            self.viewer = None
            self.say("")  # It may name a tile of the rack that was on screen.
        self.redraw()
        self.changed.emit()

    def _interrupt(self) -> None:
        self.acting = False
        self.cover.hide()
        self.handover.hide()
        self.drop_input()
        if self.question:
            self.question.reject()

    def _show_move(self, seat: int) -> None:
        self.script.skip()
        if self.acting:
            self._interrupt()
        beats = [*self.move_beats(seat), *self._fanfare()]
        if (
            self.is_shared
            and seat == self.viewer
            and self.link.due not in (None, seat)
            and self.has_news(seat)
        ):
            self.script.play([*beats, Beat(self._offer_handover)])
        else:
            self.script.play([*beats, Beat(self._pass_turn)])
        self.changed.emit()

    def _pass_turn(self) -> None:
        if not self.active or self.paused:
            return
        due = self.link.due
        if self.is_shared and due != self.viewer:
            self.drop_input()
            self.viewer = None
        if due is None:
            self._finish()
        elif due not in self.link.people:
            self.redraw()
            self.link.proceed()
        elif due == self.viewer:
            self._let_act()
        else:
            self.redraw()
            self.cover.put_on()

    def _offer_handover(self) -> None:
        if self.active and not self.paused:
            self.handover.put_on()

    def _hand_over(self) -> None:
        self.handover.hide()
        self.say("")
        self.page.setFocus()
        self._pass_turn()

    def _lift(self) -> None:
        self.cover.hide()
        self.page.setFocus()
        self.viewer = self.link.due
        self._let_act()

    def _let_act(self) -> None:
        self.acting = True
        self.begin_turn()
        self.link.run_clock(not self._clock_held)
        self.redraw()

    def _next_person(self) -> str:
        return tr("{name} is next").format(name=self.name(self.link.due or 0))

    def _finish(self) -> None:
        outcome = self.link.outcome
        assert outcome is not None
        result = self.result(outcome)
        self.say(f"{result.title} {result.reason}", Tone.GLAD)
        self.redraw()
        self.finished.emit()
        self.show_result()

    def _fanfare(self) -> Sequence[Beat]:
        """It belongs to the last move, and is not repeated when a finished game is opened."""
        outcome = self.link.outcome
        if outcome is None:
            return ()
        glad = outcome.winner is not None and (self.is_open or outcome.winner in self.link.people)
        beats = [Beat(lambda: self.sound(Cue.WIN if glad else Cue.LOSE))]
        return [*beats, Beat(self.celebrate, 0.9 * min(1, self.pace))] if glad and self.pace else beats

    def _arrange_corner(self, corner: QRectF, unit: float) -> None:
        """The player's own table has the switch of games and Demo there, and any other has its ribbon."""
        own = self.corner.command is self.shell.demo
        self.corner.set_finish(ButtonStyle.PLAIN if own else ButtonStyle.RIBBON)
        hidden = self.preferences.settings.layout.hidden
        self.corner.setHidden(own and Button.DEMO in hidden)
        self.switch.setHidden(not own or Button.SWITCH in hidden)
        shown = [button for button in (self.switch, self.corner) if not button.isHidden()]
        width = (corner.width() + unit / 4) / max(1, len(shown))
        for index, button in enumerate(shown):
            button.unit = unit
            place(
                button, QRectF(corner.left() + index * width, corner.top(), width - unit / 4, corner.height())
            )

    def _arrange(self) -> None:
        regions = self.page.regions
        if regions is None or not self._seated:
            return
        unit = regions.unit
        self.next_game.reword()  # Its owner is no child of the window, which rewords the rest.
        self.cover.unit = self.handover.unit = self.curtain.unit = unit
        self._arrange_corner(regions.corner, unit)
        place(self.cover, regions.rack)
        place(self.curtain, regions.table.united(regions.rack))
        place(self.handover, regions.banner)
        self.result_card.place(regions.table.united(regions.message).united(regions.rack), unit)
        self.rearrange()
