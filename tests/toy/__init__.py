"""Climb, a toy game that shows all that a new game must bring.

Each seat is dealt a few tiles. In turn, a seat lays one that is higher than the top of the pile, or passes,
which clears the pile. The first to empty their rack wins a point for each tile that the others still hold.

Read the modules in this order: `rules`, `bots`, `saved_form`, `wire_form`, `presenter`, `game`. The engine
learns of the game from one entry in `romi_engine.games.GAMES`, which `test_toy.py` adds. To be shown in the
window, a game also needs a `GameUi`, which this one does without.
"""
