"""The rows of a settings page that choose a game's atmosphere."""

from functools import partial

from romi_qt.art.scenes import Scene, draw_close_up, scene_name
from romi_qt.language import tr
from romi_qt.widgets.controls import PictureOption
from .page import Rows
from .parts import GameSettings


def add_atmosphere(page: Rows, part: type[GameSettings]) -> None:
    page.section()
    scenes = {
        scene: PictureOption(scene_name(scene), partial(draw_close_up, scene=scene), 6) for scene in Scene
    }
    choice = page.choice(tr("Atmosphere"), scenes, page.field(part, "scene"))
    page.row(tr("Atmosphere"), tr("Where you sit. This changes at once."), None, choice)
    text = tr("Hear the rain, the fire or the garden, and see it move.")
    page.switch(tr("Ambient sound and motion"), text, page.field(part, "ambience"))
