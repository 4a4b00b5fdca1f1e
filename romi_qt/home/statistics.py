"""The Statistics dialog: a page for each person and each level, in each game."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QWidget

from romi_engine.core.model import Player
from romi_engine.core.picture import Answer
from romi_engine.core.translation import signed
from romi_engine.games import GAMES, find_game, title_of
from romi_engine.statistics import Statistics, Summary
from romi_qt.art.canvas import draw_on_disc, square
from romi_qt.language import tr
from romi_qt.theme import GOLD, RAISED
from romi_qt.widgets.chart import Chart, ChartPoint
from romi_qt.widgets.controls import Choice, Drawing
from romi_qt.widgets.dialogs import MARGIN, PagedDialog, Section, button, frame, label, named, scrolling
from romi_qt.widgets.layouts import SPACE, Stretched, boxed, column, extend, row
from romi_qt.widgets.question import Question


def _percent(share: float) -> str:
    return tr("{percent}%").format(percent=round(share))


def _level_names(game: str) -> Mapping[str, str]:
    """The names of a game's levels. The file may hold the results of a game that only a newer Romi has."""
    return find_game(game).level_names(tr) if game in GAMES else {}


def _strength(game: str, level: str | None) -> int:
    """People come first, and then the levels, weakest first."""
    return [None, *_level_names(game), level].index(level)


class StatisticsDialog(PagedDialog):
    """The statistics, opened on `game`. A reset is called back only once the player has confirmed it."""

    def __init__(
        self,
        parent: QWidget,
        statistics: Statistics,
        game: str,
        on_reset: Callable[[], object],
        on_reset_totals: Callable[[], object],
    ) -> None:
        super().__init__(parent, "")
        self._statistics, self._on_reset, self._on_reset_totals = statistics, on_reset, on_reset_totals
        self._first_game = game
        self._players: dict[str, tuple[str, Player]] = {}
        self.rebuild()

    def title(self) -> str:
        return tr("Statistics")

    def sections(self) -> Sequence[Section]:
        played = {result.game for result in self._statistics.results}
        games = sorted(played, key=lambda game: (game != self._first_game, game))
        sections: list[Section] = []
        self._players = {}
        for game in games:
            summaries = self._statistics.summaries(game)
            for player in sorted(
                summaries, key=lambda who: (_strength(game, who.level), -summaries[who].games)
            ):
                key, summary = str(len(sections)), summaries[player]
                name = _level_names(game).get(player.level, player.level) if player.level else player.name
                title = f"{title_of(game)}: {name}" if len(games) > 1 else name
                record = tr("{wins} of {games} won").format(wins=summary.wins, games=summary.games)
                sections.append(Section(key, title, "computer" if player.level else "person", record))
                self._players[key] = game, player
        return sections or [Section("", self.title(), "levels")]

    def page(self, key: str) -> QWidget:
        if key not in self._players:
            return _no_games_yet(self.em)
        return scrolling(PlayerPage(self._statistics, *self._players[key], self.em))

    def buttons(self) -> Sequence[QPushButton]:
        reset = button(tr("Reset statistics…"), self._ask_to_reset)
        reset.setEnabled(bool(self._statistics.results))
        return [reset, button(tr("Reset scores…"), self._ask_to_reset_totals)]

    def _ask_to_reset(self) -> None:
        text = tr("Every player's games, wins, points and streaks will be erased. This cannot be undone.")
        answers = [Answer(tr("Cancel")), Answer(tr("Reset"), self._reset)]
        Question(self, tr("Reset the statistics?"), text, answers)

    def _ask_to_reset_totals(self) -> None:
        text = tr("Every line-up's running scores go back to 0. The statistics stay as they are.")
        answers = [Answer(tr("Cancel")), Answer(tr("Reset"), self._on_reset_totals)]
        Question(self, tr("Reset the running scores?"), text, answers)

    def _reset(self) -> None:
        self._on_reset()
        self._statistics = Statistics()
        self.rebuild()


