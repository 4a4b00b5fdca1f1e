"""The lessons of 101 Okey."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from romi_engine.core.rack import Rack
from romi_engine.core.translation import Translator
from romi_engine.okey_common.lessons import (
    Course,
    Lesson,
    Step,
    draw,
    false_joker_lesson,
    is_one_of,
    line_up,
    okey_lesson,
    stage_tiles,
    take,
    turn_lesson,
)
from romi_engine.okey_common.picture import NEAR, OnTable, Pile
from ..melds import read_meld
from ..moves import Discard, GiveBack, Lay, Swap
from ..options import HAND_SIZE, Options
from ..state import State
from ..table.presenter import Okey101Presenter
from ..table.rack import COLUMNS, Arranged
from ..view import OPENING_PAIRS, OPENING_POINTS, Opening, Stage

_FAIR_HAND = "k1 k2 k3 . r4 r5 r6 r7 . r2 b2 k2 . b10 b11 / k7 k8 k9 . y3 y4 . b6 b7 . y1 . y13"
_WITH_WILDS = "b3 . b5 . . . y10 y11 . . k11 k12 k13 / r1 r4 r7 r12 y2 y6 b8 b9 b12 k3 k4 k7 . y9 . F"
_LOOSE = "r1 r8 y1 y4 y6 y12 b2 b5 k3 k6"
"""These make no meld, and fit none that a lesson has laid."""
_OWN_MELDS = "k11 k12 k13, r10 b10 y10, b7 b8 b9, r3 r4 r5"
_NEXT_SEATS_MELDS = "y11 y12 y13, r12 b12 k12, k9 k10 k11"
_RED_RUN, _YELLOW_RUN, _BLACK_RUN = map(OnTable, (3, 4, 6))
"""Their places on the table when both seats have laid those melds."""

_Check = Callable[[Okey101Presenter], bool]


def _stage(lesson: Lesson) -> tuple[State, Rack]:
    staged = stage_tiles(lesson, HAND_SIZE, COLUMNS)
    state = State(Options(hands=1), **staged.fields, stage=Stage.LAYING if lesson.has_taken else Stage.TAKING)
    rules = state.view(NEAR).rules
    by_seat = [
        [meld.laid(seat) for tiles in laid if (meld := read_meld(tiles, rules))]
        for seat, laid in enumerate(staged.melds)
    ]
    openings = tuple(Opening(False, sum(meld.points for meld in own)) if own else None for own in by_seat)
    return replace(state, melds=tuple(chain(*by_seat)), openings=openings), staged.layout


def _lessons(tr: Translator) -> list[Lesson]:
    rule = tr(
        "You hold 21 tiles, and try to lay them on the table. In each turn you take one, lay what you can, "
        "and discard one."
    )
    return [
        turn_lesson(tr, rule, _FAIR_HAND),
        _points(tr),
        okey_lesson(tr, _WITH_WILDS),
        false_joker_lesson(tr, _WITH_WILDS),
        _opening(tr),
        _opening_with_a_discard(tr),
        _giving_back(tr),
        _laying_off(tr),
        _swapping(tr),
        _pairs(tr),
        _penalties(tr),
        _finishing(tr),
    ]


def _has_opened(presenter: Okey101Presenter) -> bool:
    return presenter.laying.opening is not None


def _is_ready(presenter: Okey101Presenter) -> bool:
    """Whether an opening lies arranged on the rack, or has been laid."""
    arranged = Arranged.of(presenter.arrangers[NEAR].groups, presenter.own.rules)
    return arranged.points >= OPENING_POINTS or len(arranged.pairs) >= OPENING_PAIRS or _has_opened(presenter)


def _has_laid(tiles: str) -> _Check:
    return lambda presenter: not any(is_one_of(tile, tiles) for tile in presenter.laying.rack)


def _has_made(kind: type) -> _Check:
    return lambda presenter: any(isinstance(step, kind) for step in presenter.laying.steps)


def _discard(tr: Translator, task: str, tiles: str) -> Step:
    """Any discard that costs nothing will do. The `tiles` are some of them."""

    def admits(presenter: Okey101Presenter, move: object) -> bool:
        return isinstance(move, Discard) and presenter.laying.offence_of(move.tile) is None

    return Step(
        task, tiles, Pile(NEAR), "discard", admits, mistake=tr("That would have cost you 101 points.")
    )


def _points(tr: Translator) -> Lesson:
    return Lesson(
        tr("Melds and points"),
        tr(
            "A run is three or more numbers in a row, in one colour. A group is one number in different "
            "colours. Both are melds, and are worth the sum of their numbers."
        ),
        [
            line_up(tr("Drag the black 13 to the right of the black 11 and 12."), "k13", "k11 k12 k13"),
            line_up(tr("Now drag the yellow 10 beside the other two tens."), "y10", "r10 b10 y10"),
        ],
        tr("Each meld that lies apart shows its points. Yours make 72, and you need 101 to lay them."),
        "k11 k12 . . . r10 b10 . . . r1 r2 r3 / r6 r8 y2 y4 y7 y12 b1 b4 b7 b13 k3 k6 . k13 . y10",
    )


def _opening(tr: Translator) -> Lesson:
    return Lesson(
        tr("Opening with 101"),
        tr("The first melds that you lay are your opening. Together they must be worth 101 or more."),
        [
            Step(tr("Press Arrange, which lays out your best melds."), command="arrange", is_done=_is_ready),
            Step(tr("They make 102. Press Open melds."), command="open_melds", is_done=_has_opened),
            _discard(tr, tr("End your turn: click a tile, and press Discard."), "y1"),
        ],
        tr("You have opened. Until the discard, Undo would have taken your melds back."),
        "r1 r3 r4 r5 r8 r10 y1 y4 y6 y10 y12 / b2 b5 b7 b8 b9 b10 k3 k6 k11 k12 k13",
        has_taken=True,
    )


def _opening_with_a_discard(tr: Translator) -> Lesson:
    return Lesson(
        tr("Opening with a discard"),
        tr(
            "Instead of drawing, you may take the tile that the player before you has just discarded. "
            "You must then lay it in the same turn."
        ),
        [
            take(tr("The black 13 at the lower left would take you past 101. Click it.")),
            Step(tr("Press Arrange, which lays out your best melds."), command="arrange", is_done=_is_ready),
            Step(tr("They make 102. Press Open melds."), command="open_melds", is_done=_has_opened),
        ],
        tr("You have opened with the tile that you took. It had to be part of your opening."),
        f"k11 k12 . . r10 b10 y10 . b7 b8 b9 . r3 r4 r5 / {_LOOSE}",
        offered="k13",
    )


def _giving_back(tr: Translator) -> Lesson:
    give_back = tr("Even with that run, your melds would be short of 101. Press Give back.")
    return Lesson(
        tr("Giving a discard back"),
        tr("You cannot keep a discard for later. If you take one and cannot lay it, you give it back."),
        [
            take(tr("Try the blue 12 at the lower left. Click it.")),
            Step(give_back, command="give_back", admits=lambda _, move: move == GiveBack()),
            draw(tr),
        ],
        tr("Giving it back cost nothing, but you then had to draw from the deck."),
        f"b10 b11 . . r4 r5 r6 . k7 k8 k9 . r2 b3 k13 / {_LOOSE}",
        deck="r13",
        offered="b12",
    )


def _laying_off(tr: Translator) -> Lesson:
    more = tr("Three more of your tiles fit. Press Lay off all.")
    return Lesson(
        tr("Laying off"),
        tr("Once you have opened, you may add tiles to anybody's melds. That is called laying off."),
        [
            Step(
                tr("Drag your yellow 10 onto the yellow run."), "y10", _YELLOW_RUN, is_done=_has_laid("y10")
            ),
            Step(more, command="lay_off_all", is_done=_has_laid("r6 r7 y12")),
        ],
        tr("Every tile that is left on your rack counts against you at the end, so lay off what you can."),
        "y10 . r6 r7 . y12 / r1 y1 y4 b2 k3 k6",
        has_taken=True,
        table=(_OWN_MELDS, _NEXT_SEATS_MELDS),
    )


def _swapping(tr: Translator) -> Lesson:
    task = tr("Drag your black 10 onto the okey in the run that starts with black 9.")
    return Lesson(
        tr("Swapping an okey"),
        tr("A laid okey shows what it stands for. Once you have opened, that tile can take its place."),
        [Step(task, "k10", _BLACK_RUN, is_done=_has_made(Swap))],
        tr("The okey is yours, to use now or later. If it is on your rack when the hand ends, it costs 101."),
        "k10 . . y3 y4 / r1 r8 y6 b2 b5 k3 k6",
        has_taken=True,
        table=(_OWN_MELDS, _NEXT_SEATS_MELDS.replace("k10", "y9")),
    )


def _pairs(tr: Translator) -> Lesson:
    return Lesson(
        tr("Opening with pairs"),
        tr(
            "Five pairs open too, whatever they are worth. A pair is two tiles of the same colour and number."
        ),
        [
            Step(tr("Press Arrange pairs.", "101 Okey"), command="arrange_pairs", is_done=_is_ready),
            Step(tr("You have five. Press Open pairs."), command="open_pairs", is_done=_has_opened),
        ],
        tr("Now you may lay off and lay pairs, but no melds. What is left on your rack counts double."),
        "r1 r4 r11 y2 y12 b3 b7 b12 k1 k5 k10 / r4 r8 y2 y6 y13 b7 b9 b12 k5 k8 k13",
        has_taken=True,
    )


def _penalties(tr: Translator) -> Lesson:
    return Lesson(
        tr("Playable tiles"),
        tr(
            "A tile that fits a meld on the table is playable, and is marked on your rack. Discarding one "
            "costs 101 points, even before you have opened. So does discarding an okey."
        ),
        [_discard(tr, tr("Click a tile that has no mark, and press Discard."), "y1")],
        tr("That cost nothing. With assistance on, Romi asks before any discard that would cost a penalty."),
        "y10 . k8 . y12 . y9 . r4 r5 r6 . b7 b8 b9 / r1 r8 r13 y1 y4 y6 b2 b5 b11 k2 k3 k6",
        has_taken=True,
        table=("", _NEXT_SEATS_MELDS),
    )


def _finishing(tr: Translator) -> Lesson:
    lay = tr("Lay your new run: press Open melds, or drag it to the table by the grip at its left.")
    return Lesson(
        tr("Finishing and the score"),
        tr("You finish by discarding your last tile. Points are bad: the lowest total wins the match."),
        [
            draw(tr),
            Step(lay, "b1 b2 b3", OnTable(), "open_melds", is_done=_has_made(Lay)),
            Step(tr("Drag your red 6 onto the red run."), "r6", _RED_RUN, is_done=_has_laid("r6")),
            _discard(tr, tr("One tile is left. Press Discard to finish."), "y1"),
        ],
        tr(
            "You score −101. Zeynep has opened, so she scores the sum of her rack, and the two who never "
            "opened score 202 each. Enjoy your game!"
        ),
        "b1 b2 b3 . . r6",
        deck="y1",
        table=(f"{_OWN_MELDS}, k2 k3 k4 k5 k6", _NEXT_SEATS_MELDS),
    )


COURSE = Course(_lessons, _stage)
