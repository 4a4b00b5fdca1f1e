"""A local game as a watcher is given it."""

from romi_engine.core.model import NO_SEAT
from romi_engine.local_link import LocalLink


class WatchedLink(LocalLink):
    """It gives what a host would send. A person's move is made through `submit`, as if from elsewhere."""

    is_watched, is_remote, hints_allowed, people = True, True, False, []

    def view(self, seat):
        if self.outcome and seat != NO_SEAT:
            return super().view(seat)
        return self._rules.public_view(super().view(0))

    def secret_view(self, seat):
        return super().view(seat)

    def open_racks(self):
        assert self.outcome
        return super().open_racks()

    def show(self, preview):
        self.preview = preview
        self.previewed.emit()

    def submit(self, seat, move):
        self.preview = None
        super().submit(seat, move)

    def _think(self):
        self.view = self.secret_view
        try:
            super()._think()
        finally:
            del self.view