class PlayerPage(QWidget):
    """One player's figures and chart, over all their games or those against one level."""

    def __init__(self, statistics: Statistics, game: str, player: Player, em: int) -> None:
        super().__init__()
        self._statistics, self._game, self._player = statistics, game, player
        self._against: str | None = None
        self._as_points = game not in GAMES or find_game(game).scores_every_game
        self.figures: list[tuple[QLabel, QLabel]] = []
        self.chart = named(tr("Chart over time"), Chart(em))
        self.setLayout(layout := column(margins=(MARGIN, 2, MARGIN, 12), spacing=8))
        levels = self._opponents()
        if len(levels) > 1:
            names: dict[Hashable, str] = {it: _level_names(game).get(it, it) for it in levels if it}
            self.against = Choice(tr("Against"), {None: tr("Anyone"), **names})
            self.against.show_value(None)
            self.against.chosen.connect(self._choose_level)
            layout.addLayout(row(label(tr("Against"), "muted"), Stretched(self.against)))
        extend(layout, self._figure_cards(), Stretched(self._chart_card()))
        self._show()

    def _opponents(self) -> list[str | None]:
        """The levels that a person has met, and None if they have also played without a computer."""
        met: set[str | None] = set()
        for result in self._statistics.results:
            people = [seat.name for seat in result.seats if not seat.level]
            if result.game == self._game and not self._player.level and self._player.name in people:
                met |= {seat.level for seat in result.seats if seat.level} or {None}
        return sorted(met, key=partial(_strength, self._game))

    def _figure_cards(self) -> QLayout:
        cards = row()
        for name in tr("Games"), tr("Wins"), tr("Points"), tr("Streak"):
            figure, note = label(role="figure"), label(role="muted")
            lines = column(label(name, "strong"), figure, note, SPACE, margins=(12, 9, 8, 9), spacing=0)
            cards.addWidget(frame("card", lines), 1)
            self.figures.append((figure, note))
        return cards

    def _chart_card(self) -> QWidget:
        self.footnote = label(role="muted")
        self.measure = Choice(tr("Chart over time"), {True: tr("Points"), False: tr("Win rate")})
        self.measure.show_value(self._as_points)
        self.measure.chosen.connect(self._choose_measure)
        top = row(Stretched(label(tr("Over time"), "strong")), self.measure)
        return frame("card", column(top, Stretched(self.chart), self.footnote, margins=(12, 9, 12, 9)))

    def _choose_level(self, level: str | None) -> None:
        self._against = level
        self.against.show_value(level)
        self._show()

    def _choose_measure(self, as_points: bool) -> None:
        self._as_points = as_points
        self.measure.show_value(as_points)
        self._show_chart()

    def _show(self) -> None:
        summary = self._statistics.summaries(self._game, self._against)[self._player]
        for (figure, note), texts in zip(self.figures, _figures(summary), strict=True):
            figure.setText(texts[0])
            note.setText(texts[1])
        text = tr("Of these games, abandoned: {abandoned} · played with hints: {hinted}")
        self.footnote.setText(text.format(abandoned=summary.abandoned, hinted=summary.hinted))
        self._show_chart()

    def _show_chart(self) -> None:
        readings, locale = [], QLocale(tr.language)
        for point in self._statistics.series(self._game, self._player, self._against):
            date = locale.toString(QDateTime.fromSecsSinceEpoch(point.when).date(), "d MMM yyyy")
            share = 100 * point.wins / point.games
            shown = signed(point.points) if self._as_points else _percent(share)
            caption = tr("Game {number}, {date}: {value}").format(number=point.games, date=date, value=shown)
            readings.append(ChartPoint(point.points if self._as_points else share, date, caption))
        if self._as_points:
            self.chart.show_readings(readings, signed)
        else:
            self.chart.show_readings(readings, _percent, reach=100)


def _figures(summary: Summary) -> list[tuple[str, str]]:
    """Each card's figure, and the note beneath it."""
    finished, average = summary.games - summary.abandoned, round(summary.points / summary.games)
    return [
        (str(summary.games), tr("{count} finished").format(count=finished)),
        (str(summary.wins), _percent(100 * summary.wins / summary.games)),
        (signed(summary.points), tr("{points} a game").format(points=signed(average))),
        (str(summary.streak), tr("best: {count}").format(count=summary.best_streak)),
    ]


def _no_games_yet(em: int) -> QWidget:
    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_on_disc(painter, "trophy", square(rect.center(), rect.height()), RAISED, GOLD, 0.22)

    invitation = tr("Finish a game, and your wins, points and streaks will gather here.")
    lines = label(tr("No games yet"), "title"), label(invitation)
    for line in lines:
        line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    trophy = Drawing("", 8 * em, draw)
    return boxed(column(SPACE, trophy, *lines, SPACE, margins=(4 * em, 0, 4 * em, 2 * em), spacing=em))
