"""Romi in words: what a turn did, what to do next, and how the game ended."""

from collections.abc import Sequence

from romi_engine.core.game_link import GameLink
from romi_engine.core.model import Outcome
from romi_engine.core.notices import Notice
from romi_engine.core.picture import GameResult, ResultRow
from romi_engine.core.tiles import Tiles
from romi_engine.core.translation import Translator, sentences
from .editing.draft import Draft
from .editing.grid import Grid
from .editing.layout import unchanged_strips
from .editing.step import Step
from .melds import SHORTEST
from .options import Jokers, Level, Options
from .view import Turn, View

_MOST_TILES_NAMED, _MOST_MELDS_NAMED = 8, 3


def fault_texts(tr: Translator, faults: Sequence[Notice]) -> list[str]:
    """One sentence for each kind of fault, which names the first few melds that have it."""
    texts = []
    for code in dict.fromkeys(fault.code for fault in faults):
        alike = [fault for fault in faults if fault.code is code]
        names = [tr.tiles(fault.tiles) for fault in alike[:_MOST_MELDS_NAMED]]
        if more := len(alike) - len(names):
            names.append(tr("and {count} more").format(count=more))
        texts.append(tr.notice(alike[0], tiles="; ".join(names)))
    return texts


def step_text(tr: Translator, step: Step) -> str:
    source, onto = (_meld_name(tr, meld, step) for meld in (step.source, step.onto))
    return tr.notice(step.notice, at=tr.tiles(step.at), source=source, onto=onto)


def _meld_name(tr: Translator, meld: Tiles, step: Step) -> str:
    """A group by its number, unless the table has another of that number."""
    numbers = {tile.number for tile in meld}
    is_group = len(meld) >= SHORTEST and len(numbers) == 1 and not meld[0].is_joker
    if is_group and numbers.isdisjoint(step.namesakes):
        return tr("the {number}s").format(number=meld[0].number)
    return tr.tiles(meld)


def _laid_names(tr: Translator, turn: Turn, table: Sequence[Tiles]) -> str:
    """Meld by meld, so that the end of one and the start of the next never read as a run."""
    parts = ([tile for tile in meld if tile in turn.laid] for meld in table)
    return "; ".join(tr.tiles(part) for part in parts if part)


def turn_text(tr: Translator, name: str, before: View, after: View, grid: Grid) -> str:
    """What the turn between the two views did, as everyone saw it. `grid` is how it left the table."""
    turn = after.history[-1]
    if not turn.laid:
        drew = tr.plural("{name} drew {count} tile.", "{name} drew {count} tiles.", turn.drew, name=name)
        text = drew if turn.drew else tr("{name} passed.").format(name=name)
        return sentences(tr("Time is up.") if turn.timed_out else "", text)
    count, tiles = len(turn.laid), _laid_names(tr, turn, after.table)
    melds = len(before.table) - len(unchanged_strips(grid, before.table))
    is_long = count > _MOST_TILES_NAMED
    if after.opened != before.opened:
        text = tr.plural(
            "{name} opened with {count} tile.", "{name} opened with {count} tiles.", count, name=name
        )
        return text if is_long else tr("{name} opened with {tiles}.").format(name=name, tiles=tiles)
    if melds > count:
        # With two counts, the sentence follows that of the melds, and the tiles are named as a list is.
        values = {"name": name, "tiles": tr.tile_count(count) if is_long else tiles}
        return tr.plural(
            "{name} rebuilt {count} meld to lay {tiles}.",
            "{name} rebuilt {count} melds to lay {tiles}.",
            melds,
            **values,
        )
    text = tr.plural("{name} laid {count} tile.", "{name} laid {count} tiles.", count, name=name)
    return text if is_long else tr("{name} laid {tiles}.").format(name=name, tiles=tiles)


def rule_names(tr: Translator, options: Options) -> list[str]:
    jokers = {
        Jokers.NORMAL: tr("Two jokers"),
        Jokers.NONE: tr("No jokers"),
        Jokers.ONE_EACH: tr("One joker each"),
        Jokers.TWIST: tr("Twist jokers"),
    }
    frozen = {
        (True, True): tr("Frozen jokers"),
        (True, False): tr("Frozen for people"),
        (False, True): tr("Frozen for computers"),
    }
    names = [
        tr("Opening {points}").format(points=options.opening) if options.opening else tr("No minimum"),
        jokers[options.jokers],
        options.jokers is not Jokers.NONE and frozen.get((options.frozen_people, options.frozen_computers)),
        options.wrap and "12-13-1",
        options.wait and tr("Wait a turn"),
        options.seconds and options.penalty and tr("Time-out penalty"),
        options.winner_starts and tr("Winner starts"),
    ]
    return [name for name in names if isinstance(name, str)]


def advice(tr: Translator, draft: Draft) -> str:
    """What to do next."""
    position = draft.position
    if draft.owed:
        return tr("The joker that you took must be played in this turn.")
    if draft.laid and not draft.faults():
        return tr("Lay more tiles, or end your turn.") if draft.rack.tiles else tr("End your turn to win!")
    if not position.opened and draft.opening_points < max(1, position.opening):
        if not position.opening:
            return tr("Open with any meld from your rack.")
        return tr.plural(
            "Open with melds from your rack worth {count} point.",
            "Open with melds from your rack worth {count} points.",
            position.opening,
        )
    return tr("Make every meld whole.") if draft.table_changed else tr("Drag or click tiles to lay them.")


def own_turn_text(tr: Translator, turn: Turn, table: Sequence[Tiles], drawn: Tiles) -> str:
    if turn.laid:
        return tr("You laid {tiles}.").format(tiles=_laid_names(tr, turn, table))
    text = tr("You drew {tiles}.").format(tiles=tr.tiles(drawn)) if drawn else tr("You passed.")
    return sentences(tr("Time is up.") if turn.timed_out else "", text)


def result(tr: Translator, link: GameLink, outcome: Outcome, totals: Sequence[int]) -> GameResult:
    racks, winner = link.open_racks(), outcome.winner or 0
    title = tr("{name} wins!").format(name=link.players[winner].name)
    reason = tr("Everyone passed, and the lowest rack wins.") if racks[winner] else tr("Every tile is laid.")
    standings = [
        ResultRow(
            player.name,
            [tuple(sorted(racks[seat]))] if racks[seat] else [],
            outcome.scores[seat],
            totals[seat] if totals else None,
            won=seat == winner,
            remark="" if racks[seat] else tr("Empty rack"),
        )
        for seat, player in enumerate(link.players)
    ]
    return GameResult(tr("You win!") if link.people == [winner] else title, reason, standings)


def level_names(tr: Translator) -> dict[str, str]:
    return dict(zip(Level, (tr("Beginner"), tr("Intermediate"), tr("Expert"), tr("Master")), strict=True))
