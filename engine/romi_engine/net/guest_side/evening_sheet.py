"""The evening's one score sheet, as plain rows. Each game scores in its own way, so wins decide the lead."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from romi_engine.core.model import Player
from romi_engine.core.translation import Translator, signed
from romi_engine.games import GAMES, find_game, title_of
from romi_engine.results.match_words import side_name, total_text
from ..messages import SheetEntry, SheetRow
from .connection_state import ConnectionState
from .people import portraits_of


class Cell(NamedTuple):
    """`is_best` marks a game's winners, and the best total."""

    text: str
    is_best: bool = False


class Line(NamedTuple):
    title: str
    cells: Sequence[Cell]


class EveningSheet(NamedTuple):
    """Each line has a cell for each of the `names`. The `totals` are each game's points, then the wins."""

    names: Sequence[str]
    portraits: Sequence[str]
    games: Sequence[Line]
    totals: Sequence[Line]
    leader: str


_Key = tuple[str, bool]
_USUAL_COLUMNS = 6
_NO_PART = Cell("–")


def evening_sheet(tr: Translator, connection: ConnectionState) -> EveningSheet | None:
    """None until a game has ended. The most wins come first, and among equals people before computers."""
    if connection.news is None or not (rows := connection.news.sheet):
        return None
    wins = _wins(rows)
    keys = sorted(wins, key=lambda key: (-wins[key], key[1]))
    # Each game brings its own computers. Those that have never won make way when the sheet gets wide.
    spare = [key for key in keys if key[1] and not wins[key]]
    keys = keys[: max(_USUAL_COLUMNS, len(keys) - len(spare))]
    games = [
        _game_line(tr, f"{number} · {title_of(row.game)}", row, keys)
        for number, row in enumerate(rows, start=1)
    ]
    totals = [
        _points_line(tr, game, rows, keys)
        for game in dict.fromkeys(row.game for row in rows if _is_scored(row))
    ]
    most = wins[keys[0]]
    totals.append(Line(tr("Wins"), [Cell(str(wins[key]), 0 < wins[key] == most) for key in keys]))
    setup = connection.news.setup
    players = [Player(name, setup.level if is_computer else None) for name, is_computer in keys]
    portraits = portraits_of(connection, setup.game, players)
    return EveningSheet([name for name, _ in keys], portraits, games, totals, leader_text(tr, connection))


def leader_text(tr: Translator, connection: ConnectionState) -> str:
    """Who has won the most games this evening, or nothing before the first has ended."""
    if not (wins := _wins(connection.news.sheet if connection.news else ())):
        return ""
    if not (most := max(wins.values())):
        return tr("Nobody has won yet this evening.")
    leaders = [key for key in wins if wins[key] == most]
    name = side_name(tr, [name for name, _ in leaders])
    if len(leaders) > 1:
        return tr.plural(
            "{name} lead the evening with {count} win each.",
            "{name} lead the evening with {count} wins each.",
            most,
            name=name,
        )
    if connection.me and leaders == [(connection.me.name, False)]:
        return tr.plural(
            "You lead the evening with {count} win.", "You lead the evening with {count} wins.", most
        )
    return tr.plural(
        "{name} leads the evening with {count} win.",
        "{name} leads the evening with {count} wins.",
        most,
        name=name,
    )


def _key(entry: SheetEntry) -> _Key:
    return entry.name, entry.computer


def _is_scored(row: SheetRow) -> bool:
    """A single hand of Okey has a winner, but no points."""
    return any(entry.score for entry in row.entries)


def _wins(rows: Sequence[SheetRow]) -> Counter[_Key]:
    wins = Counter[_Key]()
    for row in rows:
        wins.update({_key(entry): int(entry.won) for entry in row.entries})
    return wins


def _game_line(tr: Translator, title: str, row: SheetRow, keys: Sequence[_Key]) -> Line:
    text = total_text if _lowest_wins(row.game) else signed
    cells = {_key(entry): Cell(text(entry.score), entry.won) for entry in row.entries}
    if not _is_scored(row):
        cells = {
            key: Cell(tr("won") if cell.is_best else tr("played"), cell.is_best)
            for key, cell in cells.items()
        }
    return Line(title, [cells.get(key, _NO_PART) for key in keys])


def _points_line(tr: Translator, game: str, rows: Sequence[SheetRow], keys: Sequence[_Key]) -> Line:
    points = Counter[_Key]()
    for row in (each for each in rows if each.game == game and _is_scored(each)):
        points.update({_key(entry): entry.score for entry in row.entries})
    best = (min if _lowest_wins(game) else max)(points.values())
    stands_out = len(set(points.values())) > 1
    cells = {key: Cell(total_text(total), stands_out and total == best) for key, total in points.items()}
    return Line(tr("{game} points").format(game=title_of(game)), [cells.get(key, _NO_PART) for key in keys])


def _lowest_wins(game: str) -> bool:
    """A newer host may have played a game that this Romi lacks."""
    return game in GAMES and find_game(game).lowest_wins
