from romi_engine.core.clock import Clock


def test_it_counts_only_while_it_runs():
    clock = Clock(30)
    assert (clock.running, clock.left(100)) == (False, 30)
    clock.start(100)
    clock.start(105)
    assert (clock.running, clock.left(110)) == (True, 20)
    clock.stop(110)
    clock.stop(200)
    clock.start(500)
    assert (clock.is_up(519.9), clock.is_up(520), clock.left(600)) == (False, True, 0)


def test_a_reset_stops_it_at_the_time_given():
    clock = Clock(30)
    clock.start(0)
    clock.reset(12)
    assert (clock.running, clock.left(99)) == (False, 18)


def test_without_a_limit_time_is_never_up():
    clock = Clock()
    clock.start(0)
    assert not clock.is_up(10**6)
