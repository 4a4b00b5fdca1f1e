"""The player's own game: saved as it goes, counted when it ends, and kept when it is replaced."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import time

from PySide6.QtCore import QObject, Qt, Signal

from romi_engine.core.model import Outcome, random_deal
from romi_engine.core.presenter import Mode
from romi_engine.core.translation import sentences
from romi_engine.local_link import LocalLink
from romi_engine.record import Record
from romi_engine.statistics import Statistics, Totals
from romi_qt.language import later, tr
from romi_qt.timers import retry_while, single_shot
from .commands import Command
from .game_files import GameFiles, Workspace
from .protocols import GameUi

_SAVE_WITHIN_MS = 100


class Autosave(QObject):
    replaced = Signal()
    """Another game is on the table."""

    _written = Signal(object)

    def __init__(self, ui: GameUi) -> None:
        super().__init__()
        home = self._home = ui.shell.home
        self._ui, self._preferences = ui, ui.shell.preferences
        self._files, self._totals_name = GameFiles(home, ui.name), f"{ui.name}-totals"
        self._totals = home.load(self._totals_name, Totals) or Totals()
        self._was_chosen = False
        self._saved: Record | None = None
        self._link: LocalLink
        self._timer = single_shot(self, self.save, _SAVE_WITHIN_MS)
        next_game = Command(self, later("Next game"), self._go_on, glyph="play")
        self.table = ui.new_table(Mode.OWN, next_game)
        self._presenter = self.table.presenter
        self.table.changed.connect(self._save_soon)
        self.table.finished.connect(self._show_totals)
        self._written.connect(self._show_move, Qt.ConnectionType.QueuedConnection)
        stored = self._files.load()
        self._fresh = stored is None
        self._sit_stored(stored or self.dealt())
        self._retry = retry_while(self, self._lacks_a_file, self._read_again)

    @property
    def record(self) -> Record:
        record = self._link.record
        assert record is not None
        return record

    @property
    def is_at_stake(self) -> bool:
        """Whether a person has put anything into a game that is not over."""
        link = self._link
        begun = link.outcome is None and (self._presenter.is_touched or self.record.person_has_moved)
        return begun or self._presenter.is_mid_match

    @property
    def warning(self) -> str:
        """What the player must know before the game is replaced, if anything."""
        if not self.is_at_stake:
            return ""
        record, kept = self.record, tr("Your game is not finished. It will be kept under Resume previous.")
        counts = record.person_has_moved and not (record.replayed or self._link.outcome)
        return sentences(kept, tr("Until you finish it, it counts as abandoned.") if counts else "")

    def resume(self) -> None:
        self.table.resume(deal=self._fresh)
        self._fresh = False

    def dealt(self, number: int | None = None, follows: bool = False) -> Record:
        """A new game under the present settings. A deal that was just on the table counts as replayed."""
        number = random_deal() if number is None else number
        last, settings = self._saved and self.record, self._preferences[self._ui.settings]
        players, before = settings.players(), last.replay() if last and follows else None
        winner = self._totals.last_winner(players, self._ui.name)
        record = Record.dealt(self._ui.name, settings.rules(), players, number, before, winner)
        seen = last is not None and last.deal.number == number and last.person_has_moved
        return replace(record, replayed=seen)

    def replay(self, swap_seats: bool) -> None:
        record = self.record
        players = record.players[1:] + record.players[:1] if swap_seats else record.players
        self.start(Record.new(record.game, record.options, players, record.deal, replayed=True))

    def previous(self) -> Record | None:
        return self._files.previous(self.record)

    def start(self, record: Record, follows: bool = False) -> None:
        """Put the game on the table. One that is unfinished becomes the previous game."""
        self._flush_move()
        workspace = self._files.previous_workspace_for(record)
        self._files.forget_previous(record)
        if self.is_at_stake and not follows:
            self._files.save_previous(self.record, self._workspace())
            self._count(self.record, None)
        self._was_chosen = True
        self._fresh = not record.moves and workspace is None
        self._sit(record, workspace)
        self._update_spare_copy()
        self._fresh = self._fresh and not self._presenter.active
        self.replaced.emit()

    def reset_totals(self) -> None:
        self._change_totals(Totals.cleared)
        self._show_totals()

    def save(self) -> None:
        self._timer.stop()
        record = self.record
        self._files.save(record if record != self._saved else None, self._workspace())
        self._saved = record

    def close(self) -> None:
        self._retry.stop()
        self._flush_move()
        self.table.close()
        self.save()
        self._home.flush()
        self._update_spare_copy()

    def _go_on(self) -> None:
        self.start(self.dealt(follows=True), follows=True)

    def _sit_stored(self, record: Record) -> None:
        self._sit(record, self._files.workspace_for(record), is_stored=True)

    def _sit(self, record: Record, workspace: Workspace | None, is_stored: bool = False) -> None:
        link = self._link = LocalLink.of(record, self.table.jobs)
        link.saves_first = True
        if workspace and workspace.moves == len(record.moves):
            link.seconds_used = workspace.seconds
        link.to_save.connect(self._save_move)
        link.to_flush.connect(self._flush_move)
        link.moved.connect(self._count_if_over)
        if link.outcome and is_stored:
            self._count(record, link.outcome)  # The last copy may have been killed before it did.
        totals = self._totals.scores(record.players, record.game)
        self.table.sit(link, workspace.table if workspace else None, self._fresh, totals)
        self.save()

    def _workspace(self) -> Workspace:
        record = self.record
        return Workspace(record.id, len(record.moves), self._link.seconds_used, self._presenter.workspace())

    def _save_move(self) -> None:
        self._saved = self.record
        self._files.save(self._saved)
        self._update_spare_copy()
        self._show_move_once_written()

    def _show_move_once_written(self) -> None:
        self._home.after_saving(partial(self._written.emit, (self.record.id, len(self.record.moves))))

    def _show_move(self, written: tuple[str, int]) -> None:
        record = self.record
        if written != (record.id, len(record.moves)):
            return  # It was flushed, and a later one may be waiting.
        if self._files.lacks_spare_copy:
            self._update_spare_copy()
            self._show_move_once_written()
        else:
            self._link.show_move()

    def _update_spare_copy(self) -> None:
        self._files.update_spare_copy(self.record, self._workspace)

    def _flush_move(self) -> None:
        if self._link.is_saving:
            self._home.flush()
            self._link.show_move()

    def _lacks_a_file(self) -> bool:
        return self._files.is_held or self._files.is_workspace_held or self._home.is_unread(self._totals_name)

    def _read_again(self) -> None:
        """Take up each file that another program has let go of."""
        if self._link.is_saving:
            return
        if self._home.is_unread(self._totals_name):
            self._totals = self._home.load(self._totals_name, Totals) or self._totals
            self._show_totals()
        if self._files.is_held:
            self._read_game_again()
        elif self._files.is_workspace_held:
            workspace = self._files.workspace_for(self.record)
            if workspace and workspace.moves == len(self.record.moves) and not self._presenter.is_touched:
                self._sit(self.record, workspace)

    def _read_game_again(self) -> None:
        """The saved game takes the place of the spare one, unless the player has chosen or begun that."""
        stored = self._files.load_again(self.record)
        if self._files.is_held:
            return
        self._saved = None
        if stored and not (self.is_at_stake or self._was_chosen):
            self._fresh = False
            self._sit_stored(stored)
            self.replaced.emit()
        elif stored:
            self._files.move_to_previous(stored)
            self._presenter.say(tr("Your saved game can be read again. It is under Resume previous."))
        self.save()
        self._files.remove_spare()

    def _save_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _count_if_over(self, seat: int) -> None:
        if outcome := self._link.outcome:
            self._count(self.record, outcome)

    def _count(self, record: Record, outcome: Outcome | None) -> None:
        now = time()
        self._home.update("statistics", Statistics, lambda old: old.adding(record, outcome, now))
        if outcome:
            self._change_totals(lambda totals: totals.adding(record, outcome))

    def _change_totals(self, change: Callable[[Totals], Totals]) -> None:
        self._home.update(self._totals_name, Totals, change, self._totals)
        self._totals = change(self._totals)

    def _show_totals(self) -> None:
        self._presenter.show_totals(self._totals.scores(self.record.players, self._ui.name))
