"""The lessons of classic Okey."""

from romi_engine.core.notation import read_faces
from romi_engine.core.rack import Rack
from romi_engine.core.translation import Translator
from romi_engine.okey_common.lessons import (
    INDICATOR,
    Course,
    Lesson,
    Step,
    discard,
    draw,
    false_joker_lesson,
    is_one_of,
    lies_ready,
    line_up,
    okey_lesson,
    stage_tiles,
    take,
    turn_lesson,
)
from romi_engine.okey_common.picture import Middle
from .moves import Finish, Show
from .options import HAND_SIZE, Options
from .presenter import COLUMNS, OkeyPresenter
from .state import State

_GOOD_HAND = "r4 r5 r6 r7 . r2 b2 k2 . b10 b11 / k7 k8 k9 . . y1 . y13"
_WITH_WILDS = "b3 . b5 . . . y10 y11 . . r6 r7 / r1 k4 k8 k13 b12 . y9 . F . y2"


def _stage(lesson: Lesson) -> tuple[State, Rack]:
    staged = stage_tiles(lesson, HAND_SIZE, COLUMNS)
    return State(lesson.options or Options(), **staged.fields), staged.layout


def _lessons(tr: Translator) -> list[Lesson]:
    rule = tr("You hold 14 tiles. In each turn you take one and discard one, until all 14 go together.")
    return [
        turn_lesson(tr, rule, _GOOD_HAND),
        _runs(tr),
        _groups(tr),
        okey_lesson(tr, _WITH_WILDS),
        false_joker_lesson(tr, _WITH_WILDS),
        _taking_a_discard(tr),
        _finishing(tr),
        _seven_pairs(tr),
        _match(tr),
    ]


def _finish(tr: Translator, task: str, tile: str) -> Step:
    def admits(_: OkeyPresenter, move: object) -> bool:
        return isinstance(move, Finish) and is_one_of(move.tile, tile)

    return Step(
        task, tile, Middle.DECK, "finish", admits, mistake=tr("There is a better way to end this hand.")
    )


def _complete_the_run(tr: Translator) -> Step:
    return line_up(tr("Drag the blue 12 to the right of the blue 10 and 11."), "b12", "b10 b11 b12")


def _runs(tr: Translator) -> Lesson:
    return Lesson(
        tr("Runs"),
        tr("Tiles go together in melds. A run is three or more numbers in a row, in one colour."),
        [line_up(tr("Drag the red 6 to the right of the red 4 and 5."), "r6", "r4 r5 r6")],
        tr("That is a run. Your melds stay on your rack, where nobody else can see them."),
        "r4 r5 . . . b7 k7 . . k11 k12 / y1 y3 b2 b10 b13 k3 . r6 . r10",
    )


def _groups(tr: Translator) -> Lesson:
    run = read_faces("k11 k12 k13")
    arrange = tr("There is one more meld on your rack. Press Arrange to find it.")
    return Lesson(
        tr("Groups"),
        tr("The other kind of meld is a group: one number, in three or four different colours."),
        [
            line_up(tr("Drag the yellow 7 beside the other two sevens."), "y7", "b7 k7 y7"),
            Step(arrange, command="arrange", is_done=lambda presenter: lies_ready(presenter, run)),
        ],
        tr("Arrange lays out your best melds whenever you like, and puts the other tiles after them."),
        "r4 r5 r6 . . b7 k7 / k13 y1 k11 b2 b10 k12 r9 y3 . y7",
    )


def _taking_a_discard(tr: Translator) -> Lesson:
    return Lesson(
        tr("Taking a discard"),
        tr("Instead of drawing, you may take the tile that the player before you has just discarded."),
        [
            take(tr("The blue 12 at the lower left would complete a run. Click it.")),
            _complete_the_run(tr),
            discard(tr, "y1 y13"),
        ],
        tr("Everybody saw what you took. Your own discard can be taken too, by the player at your right."),
        _GOOD_HAND,
        offered="b12",
    )


def _finishing(tr: Translator) -> Lesson:
    return Lesson(
        tr("Finishing"),
        tr("When 14 of your 15 tiles are in melds, you put the last one out and win the hand."),
        [
            draw(tr),
            _complete_the_run(tr),
            _finish(tr, tr("Only the yellow 1 is left over. Click it, and press Finish."), "y1"),
        ],
        tr("You have won the hand! Remember to press Finish, since a discard never wins."),
        "r4 r5 r6 r7 . r2 b2 k2 . b10 b11 / k7 k8 k9 k10 . . y1",
        deck="b12",
    )


def _seven_pairs(tr: Translator) -> Lesson:
    def lies_in_pairs(presenter: OkeyPresenter) -> bool:
        return all(lies_ready(presenter, read_faces(f"{tile} {tile}")) for tile in ("r1", "r6", "y4", "b7"))

    return Lesson(
        tr("Seven pairs"),
        tr(
            "Seven pairs win too. A pair is two tiles of the same colour and number, or an okey and any tile."
        ),
        [
            Step(tr("Press Arrange pairs."), command="arrange_pairs", is_done=lies_in_pairs),
            take(tr("The black 12 at the lower left is your seventh pair. Click it.")),
            _finish(tr, tr("Only the yellow 1 is left over. Click it, and press Finish."), "y1"),
        ],
        tr("That is a win in pairs. It is worth trying when you are dealt four or five of them."),
        "r1 r1 r6 r6 y1 y4 y4 b7 b7 b11 b11 k3 k3 k12",
        offered="k12",
    )


def _match(tr: Translator) -> Lesson:
    show = tr("You were dealt the indicator's twin, the other yellow 8. Press Show indicator.")
    return Lesson(
        tr("A match"),
        tr(
            "In a match all start with 20 points, and a win takes 2 from each of the others. Seven pairs "
            "double that, and so does putting out an okey."
        ),
        [
            Step(show, INDICATOR, command="show_twin", admits=lambda _, move: move == Show()),
            draw(tr),
            _complete_the_run(tr),
            _finish(tr, tr("Your melds are whole without the okey. Click it, and press Finish."), "y9"),
        ],
        tr("The twin cost the others 1 point each, and the okey 4 more. Enjoy your game!"),
        "r4 r5 r6 r7 . r2 b2 k2 . b10 b11 / r8 y8 b8 k8 . . y9",
        deck="b12",
        options=Options(match=True),
    )


COURSE = Course(_lessons, _stage)
