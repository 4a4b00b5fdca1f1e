"""A Romi game, boiled down to what the panel, the message line and the result show."""

from collections.abc import Sequence

from romi_engine.core.game import Outcome
from romi_engine.core.tiles import Tiles
from romi_engine.games.rummy.editing import Draft
from romi_engine.games.rummy.view import Turn, View
from romi_qt.games.rummy.words import laid_names
from romi_qt.language import tr
from romi_qt.play.game_link import GameLink
from romi_qt.play.result import Result, ResultRow
from romi_qt.play.seat_card import SeatFacts
from romi_qt.words import level_name, tile_names


def seats(link: GameLink, view: View, totals: Sequence[int]) -> list[SeatFacts]:
    return [
        SeatFacts(
            name=player.name,
            glyph="computer" if player.is_computer else "person",
            level=level_name(player.level or ""),
            status=tr("Opened") if view.opened[seat] else tr("Not opened"),
            is_ready=view.opened[seat],
            tiles=view.rack_sizes[seat],
            score=totals[seat] if totals else 0,
            has_turn=seat == (view.outcome.winner if view.outcome else view.turn),
            note=link.seat_note(seat),
        )
        for seat, player in enumerate(link.players)
    ]


def advice(draft: Draft) -> str:
    """What to do next."""
    position = draft.position
    if draft.owed:
        return tr("The joker that you took must be played in this turn.")
    if draft.laid and not draft.faults():
        return tr("Lay more tiles, or end your turn.") if draft.rack.tiles else tr("End your turn to win!")
    if not position.opened and draft.opening_points < max(1, position.opening):
        if not position.opening:
            return tr("Open with any meld from your rack.")
        return tr("Open with melds from your rack worth {minimum} points.").format(minimum=position.opening)
    return tr("Make every meld whole.") if draft.table_changed else tr("Drag or click tiles to lay them.")


def own_turn_text(turn: Turn, table: Sequence[Tiles], drawn: Tiles) -> str:
    if turn.laid:
        return tr("You laid {tiles}.").format(tiles=laid_names(turn, table))
    text = tr("You drew {tiles}.").format(tiles=tile_names(drawn)) if drawn else tr("You passed.")
    return f"{tr('Time is up.')} {text}" if turn.timed_out else text


def result(link: GameLink, outcome: Outcome, totals: Sequence[int]) -> Result:
    racks, winner = link.open_racks(), outcome.winner or 0
    title = tr("{name} wins!").format(name=link.players[winner].name)
    reason = tr("Everyone passed, and the lowest rack wins.") if racks[winner] else tr("Every tile is laid.")
    standings = [
        ResultRow(
            player.name,
            [tuple(sorted(racks[seat]))] if racks[seat] else [],
            outcome.scores[seat],
            totals[seat] if totals else None,
            won=seat == winner,
            remark="" if racks[seat] else tr("Empty rack"),
        )
        for seat, player in enumerate(link.players)
    ]
    return Result(tr("You win!") if link.people == [winner] else title, reason, standings)
