"""Playing by keyboard: what the cursor of every game does."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from romi_qt.art.canvas import grown
from romi_qt.theme import CURSOR
from .marks import Outline
from .spoken import announce
from .tile_layer import Spot

PlaceT = TypeVar("PlaceT")


class Cursor(ABC, Generic[PlaceT]):
    """A frame round one `place` of the scene. It shows once a key has been pressed, and hides at a click."""

    def __init__(self, view: QWidget, outline: Outline, place: PlaceT) -> None:
        self._view, self._outline, self.place = view, outline, place

    @abstractmethod
    def _spot(self) -> Spot: ...

    @abstractmethod
    def _go_to(self, place: PlaceT) -> None: ...

    @property
    def is_shown(self) -> bool:
        return bool(self._outline.rects)

    def focus(self, has_it: bool, by_keyboard: bool) -> None:
        if by_keyboard:
            self._go_to(self.place)
        elif not has_it:
            self._outline.hide()

    def refresh(self) -> None:
        """Keep the cursor on its place when the scene has been laid out anew."""
        if self.is_shown:
            self._draw()

    def _draw(self, spoken: str = "") -> None:
        spot = self._spot()
        self._outline.show([grown(spot.rect, 2)], CURSOR, max(3, min(spot.width, spot.rect.height()) / 15))
        if spoken:
            announce(self._view, spoken)
