"""Every parser of ours, with sound inputs to start from.

Each `check` raises unless the input gets the parser's named error, or a value that survives a round trip.
"""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace as replace_fields

from romi_engine.core.documents import decode_value, encode_value
from romi_engine.core.errors import InputError
from romi_engine.core.file_problems import FileError
from romi_engine.core.model import Player
from romi_engine.core.net_problems import NetError
from romi_engine.core.notation import read_faces, read_melds
from romi_engine.core.spelling.reader import read_strips, read_tiles
from romi_engine.core.terminal.json_lines import read_entries
from romi_engine.core.terminal.lines import NotTextError
from romi_engine.core.tile_ids import load_racks, read_tile_ids, write_tile_ids
from romi_engine.core.tiles import write_tiles
from romi_engine.core.translation import Translator
from romi_engine.games.rummy.coach.misses import Misses
from romi_engine.games.rummy.coach.puzzles import HARDEST, Progress
from romi_engine.games.rummy.editing.draft import Draft
from romi_engine.games.rummy.judge import judge
from romi_engine.games.rummy.position_fields import read_position
from romi_engine.games.rummy.workspace import Placement, read_workspace
from romi_engine.net.address import read_address
from romi_engine.net.journal import read_table, write_table
from romi_engine.net.wire import options_of
from romi_engine.profiles import Profiles
from romi_engine.record import decode_record, encode_record
from romi_engine.results.history import Ending, Filter, History
from romi_engine.results.match import Matches
from romi_engine.results.match_words import standing_text
from romi_engine.results.records import records
from romi_engine.results.statistics import Selection, Statistics
from romi_engine.results.totals import Totals
from romi_engine.storage import read_game
from romi_qt.lobby import tickets
from romi_qt.play.game_files import Workspace
from romi_qt.window.shell import WindowState
from tests.cases import DATA
from tests.engine.cli.running import romi
from tests.fuzz import network, pages
from tests.stored_settings import Settings

HOME = DATA / "home-v1"
FILE = "fuzzed.file"


class Target(NamedTuple):
    seeds: Callable[[], list[bytes]]
    check: Callable[[bytes], None]


def files(folder, *patterns):
    return lambda: [path.read_bytes() for pattern in patterns for path in sorted(folder.glob(pattern))]


def opened(read, data, *more):
    """What a file holds, or None once its refusal has been found to name it."""
    try:
        return read(data, *more, FILE)
    except FileError as error:
        refusal = str(error)
    assert FILE in refusal
    return None


def notation(data):
    text = data.decode(errors="surrogateescape")
    for read, write in (
        (read_faces, write_tiles),
        (read_tiles, write_tiles),
        (read_strips, lambda strips: "; ".join(map(write_tiles, strips))),
        (read_tile_ids, write_tile_ids),
        (read_melds, lambda melds: ", ".join(map(write_tiles, melds))),
        (read_address, str),
    ):
        try:
            value = read(text)
        except (InputError, NetError) as error:
            str(error)
        else:
            assert read(write(value)) == value


def position_seeds():
    lines = [line for text in files(DATA, "*.jsonl")() for line in text.splitlines()[::40] if len(line) < 330]
    return [*lines, b"[\n" + lines[0] + b"\n]", lines[0].decode().encode("utf-16")]


def positions(data):
    with suppress(NotTextError):
        list(read_entries(io.BytesIO(data)))
    for command in "check", "solve":
        result = romi(command, "--json", stdin=data)
        assert result.status == (2 if any("error" in answer for answer in result.answers) else 0)
        assert romi(command, stdin=data).status == result.status
    for entry, answer in zip(read_entries(io.BufferedReader(_Unseekable(data))), result.answers, strict=True):
        if answer.get("tiles"):
            after = read_position(entry.fields).read_table(answer["table"])
            assert judge(read_position(entry.fields), after) == ()


class _Unseekable(io.BytesIO):
    def seekable(self):
        return False


