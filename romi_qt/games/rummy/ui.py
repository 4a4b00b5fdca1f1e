"""Romi's part of the window."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from romi_engine.core.coaching import Hints, Moment, Plays, PuzzleNews, Reviewer
from romi_engine.core.game_link import JobRunner
from romi_engine.core.model import Player, Stop
from romi_engine.core.presenter import Mode
from romi_engine.core.tiles import Faces
from romi_engine.games.rummy.game import GAME
from romi_engine.games.rummy.melds import readings
from romi_engine.games.rummy.options import Level, Options
from romi_engine.games.rummy.presenter import RummyPresenter
from romi_engine.record import Record
from romi_qt.art.canvas import square
from romi_qt.art.portraits import draw_portrait
from romi_qt.art.surface import Surface, draw_surface
from romi_qt.language import tr
from romi_qt.play.commands import Command
from romi_qt.play.protocols import Activity, GameUi, Preset
from romi_qt.play.table import TableUi
from .coach.activities import Activities
from .settings import RummySettings
from .table import RummyTable

if TYPE_CHECKING:
    from romi_qt.preferences.page import SettingsPage


class RummyUi(GameUi):
    name, settings, demo_levels = "romi", RummySettings, (Level.EXPERT, Level.EXPERT)
    help_topics: ClassVar = {
        "rules": "book",
        "melds": "tiles",
        "jokers": "symbol-star",
        "options": "settings",
        "moving": "pointer",
        "buttons": "hourglass",
        "keys": "keyboard",
        "coach": "hint",
        "review": "review",
    }

    def new_table(self, mode: Mode, next_game: Command) -> TableUi:
        return RummyTable(self.shell, mode, next_game)

    def demo_line_up(self, levels: Sequence[str]) -> tuple[Options, Sequence[Player]]:
        options = self.shell.preferences[RummySettings].options
        players: list[Player] = []
        for level in levels:
            players.append(Player(GAME.computer_name(level, [each.name for each in players]), level))
        return replace(options, seconds=0, penalty=False, box_penalty=False, winner_starts=False), players

    def settings_pages(self) -> "Sequence[type[SettingsPage]]":
        from .settings_pages import GamePage, PlayersPage

        return GamePage, PlayersPage

    def lobby_page(self) -> "type[SettingsPage]":
        from .settings_pages import LobbyPage

        return LobbyPage

    def presets(self) -> Sequence[Preset]:
        from .presets import rule_presets

        return rule_presets()

    def rules_page(self) -> "type[SettingsPage]":
        from .settings_pages import CustomRulesPage

        return CustomRulesPage

    def lengths(self) -> Sequence[Preset]:
        from .presets import match_lengths

        return match_lengths()

    def summary(self) -> str:
        return tr(
            "Lay runs and groups on the table, rebuild it as you like, and be first to empty your rack."
        )

    def draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        art = self.shell.preferences.art
        draw_surface(painter, rect, Surface())
        width = min(rect.width() / 10, rect.height() / 5.6)
        for row, (across, text) in enumerate([(-4.4, "r7 r8 r9 r10"), (-1.2, "b9 b10 J b12 b13")]):
            top = rect.center().y() + (1.6 * row - 0.5) * width
            art.draw_row(painter, QPointF(rect.center().x() + across * width, top), width, text)
        for place, character in enumerate(GAME.cast[0:10:3]):
            centre = rect.center() + QPointF((place - 1.5) * 2.2, -1.65) * width
            draw_portrait(painter, square(centre, 1.8 * width), character.portrait)

    def hints(self, presenter: RummyPresenter, jobs: JobRunner) -> Hints:
        from romi_engine.games.rummy.coach.hint_giver import RummyHints

        return RummyHints(presenter, jobs)

    def reviewer(self, presenter: RummyPresenter, moments: Sequence[Moment], near: int) -> Reviewer:
        from romi_engine.games.rummy.coach.review import RummyReviewer

        return RummyReviewer(presenter, moments)

    def study(self, record: Record, people: Mapping[int, str], stop: Stop) -> Mapping[int, Plays]:
        from .coach.progress import study_game

        return study_game(self.shell.home, record, people, stop)

    def puzzle_news(self) -> PuzzleNews:
        from .coach.progress import puzzle_news

        return puzzle_news(self.shell)

    def activities(self) -> Mapping[Activity, Callable[[], object]]:
        return self._activities.all

    @cached_property
    def _activities(self) -> Activities:
        return Activities(self.shell)

    def joker_meanings(self, meld: Faces, wrap: bool) -> Sequence[Faces]:
        found = readings(meld, wrap)
        best = [reading.stands_for for reading in found if reading.points == found[0].points]
        return [tuple(dict.fromkeys(face for each in best for face in each[at])) for at in range(len(meld))]


UI = RummyUi
