"""The link that leads to a table. Its code is in the fragment, which a browser sends to nobody."""

import ipaddress
from contextlib import suppress
from typing import NamedTuple

import segno

from ..address import PORT, Address, join_host_and_port, read_address
from ..codes import read_code

_WEB_PORTS = {False: 80, True: 443}


class Invitation(NamedTuple):
    """
    >>> Invitation(Address("192.168.1.20", 7664, False), "BCDF23").link
    'http://192.168.1.20:7664/#BCDF23'
    >>> Invitation(Address("example.org", 443, True, "/romi"), "BCDF23").link
    'https://example.org/romi/#BCDF23'
    """

    address: Address
    code: str

    @property
    def link(self) -> str:
        return f"{self._page()}/#{self.code}"

    @property
    def short_link(self) -> str:
        """What a friend types, into a browser or into Romi, before being asked for the code."""
        if self.address.port == _WEB_PORTS[False]:  # Romi would take a bare name for its own port.
            return str(self.address).removeprefix("ws://").replace("wss://", "https://")
        return self._page().removeprefix("http://") + "/" * bool(self.address.path)

    @property
    def is_loopback(self) -> bool:
        """Whether the link works on this computer only."""
        with suppress(ValueError):
            return ipaddress.ip_address(self.address.host).is_loopback
        return self.address.host.rstrip(".").rpartition(".")[2] == "localhost"

    def qr_rows(self) -> list[list[bool]]:
        """The dark modules of the link's QR code. A reader needs a light margin of four round them."""
        return [list(map(bool, row)) for row in segno.make_qr(self.link, error="m").matrix]

    def _page(self) -> str:
        host, port, secure, path = self.address
        shown = None if port == _WEB_PORTS[bool(secure)] else port or PORT
        return f"{'https' if secure else 'http'}://{join_host_and_port(host, shown)}{path.rstrip('/')}"


def read_link(text: str) -> Invitation:
    """An address, with the code that follows its `#` if it has one. A bad address raises `NetError`.

    >>> print(*read_link("https://example.org/romi/#bcd-f23"))
    wss://example.org:443/romi/ BCDF23
    """
    place, is_link, code = text.partition("#")
    address = read_address(place)
    if is_link and address.port is None and address.secure is not None:
        address = address._replace(port=_WEB_PORTS[address.secure])
    return Invitation(address, read_code(code))
