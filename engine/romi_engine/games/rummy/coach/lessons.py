"""The tutorial's lessons: a position each, and what the player must do in it."""

from enum import Enum, auto
from typing import NamedTuple

from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import Faces, faces_of
from romi_engine.games.rummy.editing.board import Board
from romi_engine.games.rummy.position import Position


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
