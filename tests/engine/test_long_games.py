"""Four times the moves may cost about four times the work, and never sixteen."""

from dataclasses import replace
from random import Random
from unittest.mock import PropertyMock, patch

import pytest

from romi_engine.core.host import Host
from romi_engine.record import Takeover, decode_record, encode_record
from romi_engine.storage import write_game
from tests.engine.cli.running import romi
from tests.long_games import lines_run, long_okey, long_romi, peak_bytes
from tests.records import played


@pytest.mark.parametrize("make", [long_okey, long_romi])
def test_the_work_of_romi_replay_grows_in_step_with_the_file(make, tmp_path):
    def work(moves):
        write_game(tmp_path / "long.romi", make(moves))
        assert romi("replay", tmp_path / "long.romi").status == 0
        return lines_run(lambda: romi("replay", tmp_path / "long.romi"))

    assert work(1600) < 4.2 * work(400)


@pytest.mark.parametrize("match", [True, False])
def test_a_late_move_copies_no_more_than_an_early_one(match):
    def copied(moves):
        record = long_okey(moves + 9, match)
        host = record.with_moves(record.moves[:moves]).replay()
        to_come = iter(record.moves[moves:])

        def move():
            host.submit(host.due, next(to_come))
            host.view(0), host.chance()

        # A list that grows is copied now and then, which is why the median counts.
        return sorted(peak_bytes(move) for _ in range(9))[4]

    assert copied(4000) < 1.5 * copied(40)


def test_a_takeover_is_read_without_copying_the_moves_before_it():
    data = encode_record(replace(long_okey(100), takeovers=(Takeover(100, 0, "host"),) * 50))
    with patch.object(Host, "moves", new_callable=PropertyMock, return_value=()) as copies:
        assert decode_record(data).takeovers[-1].moves == 100
    assert copies.call_count == 1


def test_takeovers_keep_their_places_among_the_moves():
    random, record = Random(1), played(moves=8)
    for _ in range(30):
        places = sorted(random.choices(range(9), k=random.randrange(8)))
        takeovers = tuple(Takeover(at, random.randrange(2), "host") for at in places)
        assert decode_record(encode_record(replace(record, takeovers=takeovers))).takeovers == takeovers


def test_romi_s_own_history_stays_a_tuple():
    host = played(moves=5).replay()
    assert (type(host.view(0).history), type(host.moves), len(host.view(0).history)) == (tuple, tuple, 5)
