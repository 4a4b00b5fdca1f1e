"""The host serves the page's own few files, and nothing else."""

import asyncio
import gzip
import re
import shutil
from xml.etree import ElementTree

import pytest

from romi_engine.net.web.files import PageFiles
from romi_resources import FOLDER
from tests.sockets import CREATE, LOOPBACK, Caller, in_a_loop, serving


async def fetch(server, target, method="GET", **headers):
    """The status, the headers and the body, for a target that no client library has tidied."""
    reader, writer = await asyncio.open_connection(LOOPBACK, server.port)
    lines = [f"{method} {target} HTTP/1.1", f"Host: {LOOPBACK}:{server.port}"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    status, *fields = head.decode().split("\r\n")
    return int(status.split()[1]), dict(field.split(": ", 1) for field in fields), body


def links_in(page):
    return set(re.findall(r'(?:href|src)="([^"]+)"', page.decode()))


@in_a_loop
async def test_the_page_and_all_that_it_names_come_under_a_strict_policy_and_300_kb(tmp_path):
    async with serving(tmp_path) as server:
        status, headers, page = await fetch(server, "/")
        assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8")
        assert not re.search(rb"<style|style=|\son\w+=|<script(?![^>]*src=)", page)
        sounds = [f"sounds/{name}.ogg" for name in ("turn", "deal", "win", "place")]
        size = len(page)
        for link in [*links_in(page), "scenes/tea-garden.svg", *sounds]:
            assert not re.match(r"/|\w+:", link)
            status, headers, body = await fetch(server, f"/{link}", Accept_Encoding="gzip")
            policy, size = headers["Content-Security-Policy"], size + len(body)
            assert (status, int(headers["Content-Length"])) == (200, len(body))
            assert policy.startswith("default-src 'none';")
            assert not re.search(r"unsafe|\*|http", policy)
            assert (headers["X-Content-Type-Options"], headers["Referrer-Policy"]) == (
                "nosniff",
                "no-referrer",
            )
        assert size < 300_000


@in_a_loop
async def test_a_file_is_packed_on_request_and_not_sent_twice(tmp_path):
    async with serving(tmp_path) as server:
        _, headers, plain = await fetch(server, "/main.js")
        _, _, packed = await fetch(server, f"/{server.files.build}/main.js", Accept_Encoding="br, gzip")
        assert gzip.decompress(packed) == plain == (FOLDER / "web" / "main.js").read_bytes()
        assert (await fetch(server, "/main.js", If_None_Match=headers["ETag"]))[::2] == (304, b"")
        assert (await fetch(server, "/main.js", "HEAD"))[::2] == (200, b"")
        assert (await fetch(server, "/main.js", "POST"))[0] == 405


@in_a_loop
async def test_the_page_can_say_that_it_has_no_connection_in_the_browsers_language(tmp_path):
    async with serving(tmp_path) as server:
        _, headers, page = await fetch(server, "/", Accept_Language="ja, tr-CY;q=0.8, en;q=0.5")
        assert b'<html lang="tr">' in page
        assert "Sunucu yanıt vermiyor".encode() in page
        assert (await fetch(server, "/", If_None_Match=headers["ETag"]))[0] == 200


@pytest.mark.parametrize("behind_proxy", [False, True])
@in_a_loop
async def test_no_path_leaves_the_pages_folder(tmp_path, behind_proxy):
    async with serving(tmp_path, behind_proxy=behind_proxy) as server:
        code = (await Caller.calling(server.address, CREATE)).welcome.code
        for target in (
            *("/../__init__.py", "/table/../../__init__.py", "/..", "/./main.js", "/table/../main.js"),
            *("/%2e%2e/__init__.py", "/..%2f__init__.py", "/..\\__init__.py", "/main.js%00", "/C:/boot.ini"),
            *("/sounds/rain.ogg", "/puzzles/level-1.txt", "/glyphs/crown.svg", "/web/__init__.py"),
            f"/{tmp_path.as_posix()}/{code}.table".replace(" ", ""),
            "/a" * 1000,
        ):
            assert (await fetch(server, target))[::2] == (404, b"Not Found\n"), target


@in_a_loop
async def test_only_behind_a_proxy_may_the_page_lie_under_a_path(tmp_path):
    async with serving(tmp_path / "one") as direct, serving(tmp_path / "two", behind_proxy=True) as proxied:
        for target in "/", "/?slash", f"/{direct.files.build}/table/table.js":
            wanted = (await fetch(direct, target))[2]
            assert (await fetch(proxied, f"/games/romi{target}"))[2] == wanted
            assert (await fetch(direct, f"/games/romi{target}"))[0] == 404
        assert b"location.replace" in (await fetch(proxied, "/games/romi?slash"))[2]


@in_a_loop
async def test_files_have_a_limit_of_their_own_and_cost_no_guest_an_arrival(tmp_path):
    async with serving(tmp_path, arrivals_a_minute=1, files_a_minute=100) as server:
        statuses = [(await fetch(server, "/icon.svg"))[0] for _ in range(115)]
        assert set(statuses[:100]) == {200}
        assert 429 in statuses
        assert (await Caller.calling(server.address, CREATE)).seat == 0


def test_the_build_changes_with_any_file(tmp_path):
    for folder in "web", "glyphs", "scenes", "sounds", "portraits":
        shutil.copytree(FOLDER / folder, tmp_path / folder)
    assert PageFiles(True, tmp_path).build == PageFiles(True).build
    (tmp_path / "glyphs" / "crown.svg").write_text("<svg/>")
    assert PageFiles(True, tmp_path).build != PageFiles(True).build


def test_every_portrait_is_sound_xml_in_every_mood():
    """Qt forgives a prefix that is not declared, and a browser does not."""
    for mood in (FOLDER / "portraits" / "moods").glob("*.svg"):
        shapes = mood.read_bytes().partition(b">")[2].partition(b"</svg>")[0]
        for portrait in (FOLDER / "portraits").glob("*.svg"):
            assert len(ElementTree.fromstring(portrait.read_bytes().replace(b">", b">" + shapes, 1)))
