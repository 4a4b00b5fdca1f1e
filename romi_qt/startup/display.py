"""Whether a window can open, found out before Qt is loaded.

Qt aborts when it lacks a library or a display, and blames xcb-cursor whatever the cause. These checks
load only what Qt is about to load, so they cost little. They need nothing beyond the standard library,
because the set-up script uses them before anything is installed.
"""

import ctypes
import os
import sys
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path

# The system libraries that Qt's wheels link to, each with its package on Debian and Ubuntu.
BASIC_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


class NoWindowError(Exception):
    """Qt could not open a window. The message says why, and what would mend it."""


def choose_platform() -> None:
    """Set `QT_QPA_PLATFORM` to the first wanted platform that works, or raise `NoWindowError`."""
    if sys.platform != "linux":
        _qt_folder()
        return
    troubles = []
    for platform in _wanted_platforms():
        try:
            _try_platform(platform.partition(":")[0].lower())
        except NoWindowError as trouble:
            troubles.append(str(trouble))
        else:
            os.environ["QT_QPA_PLATFORM"] = platform
            return
    raise NoWindowError(
        "\n".join(dict.fromkeys(troubles)) or "there is no display (DISPLAY and WAYLAND_DISPLAY are not set)."
    )


def offscreen_trouble() -> NoWindowError | None:
    """Why Qt could not even draw without a display, or None if it can."""
    try:
        _try_platform("offscreen")
    except NoWindowError as trouble:
        return trouble
    return None


def missing_libraries(libraries: Mapping[str, str]) -> dict[str, str]:
    """Those of the libraries that this system cannot load, with their packages."""
    return {name: package for name, package in libraries.items() if _load_error(name)}


def is_debian() -> bool:
    """Whether this is Debian, or a system built on it such as Ubuntu."""
    return Path("/etc/debian_version").exists()


def how_to_install(missing: Mapping[str, str]) -> str:
    if is_debian():
        sudo = "sudo " * (sys.platform != "win32" and os.geteuid() != 0)
        return f"Install with: {sudo}apt-get install {' '.join(missing.values())}"
    return "Install the packages that hold them with your system's package manager."


def _wanted_platforms() -> list[str]:
    """The platforms that Qt would try, in its order."""
    if asked := [name for name in os.environ.get("QT_QPA_PLATFORM", "").split(";") if name]:
        return asked
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return [name for name, wanted in (("wayland", wayland), ("xcb", os.environ.get("DISPLAY"))) if wanted]


def _try_platform(name: str) -> None:
    qt = _qt_folder()
    family = name.partition("-")[0]
    libraries, reach_display = _DISPLAYS.get(family, ({}, None))
    plugins = qt / "plugins" / "platforms"
    # A bundle or a distribution's PySide6 keeps Qt elsewhere, and answers for its libraries itself.
    if plugins.is_dir():
        plugin = next((each for each in sorted(plugins.iterdir()) if _plugin_name(each) == family), None)
        if plugin is None:
            raise NoWindowError(f"Qt has no platform named {name!r} (see QT_QPA_PLATFORM).")
        if error := _load_error(str(plugin)):
            missing = missing_libraries({**BASIC_LIBRARIES, **libraries})
            if not missing:
                raise NoWindowError(f"Qt cannot be loaded: {error}")
            raise NoWindowError(f"Qt needs {', '.join(missing)}.\n{how_to_install(missing)}")
    if reach_display:
        try:
            reach_display()
        except OSError as error:
            raise NoWindowError(f"Qt cannot be loaded: {error}") from None


def _qt_folder() -> Path:
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        raise NoWindowError("Qt is not installed.\nInstall with: pip install PySide6-Essentials")
    return Path(spec.origin).parent / "Qt"


def _plugin_name(plugin: Path) -> str:
    return plugin.stem.removeprefix("libq").partition("-")[0]


def _load_error(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


def _reach_x11() -> None:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    screen = ctypes.c_int()
    # The connection stays open, since an X server may reset when its last client leaves.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, ctypes.byref(screen)))
    if xcb.xcb_connection_has_error(connection):
        raise NoWindowError(_unreachable("X11", "DISPLAY"))


def _reach_wayland() -> None:
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    # A socket that was handed down can be used only once, and is Qt's.
    if "WAYLAND_SOCKET" not in os.environ:
        connection = ctypes.c_void_p(wayland.wl_display_connect(None))
        if not connection:
            raise NoWindowError(_unreachable("Wayland", "WAYLAND_DISPLAY"))
        wayland.wl_display_disconnect(connection)


def _unreachable(kind: str, variable: str) -> str:
    if value := os.environ.get(variable):
        return f"the {kind} display {value!r} cannot be reached (see {variable})."
    return f"there is no {kind} display ({variable} is not set)."


_DISPLAYS: dict[str, tuple[Mapping[str, str], Callable[[], None] | None]] = {
    "xcb": (X11_LIBRARIES, _reach_x11),
    "wayland": (WAYLAND_LIBRARIES, _reach_wayland),
}
