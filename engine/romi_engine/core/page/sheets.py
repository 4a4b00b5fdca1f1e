"""The sheets that lie over every game's table on the page: a question, and the result."""

from collections.abc import Sequence

from ..picture import Badge, GameResult, Mood, TurnQuestion
from ..tiles import Tiles
from ..translation import Translator, signed
from .looks import look_of
from .parts import Button, Look, Row, Sheet

CLOSE = "close"


def answer_id(number: int) -> str:
    return f"answer-{number}"


def close_button(tr: Translator) -> Button:
    return Button(CLOSE, tr("Close"), "wrong")


def question_sheet(tr: Translator, question: TurnQuestion) -> Sheet:
    buttons = [
        Button(answer_id(number), answer.text, primary=not number, detail=answer.effect)
        for number, answer in enumerate(question.answers)
    ]
    return Sheet(question.title, question.text.splitlines(), close_button(tr), buttons)


def result_sheet(
    tr: Translator,
    result: GameResult,
    faces: Sequence[tuple[str, Mood]],
    notes: Sequence[str],
    buttons: Sequence[Button],
) -> Sheet:
    """`faces` has each seat's portrait and mood."""

    def looks(tiles: Tiles) -> list[Look]:
        return [look_of(tr, tile, badge=Badge.WILD if tile.face == result.wild else None) for tile in tiles]

    def points(score: int) -> str:
        return signed(score).lstrip("+" if result.lowest_wins else "")

    rows = [
        Row(
            list(map(looks, row.melds)),
            looks(row.left_over),
            row.name,
            *faces[row.seat],
            remark=" · ".join(filter(None, (row.remark, row.working))),
            score="" if row.score is None else points(row.score),
            total=""
            if row.total is None
            else tr("Total {points}").format(points=signed(row.total).lstrip("+")),
            won=row.won,
        )
        for row in result.standings
    ]
    lines = [line for line in (result.feat, result.reason, *notes) if line]
    return Sheet(result.title, lines, close_button(tr), buttons, rows)
