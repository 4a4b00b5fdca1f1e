"""Which files hold the player's game in progress and the previous one, even while one of them is held."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from romi_engine.record import Record
from romi_engine.storage import Home


class Workspace(Struct, frozen=True):
    """What lies beside the saved game with this `id`. `seconds` is the clock after `moves` moves.

    A finished game `is_counted` once it has gone to the statistics and to History.
    """

    id: str
    moves: int
    seconds: Annotated[float, Meta(ge=0)]
    table: Any
    is_counted: bool = False


class GameFiles:
    """The files of one game. While another program holds the usual file, play is saved in a spare one.

    In mid-game that is a copy. If the file was held from the launch on, the spare has a game of its own.
    """

    def __init__(self, home: Home, game: str) -> None:
        self._home = home
        self._own = self._current = game
        self._spare, self._previous, self._older = f"{game}-spare", f"{game}-previous", f"{game}-older"
        self._has_spare_copy = False

    @property
    def is_held(self) -> bool:
        """Whether the game's own file has not been read yet."""
        return self._current == self._spare

    @property
    def is_workspace_held(self) -> bool:
        return self._home.is_unread(f"{self._current}-workspace")

    @property
    def lacks_spare_copy(self) -> bool:
        return self._needs_spare_copy and not self._has_spare_copy

    def load(self) -> Record | None:
        """The game to go on with at launch."""
        stored, spare = self._home.load_game(self._own), self._home.load_game(self._spare)
        if self._home.is_unread(self._own):
            self._current = self._spare
            return spare
        if spare is None:
            return stored
        if stored and _goes_on_from(spare, stored):
            self._copy(stored := spare, self._spare, self._own)
        elif _is_begun(spare) and not (stored and stored.id == spare.id):
            self._keep_unasked(spare, self._spare)
        self.remove_spare()
        return stored

    def load_again(self, playing: Record) -> Record | None:
        """Try the held file. If it is free, it is in use again, and any game that it adds is returned."""
        stored = self._home.load_game(self._own)
        if not self._home.is_unread(self._own):
            self._current = self._own
        return None if stored and _goes_on_from(playing, stored) else stored

    def workspace_for(self, record: Record) -> Workspace | None:
        return self._workspace_for(record, self._current)

    def save(self, record: Record | None, workspace: Workspace | None = None) -> None:
        self._write(self._current, record, workspace)

    def update_spare_copy(self, record: Record, workspace: Callable[[], Workspace]) -> None:
        """Keep the game in the spare file too, for as long as its own file cannot be written."""
        had_copy, self._has_spare_copy = self._has_spare_copy, self._needs_spare_copy
        if self._has_spare_copy:
            self._write(self._spare, record, workspace())
        elif had_copy:
            self._remove(self._spare)

    def remove_spare(self) -> None:
        if self._home.flush():  # The game must be on the disk under its new name first.
            self._remove(self._spare)

    def previous(self, playing: Record) -> Record | None:
        """The game that was last replaced, or else one that another copy of Romi left unfinished."""
        if kept := self._home.load_game(self._previous) or self._home.load_game(self._older):
            return kept
        left = self._home.games_left(self._current)
        return next((game for game in left if game.id != playing.id and _is_begun(game)), None)

    def waiting(self) -> Record | None:
        """The game that `save_previous` would overwrite."""
        return self._home.load_game(self._previous)

    def previous_workspace_for(self, record: Record) -> Workspace | None:
        return self._workspace_for(record, self._previous)

    def save_previous(self, record: Record, workspace: Workspace) -> None:
        self._write(self._previous, record, workspace)

    def forget_previous(self, record: Record) -> None:
        """The game is on the table again."""
        for name in self._previous, self._older:
            if (kept := self._home.load_game(name)) and kept.id == record.id:
                self._home.remove(name)

    def move_to_previous(self, stored: Record) -> None:
        """The game in the own file makes way for the spare one."""
        self._keep_unasked(stored, self._own)

    @property
    def _needs_spare_copy(self) -> bool:
        return not self.is_held and self._home.is_unwritten(self._own)

    def _keep_unasked(self, record: Record, source: str) -> None:
        """Make it the previous game. The player has not agreed to lose the one before, so that is kept."""
        if (older := self._home.load_game(self._previous)) and older.id != record.id:
            self._home.save_game(self._older, older)
        self._copy(record, source, self._previous)

    def _copy(self, record: Record, source: str, target: str) -> None:
        self._write(target, record, self._workspace_for(record, source))

    def _workspace_for(self, record: Record, name: str) -> Workspace | None:
        workspace = self._home.load(f"{name}-workspace", Workspace)
        return workspace if workspace and workspace.id == record.id else None

    def _write(self, name: str, record: Record | None, workspace: Workspace | None) -> None:
        if record:
            self._home.save_game(name, record)
        if workspace and not self._home.is_unread(f"{name}-workspace"):
            self._home.save(f"{name}-workspace", workspace)

    def _remove(self, name: str) -> None:
        self._home.remove(name)
        self._home.remove(f"{name}-workspace")


def _is_begun(record: Record) -> bool:
    return record.person_has_moved and not record.replay().outcome


def _goes_on_from(later: Record, earlier: Record) -> bool:
    return later.id == earlier.id and len(later.moves) >= len(earlier.moves)
