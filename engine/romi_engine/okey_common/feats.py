"""The kinds of finish that the statistics of either Okey count."""

from romi_engine.core.notices import Code, for_players


class Feat(Code):
    OKEY = for_players("okey", "Okey finishes")
    PAIRS = for_players("pairs", "Pair finishes")
    IN_ONE_TURN = for_players("in_one_turn", "In one turn")
