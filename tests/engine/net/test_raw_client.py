"""A client written from `docs/protocol.md` alone, which shares no code with the host."""

import asyncio
import json
from itertools import combinations

import pytest
from websockets.asyncio.client import connect

from tests.sockets import in_a_loop, serving


def face(tile):
    return tile.rstrip("'")


def romi_move(view):
    """Lays a group of three if the rack has one."""
    tiles = {face(tile): tile for tile in view["rack"].split() if tile[0] in "rybk"}
    for group in combinations(tiles, 3):
        if len({each[1:] for each in group}) == 1:
            return {"move": "play", "table": [*view["table"], " ".join(map(tiles.get, group))]}
    return {"move": "draw"}


def cells_of(table):
    row = column = 0
    for length in (len(meld.split()) for meld in table):
        if column + length > 23:
            row, column = row + 1, 0
        yield row, column
        column += length + 1


def okey_move(view):
    """Takes a discard that makes a pair, and parts with a tile that is in none."""
    rack, offered = view["rack"].split(), view["piles"][view["turn"] - 1].split()[-1:]
    faces = list(map(face, rack))
    if len(rack) == 14:
        return {"move": "take" if offered and face(offered[0]) in faces else "draw"}
    return {"move": "discard", "tile": min(rack, key=lambda tile: faces.count(face(tile)))}


def okey101_move(view):
    """Takes every discard, and gives it back unless it helps to open with five pairs."""
    if view["stage"] != "laying":
        return {"move": "take" if view["stage"] == "taking" else "draw"}
    rack, taken = view["rack"].split(), view["taken"]
    pairs = [pair for pair in combinations(rack, 2) if face(pair[0]) == face(pair[1])][:10]
    opens = len(pairs) >= 5 and not view["openings"][view["turn"]]
    laid = [tile for pair in pairs for tile in pair] if opens else []
    if taken and taken not in laid:
        return {"move": "give-back"}
    laying = [{"step": "lay", "melds": list(map(" ".join, pairs))}] if opens else []
    return {"move": "discard", "tile": next(tile for tile in rack if tile not in laid), "laying": laying}


class RawClient:
    def __init__(self, url, protocol):
        self.url, self.protocol, self.previews, self.refusals = url, protocol, 0, set()

    async def sit_down(self, **hello):
        self.socket = await connect(self.url, proxy=None)
        await self.send(protocol=self.protocol, **hello)
        self.welcome = json.loads(await self.socket.recv())

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def play(self, choose):
        """To the end of the game, which it returns. Once, it hangs up and comes back."""
        async for text in self.socket:
            match json.loads(text):
                case {"type": "table", "started": False, "host": host, "seats": seats}:
                    if host == self.welcome["seat"] and seats[1]["presence"] == "present":
                        await self.send(type="start")
                case {"type": "position", "record": dict(record)}:
                    await self.send(type="leave")
                    await self.socket.wait_closed()
                    return record
                case {"type": "position", "number": 10, "mover": int()}:
                    await self.socket.close()
                    await self.sit_down(type="return", code=self.welcome["code"], token=self.welcome["token"])
                    return await self.play(choose)
                case {"type": "position", "number": number, "view": view}:
                    if view["turn"] == self.welcome["seat"]:
                        await self.move(number, choose(view))
                case {"type": "preview"}:
                    self.previews += 1
                case {"type": "refused", "reasons": reasons}:
                    self.refusals |= {reason["code"] for reason in reasons}
        raise AssertionError("the host hung up")

    async def move(self, number, move):
        if table := move.get("table"):
            await self.send(type="preview", number=number, table=table, cells=list(cells_of(table)))
        for _ in range(2):  # The page promises that a repeat is safe.
            await self.send(type="move", number=number, move=move)


@pytest.mark.parametrize(
    ("setup", "choose", "moves"),
    [
        ({"game": "romi", "seats": 3, "level": "beginner", "options": {"opening": 0}}, romi_move, {"play"}),
        ({"game": "okey", "seats": 4, "level": "easy"}, okey_move, {"take", "discard"}),
        ({"game": "okey101", "seats": 4, "level": "easy"}, okey101_move, {"give-back", "discard"}),
    ],
    ids=["romi", "okey", "okey101"],
)
@in_a_loop
async def test_a_client_written_from_the_manual_plays_a_whole_game(setup, choose, moves, tmp_path):
    async with serving(tmp_path, message_burst=1000, refusals_a_minute=1000) as server:
        protocol = 2 if setup["game"] == "okey101" else 1
        first, second = (RawClient(str(server.address), protocol) for _ in range(2))
        await first.sit_down(type="create", name="Ayşe", setup=setup)
        await second.sit_down(type="join", name="Ben", code=first.welcome["code"].lower())
        record, same = await asyncio.gather(first.play(choose), second.play(choose))
    assert record == same
    assert {move["move"] for move in record["moves"]} >= {"draw", *moves}
    assert [player["name"] for player in record["players"][:2]] == ["Ayşe", "Ben"]
    for client in first, second:
        assert client.refusals - {"game_over"} == {"stale_move"}
        assert bool(client.previews) == (choose is romi_move)
        assert client.socket.close_code == 1000
