"""What the presenter of every game does: it shows each move, and gives the turn to whoever is next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, TypeVar, cast

from .countdown import LOW_SECONDS, Countdown
from .exercise import Exercise
from .faces import Faces, Moods, thinking_seconds
from .game_link import Callbacks, GameLink, JobRunner
from .jobs import GestureJobs, JobQueue
from .labels import COMMON_LABELS, Labels
from .model import Outcome
from .picture import (
    GLIDING,
    Answer,
    Arrow,
    CoverKind,
    Cue,
    GameResult,
    Mood,
    Motion,
    Overlay,
    Phrases,
    Picture,
    Prompt,
    Tone,
    TurnQuestion,
)
from .script import Frame, Script, Timer
from .tiles import Tile
from .translation import Translator, sentences

ViewT = TypeVar("ViewT")
PictureT = TypeVar("PictureT", bound=Picture)
_PictureT_contra = TypeVar("_PictureT_contra", bound=Picture, contravariant=True)
Totals = tuple[int, ...]


class Mode(Enum):
    """What a table is for."""

    OWN = auto()
    DEMO = auto()
    REVIEW = auto()
    PRACTICE = auto()
    NETWORK = auto()
    RETRY = auto()  # A reviewed game is played on from one of its turns.

    @property
    def shows_result(self) -> bool:
        return self in (Mode.OWN, Mode.NETWORK, Mode.RETRY)

    @property
    def shows_thinking(self) -> bool:
        """Whether the moves are made as one watches, and are not known beforehand."""
        return self not in (Mode.REVIEW, Mode.PRACTICE)


class Screen(Protocol[_PictureT_contra]):
    """Where a presenter is shown. It turns input into gestures, and holds no state of the game."""

    @property
    def is_laid_out(self) -> bool:
        """Whether tiles have places yet, so that a deal could be watched."""

    def show(self, picture: _PictureT_contra, motion: Motion) -> None: ...
    def show_prompt(self, prompt: Prompt) -> None: ...
    def show_overlay(self, overlay: Overlay) -> None: ...
    def play(self, cue: Cue) -> None: ...

    def announce(self, text: str) -> None:
        """Tell a screen reader what a gesture did."""

    def celebrate(self) -> None: ...
    def cancel_drag(self) -> None: ...

    def guard_buttons(self) -> None:
        """The buttons are about to change their meaning, so the rest of a double click must not count."""

    def new_timer(self, callback: Callable[[], None]) -> Timer: ...


class Presenter(ABC, Generic[ViewT, PictureT]):
    """One device's side of a table. It takes gestures and new views, and gives pictures to its screen.

    `viewer` is the seat whose rack is shown, if any. An open table shows every rack, and a watched one none.
    `seen` is the last view that was shown, which lags behind the game while a move is animated. While the
    presenter is not `active` its table is out of sight, and while it is `acting` the viewer may move.
    """

    labels: ClassVar[Labels] = COMMON_LABELS
    link: GameLink
    seen: ViewT

    def __init__(self, tr: Translator, mode: Mode, screen: Screen[PictureT]) -> None:
        self.tr, self.mode, self.screen = tr, mode, screen
        self.changed = Callbacks[[]]()
        """There is something new to save."""
        self.finished = Callbacks[[]]()
        """The end of the game has been shown."""
        # The screen's owner keeps these up to date with the player's settings and rights.
        self.speed, self.level, self.may_deal = 1.0, "", mode.shows_result
        self.has_motion = True
        """Without it, faces stay calm and no confetti falls."""
        self.script, self.jobs = Script(screen.new_timer), JobQueue()
        self._faces, self._search = Faces(screen.new_timer, self.redraw), GestureJobs(self.jobs.lane())
        self.countdown = Countdown(screen.new_timer, self._tick)
        self.viewer: int | None = None
        self.exercise: Exercise | None = None
        self.totals: Totals = ()
        self.prompt, self.overlay = Prompt(), Overlay()
        self.lit: frozenset[Tile] = frozenset()
        """Tiles that are pointed out, as by a hint."""
        self._arrow: Arrow | None = None
        self.acting = self.paused = self.active = self.is_seated = self._clock_held = False
        self.ends_match = False
        """The game is over, and has given a match its champion."""
        self.must_hand_over = False
        """The viewer's turn is over, but their rack stays in view until they pass the device on."""
        self._playing: int | None = None

    # What a game adds.

    @abstractmethod
    def picture(self) -> PictureT: ...

    @abstractmethod
    def commands(self) -> Mapping[str, bool]:
        """Whether each command is enabled, by the name of the method that carries it out."""

    @abstractmethod
    def workspace(self) -> object:
        """Plain data for what the saved game does not hold: the layout, racks' order, a half-made turn."""

    @abstractmethod
    def result(self, outcome: Outcome) -> GameResult: ...

    @abstractmethod
    def _set_out(self, workspace: object) -> None:
        """Forget the last game, and take up `link` where the workspace, if it fits, left it."""

    @abstractmethod
    def _deal_frame(self, pace: float) -> Frame: ...

    @abstractmethod
    def _move_frames(self, seat: int) -> Sequence[Frame]:
        """How to show the move that the seat has just made."""

    @abstractmethod
    def _begin_turn(self, seat: int) -> None:
        """The viewer may act now, or may again after a pause."""

    def _usual_thinking(self, before: ViewT, after: ViewT) -> float:
        """The seconds that a computer takes over the move between those views, at normal speed."""
        return 1

    def _next_step(self) -> str:
        """What the viewer should do now, in their own turn."""
        return self._your_turn()

    def _how_to_go_on(self) -> str:
        """What the viewer should do for another game."""
        return self.tr("Press Next game to play again.")

    def _who_goes_on(self) -> str:
        """The same, for a viewer who may not deal."""
        return self.tr("The host starts the next game.")

    @property
    def is_touched(self) -> bool:
        """Whether a turn is half made."""
        return False

    @property
    def is_mid_match(self) -> bool:
        """Whether earlier games count towards a result that is still open."""
        return False

    def _has_news(self, seat: int) -> bool:
        """Whether a person must see their rack once more before handing the device over."""
        return False

    def _show_preview(self) -> None:
        """Another seat has moved a tile, in a turn that is not over."""

    def _time_out_move(self) -> object:
        return self.link.time_out_move(None, self.level)

    # The table.

    @property
    def is_open(self) -> bool:
        return not (self.link.people or self.link.is_watched)

    @property
    def is_shared(self) -> bool:
        return len(self.link.people) > 1

    @property
    def waits_for_computer(self) -> bool:
        seat = None if self.acting or self.must_hand_over else self._playing
        return seat is not None and self.link.players[seat].is_computer

    @property
    def pace(self) -> float:
        """What the length of a computer's animations is multiplied by."""
        return 1 / self.speed if self.speed else 0

    def name(self, seat: int) -> str:
        return self.link.players[seat].name

    def shows_rack(self, seat: int) -> bool:
        return self.is_open or seat == self.viewer

    def use_jobs(self, runner: JobRunner) -> None:
        self.jobs.runner = runner

    def sit(self, link: GameLink, workspace: object = None, deal: bool = False, totals: Totals = ()) -> None:
        """Put a game on the table, in place of any other, and run it if the table is in sight."""
        if self.is_seated:
            self._interrupt()
        self._leave_game()
        self.link, self.totals, self.is_seated, self.paused, self.lit = link, totals, True, False, frozenset()
        link.moved.connect(self._show_move)
        link.previewed.connect(self._show_preview)
        self.viewer = link.people[0] if len(link.people) == 1 else None
        self._playing, self.must_hand_over = link.due, False
        self._set_out(workspace)
        self._lay_over(cover=None, result=None)
        self.say("")
        self.refresh(afresh=True)
        self.countdown.follow(link)
        if self.active:
            self._run(deal)

    def resume(self, deal: bool = False) -> None:
        """The table has come into sight."""
        self.active = True
        if not self.paused:
            self._run(deal)

    def suspend(self) -> None:
        """The table goes out of sight. All stays as it is, but a shared rack is covered."""
        self.active = False
        self._halt()

    def close(self) -> None:
        self.active = False
        self._leave_game()
        self.jobs.close()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if paused:
            self._halt()
            return
        self._lay_over(cover=None)
        if self.active:
            self._run(deal=False)
        self.changed.emit()

    def hold_clock(self, held: bool) -> None:
        """Stop the clock while a dialog that is not about the turn is open."""
        self._clock_held = held
        self.drop_input()
        self.link.run_clock(self.acting and not held)

    def show_totals(self, totals: Totals) -> None:
        self.totals = totals
        self.redraw()
        if self.overlay.result:
            self.show_result()

    # Gestures.

    def run(self, command: str) -> None:
        """Carry out one of the `commands`, if it is enabled."""
        if not self._search.puts_off(self.run, command) and self.commands()[command]:
            getattr(self, command)()

    def submit(self, move: object) -> None:
        if self.acting and self.viewer is not None and self._admits(move):
            self.screen.guard_buttons()
            self.link.submit(self.viewer, move)

    def answer(self, number: int | None) -> None:
        """Close the question with the answer of that number, or with none."""
        if question := self.overlay.question:
            self._lay_over(question=None)
            if number is not None and (action := question.answers[number].action):
                action()

    def lift_cover(self) -> None:
        """Lift the cover between two people's turns."""
        if self.overlay.cover is CoverKind.HANDOVER:
            self._lay_over(cover=None)
            self.say("")
            self._pass_turn()
        elif self.overlay.cover is CoverKind.NEXT_PERSON:
            self._lay_over(cover=None)
            if self.prompt.tone is Tone.WARNING:
                self.say("")  # The warning asked to uncover the rack.
            self._pass_turn(uncovered=True)

    def show_result(self) -> None:
        if (outcome := self.link.outcome) and self.mode.shows_result:
            self._lay_over(result=self.result(outcome))

    def hide_result(self) -> None:
        self._lay_over(result=None)

    def catch_up(self) -> None:
        """A player whose turn has come need not wait for the animation."""
        if self.script.playing and self.viewer is not None and self.viewer == self.link.due:
            self.script.skip()

    def end_thinking(self) -> bool:
        """Show the move that a computer seems to be thinking about, if it is made. Says whether it was."""
        if is_made := self.script.playing and self._faces.thinker is not None:
            self.script.hurry()
        return is_made

    def drop_input(self) -> None:
        self.screen.cancel_drag()

    # Hints.

    def may_hint(self) -> bool:
        """Whether a hint can be given now. If not, the prompt says why."""
        tr = self.tr
        self.catch_up()
        if not self.link.hints_allowed:
            self.refuse(tr("There are no hints at this table."))
        elif self.paused or (self.viewer is None and self.link.due in self.link.people):
            self.refuse(tr("Uncover your tiles first."))
        elif not self.acting:
            self.refuse(self.why_not_now())
        else:
            return True
        return False

    @property
    def arrow(self) -> Arrow | None:
        """Where a hint says that the lit tiles should go. There is no arrow once they are not lit."""
        return self._arrow if self.lit and self.acting else None

    def give_hint(self, text: str, phrases: Phrases = ()) -> None:
        self.mark_hinted()
        self.say(text, Tone.GLAD, phrases)

    def mark_hinted(self) -> None:
        self.link.hinted = True
        self.changed.emit()

    def light(self, tiles: Iterable[Tile], arrow: Arrow | None = None, motion: Motion = GLIDING) -> None:
        self.lit, self._arrow = frozenset(tiles), arrow
        self.redraw(motion)

    # Telling the screen.

    def redraw(self, motion: Motion = GLIDING) -> None:
        self._renew_instruction()
        self.screen.show(self.picture(), motion)

    def refresh(self, afresh: bool = False) -> None:
        """Show everything at once, as when the screen or the settings have changed."""
        self.redraw(Motion(0, afresh=afresh))

    def say(
        self, text: str, tone: Tone = Tone.PLAIN, phrases: Phrases = (), is_passing: bool = False
    ) -> None:
        """Give news, in place of the last. The instruction stays beside it."""
        self.prompt = self._instructing(Prompt(text, tone, "", phrases, is_passing))
        self.screen.show_prompt(self.prompt)

    def refuse(self, reason: str) -> None:
        self.say(reason, Tone.WARNING)
        self.sound(Cue.REFUSE)

    def sound(self, cue: Cue) -> None:
        if self.active and (self.pace or not self.is_open):
            self.screen.play(cue)

    def why_not_now(self) -> str:
        tr, due = self.tr, self.link.due
        if due is None:
            return tr("The game is over.")
        if self.must_hand_over:
            return tr("Hand over first.")
        if self.link.is_watched or self.link.is_awaited(due):
            return self._other_turn(due)
        return tr("Wait for your turn: {name} is playing.").format(name=self.name(due))

    def _admits(self, move: object) -> bool:
        """Whether the move may be made, which at a practice table is for its exercise to say."""
        return self.exercise is None or (self.exercise.admit is not None and self.exercise.admit(move))

    def _lit_seat(self, turn: int) -> int:
        """The seat to light up. While a computer's move is being shown, that is still the computer's."""
        return self._playing if self.script.playing and self._playing is not None else turn

    def _react(self, moods: Moods) -> None:
        if self.has_motion and self.pace and self.active:
            self._faces.react(moods)

    def _moods(self, outcome: Outcome | None, lasting: Moods) -> Sequence[Mood]:
        seats, victors = len(self.link.players), self.link.victors if outcome else None
        return self._faces.moods(seats, victors, lasting) if self.has_motion else [Mood.CALM] * seats

    def _your_turn(self) -> str:
        if self.is_shared and self.viewer is not None:
            return self.tr("Your turn, {name}.").format(name=self.name(self.viewer))
        return self.tr("Your turn.")

    def _other_turn(self, seat: int) -> str:
        if self.link.is_awaited(seat):
            return self.tr("Waiting for {name}, who is not connected.").format(name=self.name(seat))
        return self.tr("{name} is playing.").format(name=self.name(seat))

    def _ask(self, title: str, text: str, answers: Sequence[Answer], about: Iterable[Tile] = ()) -> None:
        self.drop_input()
        self._lay_over(question=TurnQuestion(title, text, answers, tuple(about)))

    def _lay_over(self, **parts: Any) -> None:
        self.overlay = self.overlay._replace(**parts)
        self.screen.show_overlay(self.overlay)
        self._renew_instruction()

    def _renew_instruction(self) -> None:
        if (prompt := self._instructing(self.prompt)) != self.prompt:
            self.prompt = prompt
            self.screen.show_prompt(prompt)

    def _instructing(self, prompt: Prompt) -> Prompt:
        """News that already says what to do, as a refusal may, is not followed by the same words."""
        instruction = self._instruction()
        return prompt._replace(instruction="" if instruction in prompt.news else instruction)

    def _instruction(self) -> str:
        """What to do next. It follows from the state of the table, so no news can take its place."""
        tr, seat = self.tr, self._playing
        if self.acting:
            return self._next_step()
        if self.paused or not self.active or self.mode in (Mode.DEMO, Mode.REVIEW, Mode.PRACTICE):
            return ""
        if seat is None:
            how = tr("Press New match to play again.") if self.ends_match else self._how_to_go_on()
            return how if self.may_deal else self._who_goes_on()
        if self.overlay.cover in (CoverKind.HANDOVER, CoverKind.NEXT_PERSON) or self.must_hand_over:
            text = tr("Hand over to {name}.") if seat in self.link.people else tr("Hide your tiles to go on.")
            return text.format(name=self.name(seat))
        return "" if seat in self.link.people else self._other_turn(seat)

    # The flow of turns.

    def _run(self, deal: bool) -> None:
        self.link.start()
        frames = [Frame(self._pass_turn)]
        if deal and self.pace and self.screen.is_laid_out:
            frames[:0] = Frame(self._name_starter), self._deal_frame(min(1, self.pace))
        self.script.play(frames)

    def _leave_game(self) -> None:
        for part in self.script, self._faces, self.jobs, self.countdown:
            part.clear()
        if self.is_seated:
            self.link.close()

    def _name_starter(self) -> None:
        self.sound(Cue.DEAL)
        due = self.link.due or 0
        text = self.tr("You start.") if self.link.is_reader(due) else self.tr("{name} starts.")
        self.say(text.format(name=self.name(due)))

    def _halt(self) -> None:
        self.link.stop()
        self.script.skip()
        self._faces.clear()
        self._interrupt()
        if self.is_shared:
            self.viewer, self.must_hand_over = None, False
            self.say("")  # It may name a tile of the rack that was shown.
        self.redraw()
        self.changed.emit()

    def _interrupt(self) -> None:
        self.acting = False
        self.drop_input()
        self._lay_over(cover=CoverKind.PAUSE if self.paused else None, question=None)

    def _show_move(self, seat: int) -> None:
        is_awaited = not self.script.playing
        self.script.skip()
        if self.acting:
            self._interrupt()
        thought = Frame(lambda: None, self._thinking_left(seat) if is_awaited else 0)
        frames = [thought, Frame(self._faces.stop_thinking), *self._move_frames(seat), *self._fanfare()]
        hands_over = self.is_shared and seat == self.viewer and self.link.due not in (None, seat)
        self.must_hand_over = hands_over and self._has_news(seat)
        self._playing = self.link.due if seat in self.link.people and self.link.due is not None else seat
        last = self._offer_handover if self.must_hand_over else self._pass_turn
        self.script.play([*frames, Frame(last)])
        self.changed.emit()

    def _thinking_left(self, seat: int) -> float:
        """How much longer a computer should seem to think, after the time that its search has taken."""
        link, before = self.link, cast(Any, self.seen)
        # A host's clock does not stop for what this screen shows.
        is_urgent = link.is_clock_running and link.due in link.people
        if self._faces.thinker != seat or not link.players[seat].is_computer or is_urgent:
            return 0
        after, computers = link.view(before.seat), sum(player.is_computer for player in link.players)
        seconds = thinking_seconds(self._usual_thinking(before, after), len(after.history), computers)
        return max(0, seconds * self.pace - self._faces.seconds_thought)

    def _offer_handover(self) -> None:
        if self.active and not self.paused:
            self._lay_over(cover=CoverKind.HANDOVER)

    def _pass_turn(self, uncovered: bool = False) -> None:
        due = self._playing = self.link.due
        self.must_hand_over = False
        if not self.active or self.paused:
            return
        if self.is_shared and due != self.viewer:
            self.drop_input()
            self.viewer = due if uncovered else None
        if due is None:
            # Over a network the game can end while an earlier move is being shown. The result must wait.
            if cast(Any, self.seen).outcome:
                self._finish()
        elif due not in self.link.people:
            if self.pace and self.mode.shows_thinking:
                self._faces.think(due)
            self.redraw()
            self.link.proceed()
        elif due == self.viewer:
            self.acting = True
            self.screen.guard_buttons()
            self._begin_turn(due)
            self.link.run_clock(not self._clock_held)
            self.redraw()
            if self.link.seconds_left == 0:  # After a time-out, the turn's next move is late too.
                self.countdown.look()
        else:
            self.redraw()
            self._lay_over(cover=CoverKind.NEXT_PERSON)

    def _finish(self) -> None:
        assert self.link.outcome is not None
        result = self.result(self.link.outcome)
        self.say(sentences(result.title, result.reason), Tone.GLAD)
        self.redraw()
        self.finished.emit()
        self.show_result()

    def _fanfare(self) -> Sequence[Frame]:
        """Sound the end of the game. This is not repeated when a finished game is opened."""
        if (outcome := self.link.outcome) is None:
            return ()
        glad = bool(self.link.victors) if self.is_open else self.link.cheers(self.link.victors)
        sound = Frame(partial(self.sound, Cue.WIN if glad else Cue.LOSE))
        confetti = Frame(self.screen.celebrate, 0.9 * min(1, self.pace))
        showers = 0 if not (glad and self.pace and self.has_motion) else 3 if self.result(outcome).feat else 1
        return [sound, *[confetti] * showers]

    def _tick(self, left: int, is_new: bool) -> None:
        if is_new:
            self.redraw()
        if is_new and self.acting:
            self.changed.emit()
            if left <= LOW_SECONDS:
                self.sound(Cue.TICK)
            if left == LOW_SECONDS:
                self.say(self.tr("Ten seconds left."), Tone.WARNING)
        if self.acting and not left:
            self.link.run_clock(False)
            if (move := self._time_out_move()) is None:
                self.say(self.tr("Time is up."), Tone.WARNING)
            else:
                self.submit(move)
