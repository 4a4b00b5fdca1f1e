"""A hint at the Okey table: the tile to take or to discard, and why."""

from functools import partial

from romi_engine.core.game_link import Thinker
from romi_engine.core.notices import Notice
from romi_engine.core.translation import Translator
from romi_engine.games.okey.advice import Advice, Reason, advise
from romi_engine.games.okey.moves import Draw
from romi_engine.games.okey.picture import DECK_TOP
from romi_engine.games.okey.presenter import OkeyPresenter
from romi_engine.games.okey.view import View


class OkeyHints:
    def __init__(self, presenter: OkeyPresenter, thinker: Thinker) -> None:
        self._table, self._thinker = presenter, thinker

    def give(self) -> None:
        view = self._table.own
        self._thinker.ask(lambda stop: advise(view), partial(self._show, view))

    def _show(self, view: View, advice: Advice) -> None:
        table = self._table
        if table.active and table.acting and table.own == view:
            table.light([DECK_TOP] if isinstance(advice.move, Draw) else advice.why.tiles[:1])
            table.give_hint(reason_text(table.tr, advice.why))


def reason_text(tr: Translator, why: Notice) -> str:
    singly = ", ".join(tr.face(tile.face) for tile in why.tiles[1:])
    others = singly if why.code is Reason.DISCARD_TO_WAIT else tr.tiles(why.tiles[1:])
    return tr.notice(why, tile=tr.tiles(why.tiles[:1]), others=others)
