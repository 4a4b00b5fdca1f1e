"""A hint at the Okey table: the tile to take or to discard, and why."""

from enum import StrEnum

from romi_engine.core.notices import Notice
from romi_engine.games.okey.advice import Advice, Reason, advise
from romi_engine.games.okey.moves import Draw
from romi_qt.bot_thread import BotThread
from romi_qt.games.okey.scene import DECK_TOP
from romi_qt.games.okey.table import OkeyTable
from romi_qt.games.rummy.coach.hints import tell
from romi_qt.language import tr
from romi_qt.words import face_name, tile_names


def give_hint(table: OkeyTable, thread: BotThread) -> None:
    view = table.own

    def show(advice: Advice) -> None:
        if table.active and table.acting and table.own == view:
            table.lit = frozenset([DECK_TOP] if isinstance(advice.move, Draw) else advice.why.tiles[:1])
            table.redraw()
            tell(table, reason_text(advice.why))

    thread.ask(lambda stop: advise(view), show)


def reason_text(why: Notice) -> str:
    sentences: dict[StrEnum, str] = {
        Reason.SHOW_TWIN: tr("Show {tile}, the indicator's twin: it costs the others a point each."),
        Reason.TAKE_OKEY: tr("Take {tile}: it is an okey, and stands for any tile."),
        Reason.TAKE_TO_FINISH: tr("Take {tile}: it finishes your hand!"),
        Reason.TAKE_FOR_MELD: tr("Take {tile}: it makes a meld with {others}."),
        Reason.TAKE_FOR_PAIR: tr("Take {tile}: it makes another pair."),
        Reason.TAKE_FOR_CHANCES: tr("Take {tile}: with it, more tiles would complete a meld."),
        Reason.DRAW_INSTEAD: tr("Draw from the deck: {tile} helps you too little."),
        Reason.FINISH: tr("Select {tile} and press Finish: the other 14 win!"),
        Reason.DISCARD_TO_WAIT: tr("Discard {tile}. Then any of these finishes your hand: {others}."),
        Reason.DISCARD_UNPAIRED: tr("Discard {tile}: you are near seven pairs, and it has no twin."),
        Reason.DISCARD_SPARE_COPY: tr("Discard {tile}: you hold another just like it."),
        Reason.DISCARD_LONE: tr("Discard {tile}: nothing on your rack goes with it."),
        Reason.DISCARD_DEAD: tr("Discard {tile}: the tiles that it needs have all been seen."),
        Reason.DISCARD_LEAST_USEFUL: tr("Discard {tile}: it is the least likely to make a meld."),
    }
    singly = ", ".join(face_name(tile.face) for tile in why.tiles[1:])
    others = singly if why.code is Reason.DISCARD_TO_WAIT else tile_names(why.tiles[1:])
    return sentences[why.code].format(tile=tile_names(why.tiles[:1]), others=others)
