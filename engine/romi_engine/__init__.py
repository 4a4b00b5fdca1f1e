"""Romi's engine: judge a turn, solve a position, play a game, write a bot.

The public names are those of `romi_engine.api`. The modules `okey` and `okey101` have those of the
two Okeys. All load on first use, so that a command starts fast.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from romi_engine.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module
        from importlib.util import find_spec

        if name in ("okey", "okey101"):
            return import_module(f"{__name__}.{name}")
        # `from romi_engine import version` asks here before it looks for a module.
        if name.isidentifier() and not find_spec(f"{__name__}.{name}"):
            api = import_module(f"{__name__}.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
