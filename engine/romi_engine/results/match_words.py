"""A match in words."""

from collections.abc import Sequence

from romi_engine.core.game_link import GameLink
from romi_engine.core.translation import Translator, sentences, signed
from .match import Length, Match


def length_name(tr: Translator, length: Length) -> str:
    if length.games:
        return tr.plural("{count} game", "{count} games", length.games)
    return tr("To {points} points").format(points=length.target) if length.target else tr("One game")


def place_text(tr: Translator, match: Match) -> str:
    """Which game of the match is being played or, between two, was played last."""
    number, length = len(match.rows) + bool(match.playing), match.length
    if number <= length.games:
        return tr("Game {number} of {count}").format(number=number, count=length.games)
    if length.target:
        return tr("Game {number}, to {points} points").format(number=number, points=length.target)
    return (tr("Deciding game") if length else tr("Hand {number}")).format(number=number)


def standing_text(tr: Translator, match: Match, names: Sequence[str]) -> str:
    """Who leads. The reader's name is empty."""
    if (champion := match.champion) is not None:
        text = tr("{name} is the champion!") if names[champion] else tr("You are the champion!")
        return text.format(name=names[champion])
    if (leader := match.leader) is None:
        return sentences(tr("The lead is shared."), tr("One more game decides.") * match.is_full_length)
    text = tr("{name} leads with {points}.") if names[leader] else tr("You lead with {points}.")
    return text.format(name=names[leader], points=signed(match.totals[leader]).lstrip("+"))


def match_line(tr: Translator, match: Match, link: GameLink) -> str:
    """Where the match stands, for whoever reads that link's table."""
    names = ["" if link.is_reader(seat) else player.name for seat, player in enumerate(link.players)]
    standing = standing_text(tr, match, names)
    return standing if match.champion is not None else f"{place_text(tr, match)} · {standing}"
