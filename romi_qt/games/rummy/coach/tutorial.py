"""Romi's lessons, on its real table."""

from collections.abc import Callable
from dataclasses import replace

from romi_engine.core.notation import read_faces
from romi_engine.core.picture import Cue
from romi_engine.core.tiles import Supply, faces_of
from romi_engine.core.translation import sentences
from romi_engine.games.rummy.coach.lessons import LESSONS, Lesson, LessonAction, Topic, lesson_words
from romi_engine.games.rummy.coach.puzzles import Progress
from romi_engine.games.rummy.editing.gestures import Click
from romi_engine.games.rummy.moves import Draw, Play
from romi_engine.games.rummy.presenter import TurnExercise
from romi_qt.coach.card import CardLine, note, title
from romi_qt.coach.tutorial import Tutorial, offer_lessons
from romi_qt.language import tr
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Shell
from romi_qt.theme import GOOD
from .practice import PracticeTable
from .progress import PROGRESS, load_progress

_LOW_CARD = 18


class RummyTutorial(Tutorial):
    table: PracticeTable

    def __init__(self, shell: Shell) -> None:
        table = PracticeTable(shell, TurnExercise(self._advise, self._admit), keeps_size=True)
        super().__init__(shell, table, table.card, len(LESSONS))
        self._presenter, table.controls.shows_hidden = table.presenter, True
        table.card.buttons = self.buttons
        table.changed.connect(self._judge)
        table.controls.validate.triggered.connect(self._validated)
        self._set_up()

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    def _set_up(self) -> None:
        self._ready = False
        table, lesson = self.table, self.lesson
        position = lesson.position
        # A pool is never empty here, or the button would say Pass.
        pool = Supply(position.rack + position.table_tiles).take(read_faces(f"{lesson.pool} k1 k1"))
        table.set_position(position, pool)
        for tile in Supply(position.rack).take(read_faces(lesson.clicked)):
            self._presenter.edit(Click(tile))
        self._ready = True
        self._judge()

    def _admit(self, move: object) -> bool:
        """Whether the lesson asks for this end of the turn. Once it is done, either end turns the page."""
        lesson, draft = self.lesson, self._presenter.draft
        if self.done:
            self._turn(+1)
            return False
        laid = draft is not None and lesson.is_laid(draft.board)
        wanted = {
            LessonAction.DRAW: isinstance(move, Draw),
            LessonAction.END_TURN: laid and isinstance(move, Play),
        }
        if not wanted.get(lesson.action):
            self._presenter.refuse(sentences(tr("Not yet."), lesson_words(tr, lesson.topic).task))
            return False
        self._praise()
        return True

    def _validated(self) -> None:
        draft = self._presenter.draft
        if self.lesson.action is not LessonAction.VALIDATE or self.done or draft is None:
            return
        if set(faces_of(draft.laid)) != set(read_faces(self.lesson.clicked)):
            self._turn(0)  # The player has changed the table, so the lesson puts it back and checks that.
            self._presenter.validate()
        self._praise()

    def _judge(self) -> None:
        lesson, draft = self.lesson, self._presenter.draft
        if self.done or not self._ready or draft is None:
            return
        undone = lesson.action is LessonAction.UNDO and not draft.table_changed
        if undone or (lesson.action is LessonAction.LAY and lesson.is_laid(draft.board)):
            self._praise()
            self._presenter.say("")
            self._presenter.sound(Cue.TURN)
        elif lesson.topic is not Topic.GO_OUT:
            self._presenter.light(tile for tile in draft.rack.tiles if tile.face in lesson.faces)

    def _show_words(self, place: CardLine) -> None:
        words, draft = lesson_words(tr, self.lesson.topic), self._presenter.draft
        lines = [place, title(words.title)]
        regions = self.table.page.regions
        # The message line has the task too, so a card in a tablet's strip can do without it.
        is_low = regions is not None and regions.panel.height() < _LOW_CARD * regions.unit
        task = CardLine("" if is_low else words.task, bold=True)
        lines += [CardLine(words.moral, GOOD)] if self.done else [CardLine(words.rule), task]
        if draft and not draft.position.opened:
            points, minimum = draft.opening_points, draft.position.opening
            text = tr("{points} of {minimum}").format(points=points, minimum=minimum)
            lines.append(note(text, min(1, points / minimum)))
        self.table.card.tell(*lines)

    def _wanted(self) -> Command | None:
        controls, lesson, draft = self.table.controls, self.lesson, self._presenter.draft
        if lesson.action is LessonAction.END_TURN:
            return controls.end_turn if draft and lesson.is_laid(draft.board) else None
        buttons = {
            LessonAction.DRAW: controls.draw,
            LessonAction.VALIDATE: controls.validate,
            LessonAction.UNDO: controls.undo,
        }
        return buttons.get(lesson.action)

    def _advise(self) -> str:
        lesson, task, draft = self.lesson, lesson_words(tr, self.lesson.topic).task, self._presenter.draft
        assert draft is not None
        if self.done:
            return tr("Well done! Press Next.")
        if lesson.faces and (stray := sorted(tile for tile in draft.laid if tile.face not in lesson.faces)):
            text = tr("This is not needed here: {tiles}. Drag it back to your rack, or press Undo.")
            return text.format(tiles=tr.tiles(stray))
        if lesson.action is LessonAction.END_TURN and lesson.is_laid(draft.board):
            return tr("Now press End turn.")
        is_joker_passed_by = draft.laid and not draft.owed and len(draft.grid.table) == 1
        if lesson.topic is Topic.TAKE_JOKER and is_joker_passed_by:
            return sentences(tr("The joker only made room. Press Undo."), task)
        is_stuck = lesson.faces and set(lesson.faces) <= set(faces_of(draft.laid))
        return sentences(tr("Make every meld whole.") if is_stuck else "", task)


def offer_once(shell: Shell, learn: Callable[[], object]) -> None:
    def note_answer() -> None:
        shell.home.update(PROGRESS, Progress, lambda old: replace(old, tutorial_offered=True))

    if not load_progress(shell.home).tutorial_offered:
        offer_lessons(shell, learn).finished.connect(note_answer)
