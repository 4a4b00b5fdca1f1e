"""One person's records, and the chart of the plays that they found."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from romi_engine.core.translation import signed
from romi_engine.games import find_game, title_of
from romi_engine.results.history import History
from romi_engine.results.records import Best, records
from romi_engine.results.result import Result
from romi_qt.language import tr
from romi_qt.widgets.chart import Chart, ChartPoint, percent, thinned
from romi_qt.widgets.dialogs import MARGIN, button, frame, label, named
from romi_qt.widgets.layouts import SPACE, Stretched, column, extend, row
from .history_list import date_text

_RECENT = 10
"""The chart's line is the share over this many games, since a single game has too few plays to tell much."""


class RecordsPage(QWidget):
    """The records among the `counted` results. One whose game is still in the `history` can be `chosen`."""

    chosen = Signal(object)

    def __init__(
        self,
        games: Sequence[str],
        counted: Sequence[Result],
        history: History,
        keys: Collection[str],
        em: int,
    ) -> None:
        super().__init__()
        self._history, self._em = history, em
        self.setLayout(layout := column(margins=(MARGIN, 2, MARGIN, 12), spacing=8))
        for game in games:
            if lines := [self._line(*each) for each in _named_records(counted, game, keys)]:
                card = frame("card", column(*lines, margins=(12, 8, 8, 8), spacing=3))
                extend(layout, label(title_of(game), "section"), card)
        if not layout.count():
            layout.addWidget(label(tr("Win a game, and your records will gather here."), "muted"))
        self.chart = named(tr("Plays found"), Chart(em))
        if readings := _shares_found(history, keys):
            self.chart.show_readings(readings, percent, reach=100)
            note = label(tr("Of the plays on offer, over the last ten games at each point."), "muted")
            parts = label(tr("Plays found"), "strong"), Stretched(self.chart), note
            extend(layout, Stretched(frame("card", column(*parts, margins=(12, 9, 12, 9)))))
        else:
            extend(layout, SPACE)

    def _line(self, name: str, figure: str, best: Best) -> QWidget:
        same = (each for each in self._history.results if each.id == best.result.id and not each.replayed)
        kept = next(same, None)
        day = button(date_text(best.result.when), partial(self.chosen.emit, kept))
        day.setAccessibleName(f"{name}: {figure}, {day.text()}")
        day.setToolTip(tr("Step through this game") if kept else "")
        day.setEnabled(kept is not None)
        value = label(figure, "section")
        value.setWordWrap(False)
        line = QWidget()
        line.setLayout(row(Stretched(label(name)), value, day, spacing=self._em))
        return line


def _named_records(
    counted: Sequence[Result], game: str, keys: Collection[str]
) -> Iterator[tuple[str, str, Best]]:
    best = records(counted, game, keys)
    if best.rung:
        yield tr("Strongest opponent beaten"), find_game(game).cast[best.rung.value].name, best.rung
    if best.rating:
        yield tr("Highest rating"), str(best.rating.value), best.rating
    if best.score:
        yield tr("Biggest win"), signed(best.score.value), best.score
    if best.turns:
        yield tr("Quickest win"), tr.plural("{count} turn", "{count} turns", best.turns.value), best.turns
    if best.streak:
        yield tr("Most wins in a row"), str(best.streak.value), best.streak
    if best.matches:
        yield tr("Matches won"), str(best.matches.value), best.matches


def _shares_found(history: History, keys: Collection[str]) -> list[ChartPoint]:
    games = [
        (result.when, seat.plays)
        for result in history.results
        for seat in result.seats
        if seat.plays and seat.plays.offered and seat.name in keys
    ]
    readings = []
    for number in thinned(range(1, len(games) + 1)):
        recent = [plays for _, plays in games[max(0, number - _RECENT) : number]]
        share = 100 * sum(each.found for each in recent) / sum(each.offered for each in recent)
        date = date_text(games[number - 1][0])
        caption = tr("Game {number}, {date}: {value}").format(number=number, date=date, value=percent(share))
        readings.append(ChartPoint(share, date, caption))
    return readings
