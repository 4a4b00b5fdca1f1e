"""The limits that keep one guest from spoiling other tables. Each is far above real play."""

from collections import Counter
from dataclasses import dataclass

LONGEST_NAME = 24
LONGEST_GAME = 2000
"""In moves. Okey players who only take each other's discards could go on for ever."""
MOST_WATCHERS, MOST_PEOPLE = 12, 16
LONGEST_SHEET = 100
"""In games. The evening's score sheet keeps the latest."""
PHRASE_BURST, PHRASES_A_SECOND = 5, 1 / 3
LARGEST_WORKSPACE = 256 * 1024
DEEPEST_NESTING = 12
LARGEST_HANDSHAKE = 16 * 1024
LARGEST_GUEST_MESSAGE = 8 * 1024
LARGEST_GESTURE = 1024
LONGEST_JOB = 20
"""The seconds after which a hint for a browser guest is given up."""
LARGEST_HOST_MESSAGE = 1024 * 1024
LARGEST_BACKLOG = 256 * 1024
"""The bytes that may wait for a guest who has stopped reading."""

DAY = 24 * 3600


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """A server's limits, with times in seconds. A `burst` may be spent at once, and grows back steadily."""

    connections: int = 2000
    connections_an_address: int = 64
    arrivals_a_minute: int = 120
    files_a_minute: int = 1200
    tables: int = 500
    tables_an_address: int = 20
    wrong_codes_a_minute: int = 10
    refusals_a_minute: int = 120
    controls_a_minute: int = 120
    messages_a_second: int = 30
    message_burst: int = 100
    gestures_a_second: int = 20
    gesture_burst: int = 60
    hello: float = 10
    ping: float = 5
    silence: float = 10
    idle_lobby: float = 3600
    idle_game: float = 7 * DAY


class Allowance:
    """A token bucket."""

    def __init__(self, burst: float, a_second: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._spent = self._when = 0.0

    def left(self, now: float) -> float:
        return self._burst - max(0.0, self._spent - (now - self._when) * self._a_second)

    def spend(self, now: float) -> bool:
        """Take one, if there is one."""
        if self.left(now) < 1:
            return False
        self.fine(1, now)
        return True

    def fine(self, count: int, now: float) -> None:
        """Take that many, and leave a debt of at most one burst."""
        self._spent, self._when = min(self._burst - self.left(now) + count, 2 * self._burst), now


class Allowances:
    """A token bucket for each address, which allows so many a minute."""

    def __init__(self, a_minute: int) -> None:
        self._a_minute = a_minute
        self._of: dict[str, Allowance] = {}

    def is_spent(self, address: str, now: float) -> bool:
        return address in self._of and self._of[address].left(now) < 1

    def spend(self, address: str, now: float) -> bool:
        return self._own(address).spend(now)

    def fine(self, address: str, count: int, now: float) -> None:
        self._own(address).fine(count, now)

    def refund(self, address: str, now: float) -> None:
        self._own(address).fine(-1, now)

    def forget_rested(self, now: float) -> None:
        self._of = {address: each for address, each in self._of.items() if each.left(now) < self._a_minute}

    def _own(self, address: str) -> Allowance:
        return self._of.setdefault(address, Allowance(self._a_minute, self._a_minute / 60))


class Headcount:
    """How many are in at once, from each address and in all."""

    def __init__(self, most_an_address: int, most: int) -> None:
        self._most_an_address, self._most = most_an_address, most
        self._open: Counter[str] = Counter()
        self._total = 0

    def enter(self, address: str) -> bool:
        """Whether there is room. Either way, `leave` must follow."""
        self._open[address] += 1
        self._total += 1
        return self._open[address] <= self._most_an_address and self._total <= self._most

    def leave(self, address: str) -> None:
        self._open[address] -= 1
        self._total -= 1
        if not self._open[address]:
            del self._open[address]
