"""How near two tiles are to making a meld, as a beginner judges it."""

from romi_engine.core.tiles import Face


def closeness(face: Face, other: Face) -> int:
    apart = abs(face.number - other.number)
    if face.suit is other.suit:
        return max(0, 3 - apart)
    return 0 if apart else 2
