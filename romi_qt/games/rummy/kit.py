"""How the window sets up a game of Romi."""

from collections.abc import Sequence
from dataclasses import replace

from romi_engine.core.chance import Chance
from romi_engine.core.game import Bot, Player, Stop
from romi_engine.games.rummy.dealing import shuffle
from romi_engine.games.rummy.editing.steps import match_twins
from romi_engine.games.rummy.moves import Move, Play
from romi_engine.games.rummy.options import Level
from romi_engine.games.rummy.view import View
from romi_engine.record import Record
from romi_engine.statistics import Totals
from romi_qt.games.rummy.table import RummyTable
from romi_qt.language import tr
from romi_qt.play.kit import Kit
from romi_qt.settings.model import Settings

_GAME = "romi"


def _bot_for(level: str) -> Bot[View, Move]:
    def play(view: View, chance: Chance, stop: Stop) -> Move:
        from romi_engine.games.rummy.bots import (
            bot_for,  # The solver loads on the thinking thread, not at launch.
        )

        move = bot_for(level)(view, chance, stop)
        # So that no twins change places at the end of the animation.
        return Play(match_twins(view.position, move.table)) if isinstance(move, Play) else move

    return play


def _new_record(settings: Settings, number: int, totals: Totals, last: Record | None) -> Record:
    options, players = settings.game.options, settings.game.players()
    deal = shuffle(number, options.jokers, len(players))
    winner = totals.last_winner(players, _GAME)
    if options.winner_starts and winner is not None:
        deal = replace(deal, first=winner)
    return Record.new(_GAME, options, players, deal)


def _demo_record(settings: Settings, number: int, levels: Sequence[str], last: Record | None) -> Record:
    options = replace(settings.game.options, seconds=0, penalty=False, winner_starts=False)
    names = (tr("Computer {number}").format(number=seat + 1) for seat in range(len(levels)))
    players = tuple(map(Player, names, levels))
    return Record.new(_GAME, options, players, shuffle(number, options.jokers, len(players)))


KIT = Kit(
    game=_GAME,
    title=lambda: "Romi",
    make_table=RummyTable,
    bot_for=_bot_for,
    new_record=_new_record,
    demo_record=_demo_record,
    levels=tuple(Level),
    demo_levels=(Level.EXPERT, Level.EXPERT),
)
