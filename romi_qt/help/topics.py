"""The help's source: one Markdown file for each topic and language, in the resources' `help` folder.

A file starts with `# Title`. `[text](jokers)` links to a topic, and `![](draw)` shows a glyph. An empty
`commands` block lists the menus' shortcuts. A `tiles` block has a claim, tiles and a caption a line:

    show | r1 y2 | Only a picture.
    worth 15 | r4 r5 r6 | Valid melds, with their points.
    invalid | r4 r5 | No meld.
    legal | r4 r5 r6 + r7 > r4 r5 r6 r7 | A turn: the table, the tiles laid, and the table afterwards.
    illegal unopened | r4 r5 r6 + r7 > r4 r5 r6 r7 | A turn that the judge refuses.

The words `wrap`, `frozen`, `wait` and `unopened` after a claim set the rules under which it holds.
A numbered tile that is wild, as an okey is, is written `y9=`, or with what it stands for: `y9=y7/k7`.
"""

from typing import NamedTuple

from romi_engine.core.notation import read_faces
from romi_engine.core.tiles import Face, Faces
from romi_resources import FOLDER

HELP = FOLDER / "help"
LESSONS = "lessons"
"""A link to this opens the lessons of the game that the page is about."""

SHARED_TOPICS = {
    "players": "person",
    "results": "trophy",
    "network": "network",
    "looks": "palette",
    "keeping": "home",
}
"""Each topic with its glyph. In the list they follow the games' own."""


class Example(NamedTuple):
    """One line of a `tiles` block. `laid` and `after` are empty unless it shows a turn."""

    claim: str
    terms: tuple[str, ...]
    table: str
    laid: str
    after: str
    caption: str


def source_of(topic: str, language: str) -> str:
    """The topic's text, in English if it has not been translated."""
    path = HELP / language / f"{topic}.md"
    return (path if path.exists() else HELP / "en" / path.name).read_text(encoding="utf-8")


def topic_title(topic: str, language: str) -> str:
    return source_of(topic, language).partition("\n")[0].removeprefix("# ")


def read_meld(text: str) -> list[tuple[Face, Faces | None]]:
    """Each tile of a meld in an example, and what it stands for if it is marked as wild."""
    parts = (word.partition("=") for word in text.split())
    return [
        (read_faces(tile)[0], read_faces(meanings.replace("/", " ")) if is_wild else None)
        for tile, is_wild, meanings in parts
    ]


def read_example(line: str) -> Example:
    claim, tiles, caption = (part.strip() for part in line.split("|"))
    before, _, after = tiles.partition(">")
    table, _, laid = before.partition("+")
    word, *terms = claim.split()
    return Example(word, tuple(terms), table.strip(), laid.strip(), after.strip(), caption)
