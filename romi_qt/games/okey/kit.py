"""How the window sets up a hand of Okey."""

from collections.abc import Sequence

from romi_engine.core.game import Player
from romi_engine.games.okey.bots import bot_for
from romi_engine.games.okey.dealing import shuffle
from romi_engine.games.okey.match import next_hand
from romi_engine.games.okey.options import SEATS, Level, Options
from romi_engine.record import Record
from romi_engine.statistics import Totals
from romi_qt.games.okey.table import OkeyTable
from romi_qt.play.kit import Kit
from romi_qt.settings.model import REGULARS, Settings

_GAME = "okey"


def _hand(settings: Settings, number: int, players: Sequence[Player], last: Record | None) -> Record:
    """A match goes on with its own players and rules, whatever the settings have become."""
    if last and (following := next_hand(last.replay().view(0))):
        options, first = following
        return Record.new(_GAME, options, last.players, shuffle(number, first))
    options = Options(wrap=settings.okey.wrap, match=settings.okey.match)
    return Record.new(_GAME, options, players, shuffle(number))


def _new_record(settings: Settings, number: int, totals: Totals, last: Record | None) -> Record:
    return _hand(settings, number, settings.okey.players(), last)


def _demo_record(settings: Settings, number: int, levels: Sequence[str], last: Record | None) -> Record:
    return _hand(settings, number, tuple(map(Player, REGULARS, levels)), last)


KIT = Kit(
    game=_GAME,
    title=lambda: "Okey",
    make_table=OkeyTable,
    bot_for=bot_for,
    new_record=_new_record,
    demo_record=_demo_record,
    levels=tuple(Level),
    demo_levels=(Level.NORMAL,) * SEATS,
)
