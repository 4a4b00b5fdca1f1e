"""A match's score sheet: a column for each seat, a row for each game and, at the end, the champions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QWidget

from romi_engine.core.notices import Notice
from romi_engine.core.translation import sentences, signed
from romi_engine.games import find_game
from romi_engine.results.match import Match, Penalty, penalties_of
from romi_engine.results.match_words import length_name, match_line, side_name, total_text
from romi_qt.art.canvas import draw_on_disc, fill_circle, grown, square
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr
from romi_qt.theme import GOLD, ON_GOLD
from romi_qt.widgets.controls import Drawing
from romi_qt.widgets.dialogs import button, label, named
from romi_qt.widgets.layouts import Stretched, boxed, row
from .commands import Command
from .sheet_card import SheetCard, cell_of, centred
from .table import TableUi


class ScoreSheet(SheetCard):
    """Partners' columns lie side by side."""

    def __init__(self, table: TableUi, match: Match) -> None:
        link, portraits = table.link, table.portraits
        names = [player.name for player in link.players]
        super().__init__(table.page, tr("Score sheet"), names, list(chain(*match.sides)))
        self._match = match
        game, view = find_game(link.game), table.presenter.seen
        self._offences = {offence.value: offence for offence in game.offences}
        self._so_far = () if link.outcome else penalties_of(game, view)
        """The penalties of the game in progress."""
        has_penalties = bool(self._so_far) or any(each.penalties for each in match.rows)
        self.usual_width = 16 + (9 if has_penalties else 6) * len(self._seats)
        self.setAccessibleDescription(line := match_line(tr, match, link))
        if match.champions:
            faces = [portraits[seat] for seat in match.champions]
            height = (4 if has_penalties or len(match.rows) > 5 else 7) * self.em
            self.add(Drawing("", height, partial(_draw_champions, portraits=faces)), centred(line, "figure"))
        else:
            self.add(centred(tr("Score sheet"), "title"), centred(line, "muted"))
        heads = self._heads(portraits, length_name(tr, match.length) if match.length else "")
        self._add_sheet(heads, self._game_rows(), self._totals())
        rules = tr("The lowest total wins.") * match.lowest_wins
        note = sentences(rules, tr("The scores include the penalties.") * has_penalties)
        self._add_foot(note, table.next_game if link.outcome and table.next_game.isEnabled() else None)

    def _game_rows(self) -> QWidget:
        match, grid = self._match, self._grid(scrolls=True)
        title, number = tr("Game {number}") if match.length else tr("Hand {number}"), match.earlier + 1
        if match.earlier or any(match.start):
            before = tr("After hand {number}").format(number=match.earlier)
            totals = [(total_text(points), "muted") for points in match.start]
            self._add_row(grid, before if match.earlier else tr("At the start"), totals)
        for game in match.rows:
            if game.is_void:
                self._add_row(grid, title.format(number=number), [(tr("void"), "muted")] * len(self._seats))
                continue
            winners = match.winners_of(game)
            text = total_text if match.lowest_wins else signed
            cells = [(text(it), "section" if seat in winners else "") for seat, it in enumerate(game.scores)]
            self._add_row(grid, title.format(number=number), cells)
            self._add_penalties(grid, game.penalties)
            number += 1
        rows = self._mark_latest(grid)
        for to_come in range(
            number, max(number * bool(self._so_far), 1, match.length.games, match.hands) + 1
        ):
            self._add_row(grid, title.format(number=to_come), [("–", "muted")] * len(self._seats), False)
            if to_come == number:
                self._add_penalties(grid, self._so_far)
        return rows

    def _add_penalties(self, grid: QGridLayout, penalties: Sequence[Penalty]) -> None:
        at = grid.rowCount()
        for place, seat in enumerate(self._seats, start=1):
            if lines := list(self._penalty_lines(penalties, seat)):
                grid.addWidget(cell := cell_of("\n".join(lines), "penalty"), at, place)
                cell.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
                text = tr("Penalties of {name}: {penalties}.")
                self._spoken.append(text.format(name=self._names[seat], penalties=", ".join(lines)))
                cell.setAccessibleDescription(self._spoken[-1])

    def _penalty_lines(self, penalties: Sequence[Penalty], seat: int) -> Iterator[str]:
        for penalty, count in Counter(each for each in penalties if each.seat == seat).items():
            offence = self._offences.get(penalty.offence)
            reason = tr.notice(Notice(offence)) if offence else tr("Penalty")
            points = f"{count}\xa0×\xa0{penalty.points}" if count > 1 else penalty.points
            yield f"{reason}\xa0({points})"

    def _totals(self) -> QWidget:
        match, grid = self._match, self._grid()
        best = match.champions or match.leaders
        adds = match.partners_add_scores and len(match.sides) < len(self._seats)
        roles = [
            "strong" if adds else "figure" if seat in best else "title" for seat in range(len(self._seats))
        ]
        self._add_row(grid, tr("Total"), list(zip(map(total_text, match.totals), roles, strict=True)))
        if adds:
            grid.addWidget(self._title(together := tr("Together")), at := grid.rowCount(), 0)
            for side in match.sides:
                name, total = side_name(tr, [self._names[seat] for seat in side]), match.total_of(side)
                cell = cell_of(total_text(total), "figure" if side == best else "title")
                self._spoken.append(f"{name}: {cell.text()}.")
                place = 1 + self._seats.index(side[0])
                grid.addWidget(named(f"{together}, {name}: {cell.text()}", cell), at, place, 1, len(side))
        return boxed(grid)

    def _add_foot(self, note: str, next_game: Command | None) -> None:
        def go_on() -> None:
            self.accept()
            if next_game:
                next_game.trigger()

        close = button(tr("Close"), self.reject)
        buttons = [button(next_game.iconText(), go_on), close] if next_game else [close]
        self.add(row(Stretched(label(note, "muted")), *buttons))
        # The sheet opens by itself at the end of a match, so a stray Enter must not deal.
        close.setDefault(True)


def _draw_champions(painter: QPainter, rect: QRectF, portraits: Sequence[str]) -> None:
    for place, portrait in enumerate(portraits):
        across = (place - (len(portraits) - 1) / 2) * 1.15 * rect.height()
        disc = square(rect.center() + QPointF(across, 0), rect.height())
        fill_circle(painter, disc, GOLD)
        draw_portrait(painter, grown(disc, -0.04 * disc.width()), portrait)
        badge = square(disc.bottomRight() - QPointF(0.08, 0.2) * disc.width(), 0.4 * disc.width())
        draw_on_disc(painter, "trophy", badge, GOLD, ON_GOLD, 0.2)
