from itertools import combinations
from math import dist

import msgspec
import pytest

from romi_engine.core.palettes import BUILT_IN, STANDARD, SYMBOLS, Palette, PaletteName, contrast
from romi_qt.art.surface import Surface
from romi_qt.preferences.parts import Appearance
from romi_resources import FOLDER

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ_OVER_WHITE = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def seen(colour, vision):
    parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
    return times(TO_XYZ_OVER_WHITE, times(VISIONS[vision], linear))


def lab(xyz):
    x, y, z = (part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116 for part in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest_suits(palette, vision):
    return min(dist(*pair) for pair in combinations([lab(seen(ink, vision)) for ink in palette.inks[:4]], 2))


def test_contrast_has_its_known_values():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#ffffff", "#767676") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_palette_passes_the_guards(name):
    palette = BUILT_IN[name]
    assert all(contrast(ink, palette.face) >= 3 for ink in palette.inks)
    assert len(set(palette.symbols)) == 4
    assert msgspec.json.decode(msgspec.json.encode(palette), type=Palette) == palette


@pytest.mark.parametrize("vision", VISIONS)
def test_the_colour_blind_palette_keeps_its_suits_apart(vision):
    palette = BUILT_IN[PaletteName.COLOUR_BLIND]
    assert closest_suits(palette, vision) > max(35, closest_suits(STANDARD, vision))
    face = seen(palette.face, vision)[1]
    assert all((face + 0.05) / (seen(ink, vision)[1] + 0.05) >= 3 for ink in palette.inks)


def test_every_symbol_has_a_glyph():
    assert all((FOLDER / "glyphs" / f"symbol-{symbol}.svg").exists() for symbol in SYMBOLS)


@pytest.mark.parametrize(
    ("kind", "stored"),
    [
        (Palette, {"face": "red"}),
        (Palette, {"face": "#ffffff\n"}),
        (Palette, {"inks": ["#000000"] * 4}),
        (Palette, {"symbols": ["heart", "star", "moon", "../tick"]}),
        (Surface, {"colour": "#12345"}),
        (Surface, {"texture": 5}),
    ],
)
def test_stored_values_are_validated(kind, stored):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(stored, kind)


@pytest.mark.parametrize("custom", [None, STANDARD.with_face("#cf2630"), STANDARD.with_symbol(0, "spade")])
def test_a_stored_custom_that_cannot_be_read_gives_way_to_standard(custom):
    assert Appearance(palette=PaletteName.CUSTOM, custom=custom).tile_palette() == STANDARD
