"""A match's score sheet: a column for each seat, a row for each game and, at the end, the champions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from romi_engine.core.notices import Notice
from romi_engine.core.translation import sentences, signed
from romi_engine.games import find_game
from romi_engine.results.match import Match, Penalty, penalties_of
from romi_engine.results.match_words import length_name, match_line, side_name, total_text
from romi_qt.art.canvas import draw_on_disc, fill_circle, grown, square
from romi_qt.art.portraits import draw_portrait
from romi_qt.language import tr
from romi_qt.theme import GOLD, ON_GOLD
from romi_qt.widgets.cards import CardDialog
from romi_qt.widgets.controls import Drawing
from romi_qt.widgets.dialogs import button, frame, label, named, scrolling
from romi_qt.widgets.layouts import Stretched, boxed, column, row
from .commands import Command
from .table import TableUi

_PADDING, _SCROLL_BAR = 8, 14
"""In pixels. The heads and the totals leave room for the scroll bar too, so that the columns line up."""
_LEAST_ROWS_HEIGHT = 6
"""In ems."""


class ScoreSheet(CardDialog):
    """Partners' columns lie side by side. If the rows need more room than there is, they alone scroll."""

    least_size = QSize(42, 33)

    def __init__(self, table: TableUi, match: Match) -> None:
        super().__init__(table.page, tr("Score sheet"))
        link, portraits = table.link, table.portraits
        self._match, self._names = match, [player.name for player in link.players]
        self._seats = list(chain(*match.sides))
        game, view = find_game(link.game), table.presenter.seen
        self._offences = {offence.value: offence for offence in game.offences}
        self._so_far = () if link.outcome else penalties_of(game, view)
        """The penalties of the game in progress."""
        self._titles: list[QLabel] = []
        self._spoken: list[str] = []
        has_penalties = bool(self._so_far) or any(each.penalties for each in match.rows)
        self.usual_width = 16 + (9 if has_penalties else 6) * len(self._seats)
        self.column.setSpacing(8)
        self.setAccessibleDescription(line := match_line(tr, match, link))
        if match.champions:
            faces = [portraits[seat] for seat in match.champions]
            height = (4 if has_penalties or len(match.rows) > 5 else 7) * self.em
            self.add(Drawing("", height, partial(_draw_champions, portraits=faces)), _centred(line, "figure"))
        else:
            self.add(_centred(tr("Score sheet"), "title"), _centred(line, "muted"))
        heads, self._games, totals = self._heads(portraits), self._game_rows(), self._totals()
        self.rows = named(tr("Scores"), scrolling(self._games))
        self.rows.setAccessibleDescription(" ".join(self._spoken))
        self.rows.setProperty("role", "sheet")
        self.rows.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        parts = heads, _rule(), self.rows, _rule(), totals
        self._sheet = column(*parts, margins=(_PADDING,) * 4, spacing=3)
        self.add(frame("card", self._sheet))
        rules = tr("The lowest total wins.") * match.lowest_wins
        note = sentences(rules, tr("The scores include the penalties.") * has_penalties)
        self._add_foot(note, table.next_game if link.outcome and table.next_game.isEnabled() else None)

    def sizes(self) -> Iterator[QSize]:
        """The rows take what they need of the height that all else leaves."""
        titles = max(title.sizeHint().width() for title in self._titles)
        for title in self._titles:
            title.setFixedWidth(titles)
        least = _LEAST_ROWS_HEIGHT * self.em
        size = self._size_with_rows(least)
        width = self.content_width(size) - 2 * (_PADDING + self.rows.frameWidth()) - _SCROLL_BAR
        self._games.setFixedWidth(width)
        needed = self._games.heightForWidth(width) + 2 * self.rows.frameWidth()
        yield self._size_with_rows(min(needed, least + max(0, self.tallest - size.height())))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.rows.ensureWidgetVisible(self._latest, 0, self.em)

    def _size_with_rows(self, height: int) -> QSize:
        self.rows.setFixedHeight(height)
        self._sheet.invalidate()
        self._sheet.activate()
        self.column.invalidate()
        return self.size_at(self.usual_width)

    def _grid(self, scrolls: bool = False) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(*((4, 0, 0, 0) if scrolls else (6, 0, 2 + _SCROLL_BAR, 0)))
        grid.setVerticalSpacing(3)
        for place in range(len(self._seats)):
            grid.setColumnStretch(1 + place, 1)
        return grid

    def _title(self, text: str) -> QLabel:
        self._titles.append(title := label(text, "muted"))
        title.setWordWrap(False)
        return title

    def _heads(self, portraits: Sequence[str]) -> QWidget:
        grid, length = self._grid(), self._match.length
        grid.addWidget(self._title(length_name(tr, length) if length else ""), 1, 0)
        for place, seat in enumerate(self._seats, start=1):
            grid.addWidget(
                Drawing("", 2.6 * self.em, partial(_draw_face, portrait=portraits[seat])), 0, place
            )
            grid.addWidget(_cell(self._names[seat], "strong"), 1, place)
        return boxed(grid)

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
        self._latest = rows = boxed(grid)
        if last := grid.itemAt(grid.count() - 1):
            self._latest = last.widget() or rows
        for to_come in range(
            number, max(number * bool(self._so_far), 1, match.length.games, match.hands) + 1
        ):
            self._add_row(grid, title.format(number=to_come), [("–", "muted")] * len(self._seats), False)
            if to_come == number:
                self._add_penalties(grid, self._so_far)
        return rows

    def _add_row(
        self, grid: QGridLayout, title: str, cells: Sequence[tuple[str, str]], is_spoken: bool = True
    ) -> None:
        """`cells` has each seat's text and role."""
        at = grid.rowCount()
        grid.addWidget(self._title(title), at, 0)
        for place, seat in enumerate(self._seats, start=1):
            text, role = cells[seat]
            grid.addWidget(named(f"{title}, {self._names[seat]}: {text}", _cell(text, role)), at, place)
        if is_spoken:
            scores = ", ".join(f"{self._names[seat]} {cells[seat][0]}" for seat in self._seats)
            self._spoken.append(f"{title}: {scores}.")

    def _add_penalties(self, grid: QGridLayout, penalties: Sequence[Penalty]) -> None:
        at = grid.rowCount()
        for place, seat in enumerate(self._seats, start=1):
            if lines := list(self._penalty_lines(penalties, seat)):
                grid.addWidget(cell := _cell("\n".join(lines), "penalty"), at, place)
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
                cell = _cell(total_text(total), "figure" if side == best else "title")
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


def _rule() -> QWidget:
    rule = frame("rule")
    rule.setFixedHeight(2)
    return rule


def _centred(text: str, role: str) -> QLabel:
    result = label(text, role)
    result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def _cell(text: str, role: str) -> QLabel:
    """A label that takes its column's width, whatever it holds."""
    cell = _centred(text, role)
    policy = cell.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    cell.setSizePolicy(policy)
    return cell


def _draw_face(painter: QPainter, rect: QRectF, portrait: str) -> None:
    draw_portrait(painter, square(rect.center(), rect.height()), portrait)


def _draw_champions(painter: QPainter, rect: QRectF, portraits: Sequence[str]) -> None:
    for place, portrait in enumerate(portraits):
        across = (place - (len(portraits) - 1) / 2) * 1.15 * rect.height()
        disc = square(rect.center() + QPointF(across, 0), rect.height())
        fill_circle(painter, disc, GOLD)
        draw_portrait(painter, grown(disc, -0.04 * disc.width()), portrait)
        badge = square(disc.bottomRight() - QPointF(0.08, 0.2) * disc.width(), 0.4 * disc.width())
        draw_on_disc(painter, "trophy", badge, GOLD, ON_GOLD, 0.2)
