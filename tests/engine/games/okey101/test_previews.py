"""A turn's laying is shown to the others as it is made."""

from dataclasses import replace

import msgspec
import pytest

from romi_engine.core.chance import Chance
from romi_engine.core.net_problems import NetError
from romi_engine.core.picture import Glow
from romi_engine.core.tiles import write_tiles
from romi_engine.games.okey101.game import GAME
from romi_engine.games.okey101.laying import Laying
from romi_engine.games.okey101.moves import Discard, Lay, LayOff, Swap
from romi_engine.local_link import LocalLink
from romi_engine.net import messages
from romi_engine.net.messages import Preview
from tests.okey101_games import OPENING
from tests.okey101_table import Table101, position
from tests.tables import Evening, Visitor, best_move, setup_of
from tests.watching import WatchedLink


def message(number, laying):
    return Preview(number, **GAME.write_preview(laying))


def layings(evening):
    """Play on, and stop before each discard that has a laying."""
    while evening.host.due is not None:
        move = best_move("okey101", view := evening.mover.update.view)
        if isinstance(move, Discard) and move.laying:
            yield Laying.of(view, move.laying)
        assert evening.mover.move(move) == []


def evening_with_watcher(seed=1):
    evening = Evening(setup_of("okey101"), people=4, chance=Chance(seed))
    watcher = Visitor(evening)
    assert watcher.say(messages.Join(messages.PROTOCOL, "Eve", evening.code, messages.Role.WATCH)) == []
    return evening, watcher


def test_every_seat_and_a_watcher_work_out_the_same_melds_from_each_step():
    kinds = set()
    for seed in range(3):
        evening, watcher = evening_with_watcher(seed)
        for whole in layings(evening):
            kinds.update(map(type, whole.steps))
            for count in (*range(len(whole.steps) + 1), 0):
                laying = Laying.of(whole.view, whole.steps[:count])
                assert evening.mover.say(message(evening.mover.update.number, laying)) == []
                for other in watcher, *(each for each in evening.people if each is not evening.mover):
                    seen = GAME.read_preview(other.heard[-1], other.update.view)
                    assert (seen.melds, seen.opening) == (laying.melds, laying.opening)
                    assert len(seen.rack) == len(laying.rack)
    assert kinds == {Lay, LayOff, Swap}


def test_the_host_passes_on_only_legal_steps_with_the_movers_own_tiles():
    evening, watcher = evening_with_watcher()
    laying, mover = next(layings(evening)), evening.mover
    sound, number = msgspec.to_builtins(message(mover.update.number, laying)), mover.update.number
    opening, others = sound["laying"][0], evening.watcher.update.view.rack
    for change in (
        {"laying": [opening | {"melds": [*opening["melds"], f"{others[0]!r} {others[1]!r} {others[2]!r}"]}]},
        {"laying": [opening | {"melds": opening["melds"][:1]}]},
        {"laying": [opening, opening]},
        {"laying": [opening, {"step": "swap", "tile": "no tile", "meld": 0}]},
        {"laying": ["hello"]},
        {"table": ["hello"], "cells": [[0, 0]]},
    ):
        before, heard = evening.everything(), len(watcher.heard)
        assert mover.say(msgspec.json.encode(sound | change)) == ["malformed"]
        assert (evening.everything(), len(watcher.heard)) == (before, heard)
    assert mover.say(Preview(number, (), ())) == ["malformed"]
    assert evening.watcher.say(message(number, laying)) == ["out_of_turn"]
    assert mover.say(msgspec.json.encode(sound | {"laying": [opening | {"say": "hello"}]})) == []
    assert b"hello" not in watcher.received[-1]
    shown = watcher.heard[-1]
    assert evening.watcher.again().heard[-1] == shown


def test_nothing_is_laid_before_a_tile_is_taken():
    evening, _ = evening_with_watcher()
    evening.step()
    assert evening.mover.say(Preview(evening.mover.update.number, (), (), ())) == ["malformed"]


def test_a_guest_believes_no_preview_with_a_tile_that_it_holds_itself():
    evening, _ = evening_with_watcher()
    laying, view = next(layings(evening)), evening.watcher.update.view
    holding = replace(view, rack=(laying.steps[0].melds[0][0], *view.rack[1:]))
    with pytest.raises(NetError, match="tiles that the player lacks"):
        GAME.read_preview(message(0, laying), holding)


def test_a_laying_is_not_passed_on_in_another_game():
    evening = Evening()
    assert evening.mover.say(Preview(evening.mover.update.number, (), (), ("hello",))) == []
    assert b"laying" not in evening.watcher.received[-1]


@pytest.fixture
def tables(time):
    """A player's table, and a watcher's that is sent its previews."""
    player, watcher = Table101(time), Table101(time, speed=1)
    record, workspace = position(f"{OPENING}, b1 k5 y3")
    watcher.sit(record, link=WatchedLink)

    class Sharing(LocalLink):
        def share(self, preview):
            watcher.link.show(GAME.read_preview(message(0, preview), watcher.link.view(0)))

    player.sit(record, workspace, link=Sharing)
    return player, watcher


def test_melds_are_watched_as_they_are_laid_and_taken_back(tables):
    player, watcher = tables
    held, name = watcher.picture.view.rack_sizes[0], watcher.link.players[0].name
    player.run("open_melds")
    laid = [tile for meld in watcher.picture.melds for tile in meld.tiles]
    assert watcher.melds == player.melds != []
    assert (watcher.picture.view.rack_sizes[0], watcher.picture.owners[0].opening) == (3, "102")
    assert watcher.picture.glows == dict.fromkeys(laid, Glow.PLAYED)
    assert (watcher.message, watcher.instruction) == (f"{name} opens with 102.", f"{name} is playing.")
    player.run("undo")
    assert (watcher.melds, watcher.picture.owners[0].opening) == ([], "")
    assert (watcher.picture.view.rack_sizes[0], watcher.message) == (held, f"{name} takes tiles back.")


def test_a_laying_that_was_watched_is_not_told_again(tables):
    player, watcher = tables
    player.run("open_melds", "sort_by_runs")
    told, laying = len(watcher.screen.prompts), player.presenter.laying
    watcher.link.submit(0, Discard(laying.rack[0], laying.steps))
    assert watcher.news(told)[0] == f"{watcher.link.players[0].name} discards yellow 3."
    assert (watcher.melds, write_tiles(watcher.picture.view.piles[0])) == (player.melds, "y3")


def test_a_turn_that_is_taken_up_again_is_shown_again(tables):
    player, watcher = tables
    player.run("open_melds")
    record, workspace, kind = player.link.record, player.presenter.workspace(), type(player.link)
    player.sit(record, link=kind)
    assert watcher.melds == []
    player.sit(record, workspace, link=kind)
    assert watcher.melds == player.melds != []
