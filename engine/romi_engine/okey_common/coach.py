"""What the coaches of both Okeys share: showing and making a hint, and the plain parts of a review."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from romi_engine.core.coaching import Moment
from romi_engine.core.game_link import JobRunner
from romi_engine.core.illustration import illustrate
from romi_engine.core.jobs import to_the_end
from romi_engine.core.model import MoveT
from romi_engine.core.notices import Notice
from romi_engine.core.picture import Arrow
from romi_engine.core.tiles import Tiles
from romi_engine.core.translation import Translator
from .moves import Discard, Draw, Take
from .picture import DECK_TOP, LEFT, NEAR, Middle, Pile, Place
from .presenter import AnyRoomPresenter
from .sliding import Aim

PresenterT = TypeVar("PresenterT", bound=AnyRoomPresenter)


@dataclass(frozen=True, slots=True)
class Advice(Generic[MoveT]):
    """What to do next. The first tile of `why` is the one that moves, or that a draw passes over."""

    move: MoveT
    why: Notice


class RoomHints(ABC, Generic[PresenterT]):
    """The hints of a table. One press shows the advised move, and the next makes it."""

    def __init__(self, presenter: PresenterT, jobs: JobRunner) -> None:
        self._presenter, self._jobs = presenter, jobs
        self._shown: tuple[object, Any] | None = None

    def give(self) -> None:
        position = self._position()
        if self._presenter.lit and self._shown and self._shown[0] == position:
            self._presenter.drop_input()
            self._make(self._shown[1])
        else:
            self._jobs.ask(to_the_end(self._advise, position), partial(self._show, position))

    @staticmethod
    @abstractmethod
    def _advise(position: Any) -> Advice[Any]:
        """This runs on another thread, or in another process."""

    @abstractmethod
    def _words(self, tr: Translator, advice: Advice[Any]) -> str: ...

    def _position(self) -> object:
        """All that the advice depends on. It must never change, since another thread reads it."""
        return self._presenter.own

    def _tiles(self, advice: Advice[Any]) -> Tiles:
        """The tiles to light."""
        return (DECK_TOP,) if isinstance(advice.move, Draw) else advice.why.tiles[:1]

    def _arrow_start(self, advice: Advice[Any]) -> Tiles:
        return self._tiles(advice)

    def _goal(self, move: Any) -> Place | None:
        """Where the tiles are dragged to make the move."""
        if isinstance(move, Draw | Take) and (arranger := self._presenter.arranger):
            return arranger.free_slot
        return Pile(NEAR) if isinstance(move, Discard) else None

    def _prepare(self, move: Any) -> None:
        """Make the rack ready for the move to be shown."""

    def _make(self, move: Any) -> None:
        """A tile that is taken goes where the arrow points."""
        if isinstance(slot := self._goal(move), int):
            self._presenter.take_from(Middle.DECK if isinstance(move, Draw) else Pile(LEFT), Aim(slot))
        else:
            self._presenter.submit(move)

    def _show(self, position: object, advice: Advice[Any]) -> None:
        presenter = self._presenter
        if presenter.active and presenter.acting and self._position() == position:
            tiles, goal, self._shown = self._tiles(advice), self._goal(advice.move), (position, advice.move)
            self._prepare(advice.move)
            # Tiles that are to leave the rack are selected, so that the buttons act on them.
            presenter.select(() if goal is None or isinstance(goal, int) else tiles)
            presenter.light(tiles, None if goal is None else Arrow(self._arrow_start(advice), goal))
            presenter.give_hint(*illustrate(presenter.tr, lambda tr: self._words(tr, advice)))


class RoomReviewer:
    """The part of a `Reviewer` that is the same in both Okeys. The hand is seen from the seat `near`."""

    def __init__(self, presenter: AnyRoomPresenter, moments: Sequence[Moment], near: int) -> None:
        self._presenter, self._moments, self._near, self.tr = presenter, moments, near, presenter.tr

    def show(self, index: int, lit: Tiles) -> None:
        self._presenter.show_moment(self._near, lit or self._leaving(self._moments[index].move))

    def pool_size(self) -> int:
        return int(self._moments[0].view.deck_size)

    def deal_note(self) -> str:
        indicator = self.tr.tile_name(self._moments[0].view.indicator.face)
        return self.tr("The last tile, {tile}, is the indicator.").format(tile=indicator)

    def place_text(self, index: int) -> str:
        return self.tr("Move {number} of {count}").format(number=index + 1, count=len(self._moments) - 1)

    def move_text(self, index: int) -> str:
        now, after = self._moments[index : index + 2]
        past, drawn = after.view.history[-1], next(iter(now.gains(after)), None)
        return self._presenter.move_text(past, drawn)

    def _leaving(self, move: Any) -> Tiles:
        """The tiles that the move parts with, which are lit where there is nothing to remark."""
        return (move.tile,) if isinstance(move, Discard) else ()
