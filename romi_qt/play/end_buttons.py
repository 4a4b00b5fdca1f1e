"""The only buttons of a watched table, which it has while the result is put away."""

from typing import Any

from romi_engine.core.presenter import Presenter
from .buttons import ButtonStyle, CommandButton
from .commands import Command
from .page import TablePage


class EndButtons:
    def __init__(
        self, page: TablePage, presenter: Presenter[Any, Any], result: Command, next_game: Command
    ) -> None:
        self._page, self._presenter = page, presenter
        self._buttons = (
            CommandButton(page.pad, result),
            CommandButton(page.pad, next_game, ButtonStyle.GOLDEN),
        )
        for button in self._buttons:
            button.hide()
        next_game.enabledChanged.connect(page.arrange)

    def refresh(self) -> None:
        page, presenter, shown = self._page, self._presenter, []
        is_over = page.is_watched and presenter.is_seated and bool(presenter.link.outcome)
        if page.is_watched:
            if is_over and not (presenter.script.playing or presenter.overlay.result):
                shown = [button for button in self._buttons if button.command.isEnabled()]
            page.pad.arrange([shown])
        page.pad.setVisible(bool(shown) or not page.is_watched)
        page.clock.setHidden(is_over)  # The buttons take its place.
