import asyncio
import gc
import sys
import weakref

from romi_engine.net import server
from tests.sockets import in_a_loop, until


class Loop:
    def __init__(self):
        self.itself = self


@in_a_loop
async def test_young_garbage_goes_at_once_and_old_garbage_when_memory_grows(monkeypatch):
    monkeypatch.setattr(server, "_OFTEN", 0.001)
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
    collecting = asyncio.create_task(server.collect_in_small_steps())
    await until(lambda: not gc.isenabled())
    kept = Loop()
    old, young = weakref.ref(kept), weakref.ref(Loop())
    await until(lambda: young() is None)
    del kept
    await asyncio.sleep(0.02)
    assert old() is not None
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: 2000)
    await until(lambda: old() is None)
    collecting.cancel()
    await until(gc.isenabled)
