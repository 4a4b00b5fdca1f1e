"""The tutorial's lessons: what each asks for, and what it says."""

from enum import Enum, auto
from typing import NamedTuple

from romi_engine.core.exercise import LessonWords
from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import Faces, faces_of
from romi_engine.core.translation import Translator
from ..editing.board import Board
from ..position import Position


class Topic(Enum):
    RUN = auto()
    GROUP = auto()
    OPENING = auto()
    DRAW = auto()
    ADD = auto()
    SPLIT = auto()
    BORROW = auto()
    JOKER = auto()
    TAKE_JOKER = auto()
    VALIDATE = auto()
    UNDO = auto()
    GO_OUT = auto()


class LessonAction(Enum):
    """What ends a lesson."""

    LAY = auto()
    END_TURN = auto()
    DRAW = auto()
    VALIDATE = auto()
    UNDO = auto()


class Lesson(NamedTuple):
    """A lesson: lay the tiles in `lay`, and do the `action`. Those in `clicked` start on the table."""

    topic: Topic
    action: LessonAction
    rack: str
    table: str = ""
    lay: str = ""
    opened: bool = True
    clicked: str = ""
    pool: str = ""

    @property
    def position(self) -> Position:
        return Position.read(self.rack, self.table, opened=self.opened)

    @property
    def faces(self) -> Faces:
        return read_faces(self.lay)

    def is_laid(self, board: Board) -> bool:
        """Whether the table is a legal play of all the tiles that the lesson asks for."""
        return set(self.faces) <= set(faces_of(board.laid)) and not board.faults


LESSONS = (
    Lesson(Topic.RUN, LessonAction.LAY, "r4 r5 r6 y11 b9 k2", lay="r4 r5 r6"),
    Lesson(Topic.GROUP, LessonAction.LAY, "r12 y9 b1 b9 k2 k9", "r4 r5 r6", lay="y9 b9 k9"),
    Lesson(
        Topic.OPENING,
        LessonAction.END_TURN,
        "r7 y7 b3 b4 b5 k7 k12",
        "y9 y10 y11",
        lay="r7 y7 k7 b3 b4 b5",
        opened=False,
    ),
    Lesson(Topic.DRAW, LessonAction.DRAW, "r2 y5 b10 k12", "r7 y7 k7, b3 b4 b5, y9 y10 y11", pool="b6"),
    Lesson(Topic.ADD, LessonAction.LAY, "r2 y5 b6 b10 k12", "r7 y7 k7, b3 b4 b5, y9 y10 y11", lay="b6"),
    Lesson(Topic.SPLIT, LessonAction.LAY, "r11 y4 k8", "y2 y3 y4 y5 y6, r13 b13 k13", lay="y4"),
    Lesson(Topic.BORROW, LessonAction.LAY, "y3 b12 k3", "r3 r4 r5 r6, y8 b8 k8", lay="y3 k3"),
    Lesson(Topic.JOKER, LessonAction.LAY, "r1 b7 b9 k13 J", lay="b7 J b9"),
    Lesson(Topic.TAKE_JOKER, LessonAction.LAY, "r2 y11 b8 k11", "b7 J b9", lay="b8 y11 k11"),
    Lesson(Topic.VALIDATE, LessonAction.VALIDATE, "r9 y1 y2 k6", "b10 b11 b12", clicked="y1 y2"),
    Lesson(Topic.UNDO, LessonAction.UNDO, "r9 y1 y2 k6", "b10 b11 b12", clicked="y1 y2"),
    Lesson(Topic.GO_OUT, LessonAction.END_TURN, "r8 y10 b10", "r5 r6 r7, k10 k11 k12 k13", lay="r8 y10 b10"),
)


def lesson_words(tr: Translator, topic: Topic) -> LessonWords:
    return {
        Topic.RUN: LessonWords(
            tr("Runs"),
            tr("You win by laying all your tiles in melds. A run is three or more in a row, in one colour."),
            tr("Click the red 4, 5 and 6 on your rack."),
            tr("That is a run. Tiles that you click find their own place. You can drag them too."),
        ),
        Topic.GROUP: LessonWords(
            tr("Groups"),
            tr("The other kind of meld is a group: one number, in three or four different colours."),
            tr("Lay your three nines."),
            tr("That is a group. No colour may come twice in it."),
        ),
        Topic.OPENING: LessonWords(
            tr("Opening"),
            tr("Your first play must be melds from your own rack, whose numbers add up to 30 or more."),
            tr("Lay your sevens and your blue run, and press End turn."),
            tr("21 and 12 make 33, so you have opened. From now on the whole table is yours to use."),
        ),
        Topic.DRAW: LessonWords(
            tr("Drawing"),
            tr("If you cannot lay a tile, or would rather not, you draw one. That ends your turn."),
            tr("Nothing fits here. Press Draw."),
            tr("A star marks the tile that you drew."),
        ),
        Topic.ADD: LessonWords(
            tr("Adding to a meld"),
            tr("Once you have opened, you may add to any meld, whoever laid it."),
            tr("Drag your blue 6 onto the blue run."),
            tr("Drop a tile anywhere on a meld, and it goes in where it fits."),
        ),
        Topic.SPLIT: LessonWords(
            tr("Splitting a run"),
            tr("A long run can become two, if both parts keep three tiles."),
            tr("Drag your yellow 4 onto the yellow run."),
            tr("One run became two, and each has a 4."),
        ),
        Topic.BORROW: LessonWords(
            tr("Borrowing"),
            tr("You may rearrange the table as you like, if every meld is whole when you have finished."),
            tr("Lay your two threes. Then drag the red 3 onto them, or click it and then its new place."),
            tr("The run could spare it. Most good plays are made this way."),
        ),
        Topic.JOKER: LessonWords(
            tr("Jokers"),
            tr("A joker stands for any tile."),
            tr("Lay a run of your blue 7, the joker and your blue 9."),
            tr("The joker shows what it stands for. Left on your rack, it would cost you 30 points."),
        ),
        Topic.TAKE_JOKER: LessonWords(
            tr("Taking a joker"),
            tr("The tile that a joker stands for can take its place. You must then play the joker at once."),
            tr("Drag your blue 8 onto the joker. Then lay the joker with your elevens."),
            tr("Three tiles gone, with the help of someone else's joker."),
        ),
        Topic.VALIDATE: LessonWords(
            tr("Checking the table"),
            tr("You have laid two tiles. Is the table in order? It costs nothing to ask."),
            tr("Press Validate."),
            tr("Two tiles are too few for a meld, so they are marked in red."),
        ),
        Topic.UNDO: LessonWords(
            tr("Taking it back"),
            tr("Nothing is final until your turn ends, so try whatever you like."),
            tr("Press Undo until both tiles are back on your rack."),
            tr("All is as it was. Redo would bring your moves back."),
        ),
        Topic.GO_OUT: LessonWords(
            tr("Going out"),
            tr("The first to empty their rack wins. If you are ever stuck, press Hint."),
            tr("Lay all three tiles, and press End turn."),
            tr("You have won, and you know all that you need. Enjoy your game!"),
        ),
    }[topic]
