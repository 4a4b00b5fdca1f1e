"""Where a page comes from. Only the host's own page may play, so that no other site can through a browser."""

from contextlib import suppress

from websockets.http11 import Request

from romi_engine.core.net_problems import NetError, NetProblem
from ..address import Address
from ..guest_side.invitation import read_link
from .files import header


def own_site(request: Request, behind_proxy: bool) -> Address:
    """The address in the request's `Origin`, or `NetError` unless that is the host which was asked for."""
    origin, host = header(request, "Origin"), header(request, "Host")
    if behind_proxy:
        host = header(request, "X-Forwarded-Host") or host
    scheme = origin.partition("://")[0]
    with suppress(NetError):
        if scheme in ("http", "https"):
            site, asked = (read_link(f"{each}#").address for each in (origin, f"{scheme}://{host}"))
            if site == asked and not site.path:
                return site
    raise NetError.of(NetProblem.FOREIGN_ORIGIN)
