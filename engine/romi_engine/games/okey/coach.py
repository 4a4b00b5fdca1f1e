"""Okey's coach: a hint at the table, and the review of a hand."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise

from romi_engine.core.coaching import WINNING_WEIGHT, Consequence, Finding, Moment, Plays
from romi_engine.core.game_link import JobRunner
from romi_engine.core.illustration import illustrate
from romi_engine.core.model import Stop
from romi_engine.core.notices import Notice
from romi_engine.core.picture import Arrow
from romi_engine.core.tiles import Tile, Tiles
from romi_engine.core.translation import Translator, sentences
from romi_engine.okey_common.picture import DECK_TOP, LEFT, NEAR, Middle, Pile, Place
from romi_engine.okey_common.sliding import Aim
from .advice import Advice, Reason, advise, missed_finish
from .hands import Rules
from .moves import Discard, Draw, Finish, Move, Take
from .options import HAND_SIZE
from .presenter import OkeyPresenter
from .view import View


class OkeyHints:
    def __init__(self, presenter: OkeyPresenter, jobs: JobRunner) -> None:
        self._presenter, self._jobs = presenter, jobs
        self._shown: tuple[View, Move] | None = None

    def give(self) -> None:
        """Show the advised move, or make it if it is being shown."""
        presenter, view = self._presenter, self._presenter.own
        if presenter.lit and self._shown and self._shown[0] == view:
            self._make(self._shown[1])
        else:
            self._jobs.ask(lambda stop: advise(view), partial(self._show, view))

    def _make(self, move: Move) -> None:
        """A tile that is taken goes where the arrow points."""
        self._presenter.drop_input()
        if isinstance(slot := self._goal(move), int):
            self._presenter.take_from(Middle.DECK if isinstance(move, Draw) else Pile(LEFT), Aim(slot))
        else:
            self._presenter.submit(move)

    def _show(self, view: View, advice: Advice) -> None:
        presenter = self._presenter
        if presenter.active and presenter.acting and presenter.own == view:
            tiles = (DECK_TOP,) if isinstance(advice.move, Draw) else advice.why.tiles[:1]
            goal, self._shown = self._goal(advice.move), (view, advice.move)
            presenter.select(tiles if isinstance(advice.move, Discard | Finish) else ())
            presenter.light(tiles, None if goal is None else Arrow(tiles, goal))
            presenter.give_hint(*illustrate(presenter.tr, lambda tr: reason_text(tr, advice.why)))

    def _goal(self, move: Move) -> Place | None:
        """Where the tile is dragged to make the move. The indicator's twin stays on the rack."""
        if isinstance(move, Draw | Take) and (arranger := self._presenter.arranger):
            return arranger.free_slot
        if isinstance(move, Discard):
            return Pile(NEAR)
        return Middle.DECK if isinstance(move, Finish) else None


def reason_text(tr: Translator, why: Notice) -> str:
    tile = tr.tile_name(why.tiles[0].face) if why.tiles else ""
    singly = ", ".join(tr.face(tile.face) for tile in why.tiles[1:])
    others = singly if why.code is Reason.DISCARD_TO_WAIT else tr.tiles(why.tiles[1:])
    return tr.notice(why, tile=tile, others=others)


class OkeyReviewer:
    """Okey's part of a review, in which the hand is seen from the seat `near`."""

    def __init__(self, presenter: OkeyPresenter, moments: Sequence[Moment], near: int) -> None:
        self._presenter, self._moments, self._near, self.tr = presenter, moments, near, presenter.tr
        self._left_over = cache(partial(_left_over, moments[0].view.rules))

    def show(self, index: int, lit: Tiles) -> None:
        move = self._moments[index].move
        leaving = (move.tile,) if isinstance(move, Discard | Finish) else ()
        self._presenter.show_moment(self._near, lit or leaving)

    def measure(self, moment: Moment) -> tuple[int, ...]:
        return tuple(map(self._left_over, moment.racks))

    def find(self, moment: Moment, stop: Stop) -> Finding | None:
        match missed_finish(moment.view, moment.move):
            case [Finish(tile)]:
                return Finding(True, (tile,), partial(_verdict, self.tr, tile, False))
            case [_, _] if not self._wins_anyway(moment):
                tile = moment.view.offered
                return Finding(True, (tile,), partial(_verdict, self.tr, tile, True))
        return None

    def better_moves(self, moment: Moment, stop: Stop) -> Sequence[object]:
        return missed_finish(moment.view, moment.move)

    def is_play(self, moment: Moment) -> bool:
        return isinstance(moment.move, Finish)

    def consequence(self, index: int, stop: Stop) -> Consequence | None:
        """A discard that the next seat took, and finished with."""
        match [moment.move for moment in self._moments[index : index + 3]]:
            case [Discard(tile), Take(), Finish(out)] if out.face != tile.face:
                taker = self._moments[index + 1]
                if taker.view.rules.judge(taker.view.rack):
                    words = partial(_gave_away, tile, self._presenter.name(taker.seat))
                    return Consequence((tile,), words, WINNING_WEIGHT // 2)
        return None

    def plays_text(self, plays: Plays) -> str:
        if not plays.offered:
            return self.tr("No finish was on offer.")
        return self.tr("Finishes found: {found} of {count}").format(found=plays.found, count=plays.offered)

    def _wins_anyway(self, moment: Moment) -> bool:
        """Whether the next move finishes. Only the last move of a hand can."""
        last_moments = pairwise(self._moments[-3:])
        return any(now is moment and isinstance(after.move, Finish) for now, after in last_moments)

    def pool_size(self) -> int:
        return int(self._moments[0].view.deck_size)

    def deal_note(self) -> str:
        indicator = self.tr.tile_name(self._moments[0].view.indicator.face)
        return self.tr("The last tile, {tile}, is the indicator.").format(tile=indicator)

    def chart_title(self) -> str:
        return self.tr("Tiles outside melds")

    def place_text(self, index: int) -> str:
        return self.tr("Move {number} of {count}").format(number=index + 1, count=len(self._moments) - 1)

    def move_text(self, index: int) -> str:
        now, after = self._moments[index : index + 2]
        past, drawn = after.view.history[-1], next(iter(now.gains(after)), None)
        return self._presenter.move_text(past, drawn)


def _left_over(rules: Rules, rack: Tiles) -> int:
    """How many tiles are in no meld. A fifteenth tile is about to be discarded, so it is not counted."""
    return max(0, len(rules.arrange(rack).left) - (len(rack) - HAND_SIZE))


def _gave_away(tile: Tile, name: str, tr: Translator) -> str:
    return tr("Discarding {tile} opened the way for {name} to finish.").format(
        tile=tr.tile_name(tile.face), name=name
    )


def _verdict(tr: Translator, tile: Tile, by_taking: bool, name: str | None) -> str:
    missed = tr("{name} missed a finish.").format(name=name) if name else tr("You missed a finish.")
    how = tr("Taking {tile} would have won.") if by_taking else tr("Putting out {tile} would have won.")
    return sentences(missed, how.format(tile=tr.tile_name(tile.face)))
