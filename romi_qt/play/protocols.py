"""What a feature needs of the window, and what the window needs of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from PySide6.QtCore import QRectF, SignalInstance
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from romi_engine.core.coaching import Hints, Moment, Plays, PuzzleNews, Reviewer
from romi_engine.core.game_link import JobRunner
from romi_engine.core.model import Player, Stop
from romi_engine.core.notices import Notice
from romi_engine.core.presenter import Mode
from romi_engine.core.tiles import Faces
from romi_engine.record import Record
from romi_engine.storage.home import Home
from romi_qt.preferences.parts import GameSettings
from .commands import Command
from .results import Results
from .table import Services, TableUi

if TYPE_CHECKING:  # A launch does without the dialogs.
    from romi_qt.preferences.page import SettingsPage


class SideTable:
    """The owner of a table that stands in for the player's game for a while: a demo, a review or a puzzle."""

    table: TableUi
    commands: Sequence[Command] = ()
    """What it adds to the Turn menu."""

    def close(self) -> None:
        """End every thread and timer. The window then deletes the table."""
        self.table.close()


class Shell(Services, Protocol):
    """The little that a feature needs of the window. `game` was chosen last.

    `table` is on screen. There is none at Home, which `has_table` tells.
    """

    widget: QWidget
    """The parent for dialogs and commands."""
    home: Home
    results: Results
    games: Sequence[str]
    game: str
    table: TableUi
    network_table: TableUi | None
    """The network game at which the player sits, on screen or not."""

    @property
    def table_shown(self) -> SignalInstance: ...
    @property
    def home_shown(self) -> SignalInstance: ...
    @property
    def menus_stale(self) -> SignalInstance: ...
    @property
    def has_table(self) -> bool: ...
    def ui(self, game: str) -> "GameUi": ...

    @property
    def game_shown(self) -> str:
        """The game of the table on screen or, at Home, the one that was chosen last."""

    @property
    def leads_home(self) -> bool:
        """Whether `back_to_game` goes to Home, since the player came from there or has no game yet."""

    def own_record(self, game: str) -> Record | None:
        """The player's own game of that kind, if they have ever asked for one."""

    def choose_game(self, game: str) -> TableUi:
        """Show the player's own table of that game."""

    def back_to_game(self, deal: bool = False) -> None:
        """Show the network table if the player sits at one, or else their own game, or else Home."""

    def show_side_table(self, side_table: SideTable, deal: bool = False) -> None: ...

    def put_away(self, table: TableUi) -> None:
        """Delete a table that has been closed. If it is on screen, the player's game takes its place."""

    def open_dialog(self, dialog: QDialog) -> None:
        """The clock of the turn stops for as long as the dialog is open."""

    def report(self, notice: Notice) -> None:
        """Tell the player of trouble with a file."""


class Activity(Enum):
    """A command of the Coach menu that only some games have."""

    PUZZLES = auto()
    DAILY_PUZZLE = auto()
    OWN_PUZZLES = auto()
    SET_UP = auto()
    COPY_POSITION = auto()
    LEARN = auto()
    OFFER_LESSONS = auto()


class Preset(NamedTuple):
    """A choice of New game, which gives these `values` to the game's settings.

    Its `picture` is some tiles, or the name of a glyph.
    """

    name: str
    line: str
    values: Mapping[str, object]
    picture: str = ""

    def is_in(self, settings: GameSettings) -> bool:
        return all(getattr(settings, key) == value for key, value in self.values.items())


class GameUi(ABC):
    """One game's part of the window. A launch makes it early, so its methods import what they need."""

    name: ClassVar[str]
    settings: ClassVar[type[GameSettings]]
    demo_levels: ClassVar[Sequence[str]]
    help_topics: ClassVar[Mapping[str, str]]
    """Each topic with its glyph. The help opens on the first."""
    menu_rules: ClassVar[Sequence[str]] = ()
    """The keys of the rules that are in no preset, and have a menu of their own in New game."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @abstractmethod
    def new_table(self, mode: Mode, next_game: Command) -> TableUi: ...

    @abstractmethod
    def demo_line_up(self, levels: Sequence[str]) -> tuple[Any, Sequence[Player]]:
        """The options and the players of a demo."""

    @abstractmethod
    def settings_pages(self) -> "Sequence[type[SettingsPage]]": ...

    @abstractmethod
    def lobby_page(self) -> "type[SettingsPage]":
        """The seats and rules of a new network table."""

    @abstractmethod
    def presets(self) -> Sequence[Preset]:
        """The sets of rules that New game offers."""

    def rules_page(self) -> "type[SettingsPage] | None":
        """The page for Custom, if the presets leave any rules out."""
        return None

    @abstractmethod
    def lengths(self) -> Sequence[Preset]:
        """One game, and each kind of match."""

    @abstractmethod
    def summary(self) -> str:
        """What a newcomer reads of the game, under its `draw_picture`."""

    @abstractmethod
    def draw_picture(self, painter: QPainter, rect: QRectF) -> None: ...

    @abstractmethod
    def hints(self, presenter: Any, jobs: JobRunner) -> Hints: ...

    @abstractmethod
    def reviewer(self, presenter: Any, moments: Sequence[Moment], near: int) -> Reviewer:
        """`near` is the seat whose turns are reviewed, or the first of them."""

    def study(self, record: Record, people: Mapping[int, str], stop: Stop) -> Mapping[int, Plays]:
        """Go through a finished game, on another thread. `people` has the profile's id for each seat."""
        return {}

    def puzzle_news(self) -> PuzzleNews | None:
        """How the current person's puzzles stand, if the game has any."""
        return None

    def activities(self) -> Mapping[Activity, Callable[[], object]]:
        return {}

    def joker_meanings(self, meld: Faces, wrap: bool) -> Sequence[Faces]:
        """What each tile of a meld stands for, in the pictures of the help."""
        return [()] * len(meld)
