"""The player's photo for the table: reading the original, and Romi's own smaller copy."""

import os
import re
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QColorSpace, QImage, QImageReader, QImageWriter

from romi_engine.storage import FileError, FileProblem, Home
from romi_engine.storage.files import MB, read_file
from romi_engine.storage.home import home_folder
from romi_qt.language import tr
from .canvas import painting

LARGEST_FILE = 64 * MB
KEPT_PIXELS = 2560 * 1920

# A JPEG is shrunk as it is decoded; any other picture must first fit in memory whole.
_MOST_MEGAPIXELS, _MOST_IN_JPEG = 50, 210
_LONGEST_SIDE = 8192
_REMEMBERED_MS = 3000
_OWN_NAME = re.compile(r"photo-[0-9a-f]{12}\.jpg")

# The newest copy, which shows before it has reached the disk, and even if it never does.
_fresh: dict[str, bytes] = {}


class PhotoError(Exception):
    """A photo cannot be used. The message tells the player why."""


def keep_photo(home: Home, original: Path) -> str:
    """Store an upright, smaller copy without the original's metadata, and return its path."""
    photo = read_photo(original)
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"jpeg")
    writer.setQuality(88)
    if not writer.write(photo):
        raise PhotoError(tr("Romi could not make its own copy of “{file}”.").format(file=original.name))
    data = bytes(buffer.data().data())
    name = f"photo-{sha256(data).hexdigest()[:12]}.jpg"
    home.save_bytes(name, data)
    _fresh.clear()
    _fresh[name] = data
    return str(home.path(name))


def forget_photo(home: Home, path: str) -> None:
    """Delete a copy that `keep_photo` made. Any other file is left alone."""
    name = Path(path).name
    if _OWN_NAME.fullmatch(name):
        _fresh.pop(name, None)
        home.remove(name)


def kept_photo(path: str, size: QSize) -> QImage | None:
    """The copy, decoded no larger than is needed to cover `size`. None if it is gone or damaged."""
    name = Path(path).name
    # The folder may have moved since the path was stored.
    for place in Path(path), home_folder() / name:
        try:
            return _decode(_fresh.get(name) or _bytes_of(place), name, size)
        except PhotoError:
            continue
    return None


def read_photo(path: Path) -> QImage:
    """The picture upright, opaque, in sRGB and of at most `KEPT_PIXELS`, or `PhotoError`."""
    image = _decode(_bytes_of(path), path.name)
    if image.colorSpace().isValid():
        image = image.convertedToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    plain = QImage(image.size(), QImage.Format.Format_RGB32)
    plain.fill(Qt.GlobalColor.darkGray)
    with painting(plain) as painter:
        painter.drawImage(plain.rect(), image)
    return plain


def _bytes_of(path: Path) -> bytes:
    text = tr("“{file}” is missing, or cannot be opened.")
    try:
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
            return read_file(path, LARGEST_FILE)
    except FileError as error:
        if error.notices[0].code is FileProblem.FILE_TOO_LARGE:
            text = tr("“{file}” is too large. A photo may take up to {limit} MB.")
    raise PhotoError(text.format(file=path.name, limit=LARGEST_FILE // MB))


def _decode(data: bytes, name: str, cover: QSize | None = None) -> QImage:
    buffer = _buffer_of(data)
    reader = QImageReader(buffer)
    kind, size = bytes(reader.format().data()), reader.size()
    if kind not in (b"jpeg", b"png", b"webp", b"bmp", b"gif", b"tiff"):
        text = tr("“{file}” is not a picture that Romi can read. Save it as JPEG or PNG, and try again.")
        raise PhotoError(text.format(file=name))
    limit = _MOST_IN_JPEG if kind == b"jpeg" else _MOST_MEGAPIXELS
    if size.width() * size.height() > limit * 10**6:
        text = tr("“{file}” is too large. A picture of its kind may have up to {limit} megapixels.")
        raise PhotoError(text.format(file=name, limit=limit))
    image = QImage()
    if not size.isEmpty() and not (kind == b"jpeg" and _is_cut_short(data)):
        image = _pixels(data, *_shrunk(size, cover))
    if image.isNull():
        raise PhotoError(tr("“{file}” is damaged, and cannot be shown.").format(file=name))
    return image


def _buffer_of(data: bytes) -> QBuffer:
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    return buffer


@lru_cache(maxsize=1)
def _pixels(data: bytes, width: int, height: int) -> QImage:
    """The decoded picture. It is cached briefly, so that resizing is smooth but the memory is soon freed."""
    QTimer.singleShot(_REMEMBERED_MS, _pixels.cache_clear)
    buffer = _buffer_of(data)
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    reader.setScaledSize(QSize(width, height))
    return reader.read()


def _shrunk(size: QSize, cover: QSize | None) -> tuple[int, int]:
    width, height = size.width(), size.height()
    scale = min(1, (KEPT_PIXELS / (width * height)) ** 0.5, _LONGEST_SIDE / max(width, height))
    # A JPEG decodes at half its size at no extra cost, and the painter scales the rest well enough.
    while cover and not cover.isEmpty() and scale / 2 >= max(cover.width() / width, cover.height() / height):
        scale /= 2
    return max(1, int(width * scale)), max(1, int(height * scale))


def _is_cut_short(jpeg: bytes) -> bool:
    """Qt fills the rest of a half-copied JPEG with grey, and reports no error."""
    # Skip the segments before the picture, since a thumbnail among them has an end mark of its own.
    place = 2
    while jpeg[place : place + 1] == b"\xff" and jpeg[place + 1 : place + 2] not in (b"\xda", b"\xff"):
        place += 2 + int.from_bytes(jpeg[place + 2 : place + 4])
    return jpeg.find(b"\xff\xd9", place) < 0
