"""A host's address, read as people type it."""

import ipaddress
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from romi_engine.core.net_problems import NetError, NetProblem

PORT = 7664
"""ROMI on a telephone's keys."""

_SECURE = {"ws": False, "http": False, "wss": True, "https": True}
_HOST_NAME = re.compile(r"([a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")
_LOCAL_SUFFIXES = (".local", ".lan", ".home.arpa", ".internal", ".localhost")
_LONGEST = 300


class Address(NamedTuple):
    """Where a host is. `port` and `secure` are None where the player did not say."""

    host: str
    port: int | None = None
    secure: bool | None = None
    path: str = ""

    def __str__(self) -> str:
        scheme = {None: "", False: "ws://", True: "wss://"}[self.secure]
        return scheme + join_host_and_port(self.host, self.port) + self.path

    @property
    def is_local(self) -> bool:
        """Whether it is on the player's own network, where the system's proxy cannot lead."""
        with suppress(ValueError):
            return not ipaddress.ip_address(self.host).is_global
        name = self.host.rstrip(".")
        return "." not in name or name.endswith(_LOCAL_SUFFIXES)

    def candidates(self) -> list["Address"]:
        """The whole addresses that it may mean, in the order to try them."""
        schemes = [False, True] if self.secure is None else [self.secure]
        found = [self._replace(port=self.port or PORT, secure=secure) for secure in schemes]
        if self.port is None and (self.secure or (self.secure is None and not self.is_local)):
            behind_proxy = self._replace(port=443, secure=True)
            found.insert(0 if self.secure else len(found), behind_proxy)
        return found


def read_address(text: str) -> Address:
    """The address, or `NetError`.

    >>> print(read_address(" Example.org : 9000 "), read_address("::1"), read_address("HTTPS://[::1]:8/romi"))
    example.org:9000 [::1] wss://[::1]:8/romi
    """
    with suppress(ValueError):
        return _read(text[: _LONGEST + 1])
    raise NetError.of(NetProblem.BAD_ADDRESS, address=text.strip())


def join_host_and_port(host: str, port: int | None) -> str:
    return (f"[{host}]" if ":" in host else host) + ("" if port is None else f":{port}")


def _read(text: str) -> Address:
    if len(text) > _LONGEST:
        raise ValueError(text)
    text = "".join(c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    text = re.sub(r"\s*([:./\[\]])\s*", r"\1", text.strip().strip("<>\"'").strip())
    text = re.sub(r"\s+(?=\d+$)", ":", text)
    scheme, marked, rest = text.partition("://")
    scheme, rest = (scheme.lower(), rest) if marked else ("", text)
    place, slash, path = rest.partition("/")
    with suppress(ValueError):
        place = f"[{ipaddress.IPv6Address(place)}]"
    parts = urlsplit(f"//{place}")
    if (marked and scheme not in _SECURE) or parts.netloc != place or "@" in place or parts.port == 0:
        raise ValueError(text)
    path = quote(slash + path, safe="/%") if path else ""
    address = Address(_host(parts.hostname or ""), parts.port, _SECURE.get(scheme), path)
    if len(str(address)) > _LONGEST:  # Quoting has made it longer, and it must read back.
        raise ValueError(text)
    return address


def _host(name: str) -> str:
    if ":" in name:
        return str(ipaddress.IPv6Address(name))
    if re.fullmatch(r"[\d.]+", name):
        # Leading zeros are a way of lining numbers up, not octal.
        return str(ipaddress.IPv4Address(".".join(str(int(part)) for part in name.rstrip(".").split("."))))
    name = name.encode("idna").decode()
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(name)
    return name
