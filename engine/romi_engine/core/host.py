"""The host: seats, turns and the clock, for any game and any mix of players."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Generic, Self

from .arguments import as_integer_in, require_bots, require_function
from .chance import Chance, chance_of_move
from .clock import Clock
from .errors import IllegalMoveError, InputError, Problem
from .history import History
from .model import Bot, GameState, MoveT, Outcome, Player, Stop, ViewT, never
from .notices import Notice
from .sides import Side
from .tiles import Tiles


class NoSuchSeatError(InputError, IllegalMoveError):
    """A move for a seat that is not at the table. It is bad input, and a refused move as well."""


def _no_tiles(view: object) -> Tiles:
    return ()


def _alone(seat: int) -> Side:
    return (seat,)


class Host(Generic[MoveT, ViewT]):
    """One game's secret state and its moves. It says whose move is due; its caller fetches that move.

    `visible_tiles` lists the tiles that a view shows, from which a bot's chance is made.
    `side_of` gives the seats that win with a seat.
    """

    def __init__(
        self,
        state: GameState[MoveT, ViewT],
        players: Sequence[Player],
        seconds: int = 0,
        visible_tiles: Callable[[ViewT], Tiles] = _no_tiles,
        side_of: Callable[[int], Side] = _alone,
    ) -> None:
        self._state = state
        self._moves: History[MoveT] = History()
        self._visible_tiles, self._side_of = visible_tiles, side_of
        self.players = tuple(players)
        self.clock = Clock(seconds)

    @property
    def due(self) -> int | None:
        """The seat that must move, or None once the game is over."""
        return None if self._state.outcome else self._state.turn

    @property
    def outcome(self) -> Outcome | None:
        return self._state.outcome

    @property
    def winners(self) -> Side:
        """The outcome's winner, and any partner."""
        outcome = self.outcome
        return () if outcome is None or outcome.winner is None else self._side_of(outcome.winner)

    @property
    def moves(self) -> tuple[MoveT, ...]:
        return tuple(self._moves)

    def view(self, seat: int) -> ViewT:
        return self._state.view(self._as_seat(seat))

    def fork(self) -> Self:
        """A host that goes on from this moment by itself, with a fresh clock."""
        fork = copy(self)
        fork.clock = Clock(self.clock.limit)
        return fork

    def open_racks(self) -> tuple[Tiles, ...]:
        """Every rack, for the demo and the result. No player of an unfinished game may be shown this."""
        return self._state.racks

    def chance(self) -> Chance:
        """Chance for the bot whose move is due. It is repeatable, and is made from that seat's view alone."""
        view = self._state.view(self._state.turn)
        return chance_of_move(len(self._moves), self._visible_tiles(view))

    def submit(self, seat: int, move: MoveT, number: int | None = None) -> None:
        """Make a seat's move, or raise `IllegalMoveError` and change nothing.

        `number` is how many moves the player had seen, so that a late or repeated move is refused.
        """
        if (due := self.due) is None:
            raise IllegalMoveError(Notice(Problem.GAME_OVER))
        if number not in (None, len(self._moves)):
            raise IllegalMoveError(Notice(Problem.STALE_MOVE))
        if seat != due:
            try:
                self._as_seat(seat)
            except InputError as error:
                raise NoSuchSeatError(*error.notices) from None
            raise IllegalMoveError(Notice(Problem.OUT_OF_TURN))
        self._state = self._state.apply(move)
        self._moves = self._moves.then(move)
        if self.due != seat:  # A turn may have several moves, and the clock spans them all.
            self.clock.reset()

    def play_out(self, bots: Sequence[Bot[ViewT, MoveT]], stop: Stop = never) -> Outcome:
        """Let one bot a seat play the game to its end."""
        stop = never if stop is None else stop
        if self.outcome is None:
            require_function("stop", stop)
            require_bots(bots, len(self.players))
        while (outcome := self.outcome) is None:
            seat = self._state.turn
            self.submit(seat, bots[seat](self.view(seat), self.chance(), stop))
        return outcome

    def _as_seat(self, seat: object) -> int:
        return as_integer_in("seat", seat, 0, len(self.players) - 1)