def saves(data):
    if record := opened(decode_record, data):
        assert decode_record(encode_record(record)) == record
        assert record.replay().moves == record.moves


def tables(data):
    if table := opened(read_table, data):
        assert _as_played(read_table(write_table(table), FILE)) == _as_played(table)


def _as_played(table):
    """A setup may spell out an option that the protocol ignores in either way."""
    setup = replace_fields(table.info.setup, options=options_of(table.info.setup))
    return table._replace(info=replace_fields(table.info, setup=setup))


def settings(data):
    """Every document of the player's folder, put to the use that the window makes of it."""
    for kind, use in _USES.items():
        if (value := opened(decode_value, data, kind)) is not None:
            assert decode_value(encode_value(value), kind, FILE) == value
            use(value)


def _use_settings(settings):
    assert settings.appearance.tile_palette().legible
    for page in settings.game, settings.okey:
        assert len({player.name for player in page.players()}) == len(page.players())


def _use_statistics(statistics):
    for game in "romi", "okey":
        for player, summary in statistics.summaries(Selection(game)).items():
            assert len(statistics.series(Selection(game), player)) == summary.games


def _use_history(history):
    for ending in Ending:
        assert all(each.key for each in history.listed(Filter(level="rung-5", ending=ending)))
    assert all(best.result in history.results for best in records(history.results, "romi", ["Ayşe"]) if best)


def _use_matches(matches):
    for match in matches.matches:
        assert standing_text(Translator(), match, ["Ada"] * len(match.start))


def _use_profiles(profiles):
    assert not profiles.owner_of(profiles.new("Ayşe", "cat").id)


def _use_totals(totals):
    players = [Player(seat.name, seat.level) for seat in totals.seats]
    assert len(totals.scores(players, totals.game)) == len(players)
    assert totals.last_winner(players, totals.game) in (None, *range(len(players)))


def _use_progress(progress):
    for level in range(1, HARDEST + 1):
        assert 1 <= progress.next_puzzle(level, 200).number <= 200


def _use_workspace(workspace):
    view, stored = _view(), read_workspace(workspace.table)
    placement = Placement.load(stored, [view])
    grid = placement.grid
    assert grid.is_sound
    assert sorted(grid.cells) == sorted(view.position.table_tiles)
    for rack in load_racks(stored.racks).values():
        assert sorted(rack.holding(view.rack).tiles) == sorted(view.rack)
    with suppress(InputError):
        draft = Draft.load(view.position, stored.draft)
        assert sorted([*draft.grid.cells, *draft.rack.tiles]) == sorted([*view.rack, *grid.cells])
        assert Draft.load(view.position, json.loads(json.dumps(draft.dump()))).dump() == draft.dump()


@cache
def _view():
    return read_game(HOME / "slot-1" / "romi.romi").replay().view(0)


_USES = {
    Settings: _use_settings,
    Statistics: _use_statistics,
    Totals: _use_totals,
    Progress: _use_progress,
    Workspace: _use_workspace,
    WindowState: repr,
    History: _use_history,
    Matches: _use_matches,
    Profiles: _use_profiles,
    Misses: repr,
    tickets._Stored: repr,
}

_TYPED = [
    b"Red 2, 3; {y8-12} 7 Mavi-ryb12",
    b"R7, 8o  j",
    b"r12 r13 r1; b4 J b6 | D C M",
    b"r7' F",
    b"wss://[::1]:8/romi",
    b"192.0.2.1 7664",
]

TARGETS = {
    "notation": Target(lambda: _TYPED, notation),
    "positions": Target(position_seeds, positions),
    "saves": Target(files(DATA, "*.romi", "home-v1/*/*.romi", "damaged/*.romi"), saves),
    "tables": Target(files(DATA, "*.table"), tables),
    "settings": Target(files(DATA, "home-v*/**/*.json"), settings),
    "requests": Target(network.request_seeds, network.requests),
    "news": Target(network.news_seeds, network.news),
    "pages": Target(pages.seeds, pages.check),
}
