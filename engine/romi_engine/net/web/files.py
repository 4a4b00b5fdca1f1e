"""The page's files. They are read once, so no path in a request ever leads to the disk."""

import gzip
import hashlib
import html
import re
from dataclasses import dataclass, replace
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from string import Template

import msgspec
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from romi_engine.core.picture import Cue
from romi_engine.core.translation import Translator, choose_language
from romi_resources import FOLDER
from .words import trouble_texts

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ogg": "audio/ogg",
}
_PRELOADS = {".js": 'rel="modulepreload"', ".css": 'rel="preload" as="style"'}
_PAGE, _SLASH_SCRIPT = "index.html", "slash.js"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_PLAIN_STEP = re.compile(r"[\w~-][\w.~-]*")
_MOST_STEPS = 16


@dataclass(frozen=True, slots=True)
class File:
    content_type: str
    data: bytes
    packed: bytes
    tag: str
    is_lasting: bool = False
    """Whether its address changes with its content, so that a browser need never ask for it again."""


class PageFiles:
    """All that a host serves. `build` changes whenever a file does, and is the folder that the page names."""

    def __init__(self, is_server: bool, resources: Path = FOLDER) -> None:
        sources = _read(resources)
        self.build = hashlib.sha256(msgspec.msgpack.encode(sources)).hexdigest()[:10]
        page = Template(sources.pop(_PAGE).decode())
        # The page names every module and style sheet, so that a browser fetches them all at once.
        kinds = {name: _PRELOADS.get(PurePosixPath(name).suffix) for name in sources if name != _SLASH_SCRIPT}
        links = "\n".join(f'<link {kind} href="{self.build}/{name}">' for name, kind in kinds.items() if kind)
        # A language's catalogue takes 400 kB, so its page is made only when a guest asks for it.
        self._page_in = cache(partial(_page, page, self.build, links, is_server))
        self._files = {name: _file(name, data) for name, data in sources.items()}
        self._files |= {
            f"{self.build}/{name}": replace(it, is_lasting=True) for name, it in self._files.items()
        }

    def find(self, request: Request, under_any_path: bool = False) -> File | None:
        """The file that a request names. `under_any_path` allows for a proxy that passes its own path on."""
        path, _, query = request.path.partition("?")
        steps = [step for step in path.split("/") if step]
        if len(steps) > _MOST_STEPS or not all(map(_PLAIN_STEP.fullmatch, steps)):
            return None
        for start in range(len(steps) if under_any_path else 1):
            if file := self._files.get("/".join(steps[start:])):
                return file
        if steps[-1:] == [_PAGE]:
            steps.pop()
        if steps and (not under_any_path or "." in steps[-1]):
            return None
        if query == "slash":
            return self._files[_SLASH_SCRIPT]
        return self._page_in(choose_language(header(request, "Accept-Language").split(",")))

    def respond(self, request: Request, file: File) -> Response:
        if request.method not in ("GET", "HEAD"):
            response = refusal(HTTPStatus.METHOD_NOT_ALLOWED)
            response.headers["Allow"] = "GET, HEAD"
            return response
        headers = {
            "Content-Type": file.content_type,
            "Cache-Control": "max-age=31536000, immutable" if file.is_lasting else "no-cache",
            "ETag": file.tag,
            "Vary": "Accept-Encoding, Accept-Language",
        }
        # Safari before 15.4 does not count a WebSocket to the page's own host as 'self'.
        if _PLAIN_HOST.fullmatch(host := header(request, "Host")):
            headers["Content-Security-Policy"] = f"{_POLICY} ws://{host} wss://{host}"
        body = file.data
        if "gzip" in header(request, "Accept-Encoding") and len(file.packed) < len(body):
            body, headers["Content-Encoding"] = file.packed, "gzip"
        is_known = file.tag in header(request, "If-None-Match")
        response = _response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK, body, headers)
        if is_known or request.method == "HEAD":
            response.body = b""
        return response


def header(request: Request, name: str) -> str:
    """A header's value. One that is repeated reads as a list, and so equals no single value."""
    return ", ".join(request.headers.get_all(name))


def refusal(status: HTTPStatus) -> Response:
    return _response(status, f"{status.phrase}\n".encode(), {"Content-Type": "text/plain; charset=utf-8"})


def _response(status: HTTPStatus, body: bytes, headers: dict[str, str]) -> Response:
    usual = {
        "Connection": "close",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": _POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(usual | headers), body)


def _file(name: str, data: bytes) -> File:
    tag = f'W/"{hashlib.sha256(data).hexdigest()[:16]}"'
    return File(_TYPES[PurePosixPath(name).suffix], data, gzip.compress(data, 6, mtime=0), tag)


def _page(page: Template, build: str, links: str, is_server: bool, language: str) -> File:
    tr = Translator(language)
    words = msgspec.json.encode(trouble_texts(language, is_server)).decode()
    texts = {"words": words, "noscript": tr("Romi needs JavaScript. Switch it on, and load the page again.")}
    filled = page.substitute({key: html.escape(text) for key, text in texts.items()}, build=build)
    filled = filled.replace('lang="en"', f'lang="{language}"')
    return _file(_PAGE, filled.replace("<!-- modules -->", links).encode())


def _read(resources: Path) -> dict[str, bytes]:
    web = resources / "web"
    paths = {
        path.relative_to(web).as_posix(): path
        for path in sorted(web.rglob("*"))
        if path.suffix in (".html", ".js", ".css", ".svg") and not path.name.startswith(".")
    }
    paths |= {f"sounds/{cue}.ogg": resources / "sounds" / f"{cue}.ogg" for cue in Cue}
    paths["scenes/tea-garden.svg"] = resources / "scenes" / "wide" / "tea-garden.svg"
    folders = {"glyphs": "glyphs", "portraits": "portraits", "moods": "portraits/moods"}
    art = {
        part: {path.stem: path.read_text("utf-8") for path in sorted((resources / folder).glob("*.svg"))}
        for part, folder in folders.items()
    }
    return {name: path.read_bytes() for name, path in paths.items()} | {"art.json": msgspec.json.encode(art)}
