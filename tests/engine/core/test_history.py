import pickle
from random import Random

import pytest

from romi_engine.core.history import History

SLICES = slice(-1, None), slice(2), slice(None, None, -1), slice(1, -1, 2), slice(None, -4, -1)


def test_every_history_reads_as_its_tuple_however_others_branch_from_it():
    random, pairs = Random(1), [(History(), ())]
    for _ in range(400):
        history, plain = random.choice(pairs[-6:])
        item = random.randrange(3)
        pairs.append((history.then(item), (*plain, item)))
    for history, plain in pairs:
        assert history == plain == history == History(plain) != (*plain, 0)
        assert history != list(plain)
        assert (len(history), hash(history), repr(history)) == (len(plain), hash(plain), repr(plain))
        assert [history[at] for at in range(-len(plain), len(plain))] == [*plain, *plain]
        assert [history[each] for each in SLICES] == [plain[each] for each in SLICES]
        assert (history.__add__((7,)), tuple(reversed(history))) == ((*plain, 7), plain[::-1])
        for beyond in len(plain), -len(plain) - 1:
            with pytest.raises(IndexError):
                history[beyond]


def test_a_pickled_history_holds_nothing_that_came_later():
    history = History().then("first")
    history.then("second")
    assert b"second" not in pickle.dumps(history)
    assert pickle.loads(pickle.dumps(history)).then("other") == ("first", "other")
