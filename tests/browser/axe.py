"""Runs axe-core on a page, and measures the contrasts that it cannot work out."""

from operator import itemgetter
from pathlib import Path

from PySide6.QtGui import QImage

from romi_engine.core.palettes import contrast
from tests.browser.phones import SIDEWAYS, UPRIGHT

AXE = Path(__file__).parents[2] / "packaging" / "page" / "node_modules" / "axe-core" / "axe.min.js"
_BY_LAYOUT = ["color-contrast", "target-size", "scrollable-region-focusable", "button-name"]
_SETTLE = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const ending = document.getAnimations().filter((it) => it.effect.getTiming().iterations < Infinity);
  await Promise.allSettled(ending.map((it) => it.finished));
}"""
# A sheet or a banner is meant to cover other controls, so then only its own must be large enough.
_RUN = """async ([runOnly, within]) => {
  const rules = runOnly ? { runOnly } : { rules: { "target-size": { enabled: true } } };
  const resultTypes = ["violations", "incomplete"];
  const found = await axe.run(within, { ...rules, resultTypes, elementRef: true, preload: false });
  window.cover = document.querySelector("#banner > div, .sheet:not([hidden])");
  window.unsure = found.incomplete.find(({ id }) => id === "color-contrast")?.nodes ?? [];
  return found.violations.flatMap(({ id, nodes }) =>
    nodes
      .filter(({ element }) => id !== "target-size" || !cover || cover.contains(element))
      .map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}"""
# Gives the colour, the middle and the least contrast of each text that axe could not judge.
_WORDS = """() =>
  unsure.flatMap(({ element }) => {
    const style = getComputedStyle(element), range = new Range();
    range.selectNode([...element.childNodes].find((it) => it.data?.trim()) ?? element);
    const [box] = range.getClientRects();
    if (!box) return [];
    const x = box.x + box.width / 2, y = box.y + box.height / 2;
    const isDrawn = element instanceof SVGElement;
    const top = document.elementFromPoint(x, y);
    if (!top || (cover && !cover.contains(element)) || !(top.contains(element) || element.contains(top)))
      return [];
    const pixels = parseFloat(style.fontSize) * (isDrawn ? element.getScreenCTM().a : 1);
    const isLarge = pixels >= (style.fontWeight >= 700 ? 18.66 : 24);
    const ink = (isDrawn ? style.fill : style.color).match(/[\\d.]+/g).map(Number);
    return [{ text: element.textContent, ink, x, y, least: isLarge ? 3 : 4.5 }];
  })"""
# A style sheet also reaches the words that the page draws while the screenshot is taken.
_HIDE_WORDS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`* { -webkit-text-fill-color: transparent !important; text-shadow: none !important }
    text { fill: transparent !important; stroke: transparent !important }`);
  document.adoptedStyleSheets = [sheet];
}"""


class Audit:
    """Collects `findings`, so that one run of a test shows them all."""

    def __init__(self):
        self.findings = []

    def __call__(self, phone, name, measures=False):
        """Upright all the rules are tried, and sideways those that depend on the layout."""
        for size, rules in (SIDEWAYS, _BY_LAYOUT), (UPRIGHT, None):
            phone.turn(size)
            self.check(phone, f"{name} {size}", rules, measures)

    def check(self, phone, name, rules, measures=False, within="html"):
        """axe cannot judge words on a gradient. If the audit `measures`, a screenshot decides."""
        if not phone.evaluate("'axe' in window"):
            # The page's policy forbids a script tag.
            phone.devtools.send("Runtime.evaluate", {"expression": AXE.read_text(encoding="utf-8")})
        phone.evaluate(_SETTLE)
        found = phone.page.evaluate(_RUN, [rules, within])
        self.findings += [f"{name}: {each}" for each in (*found, *(_faint_words(phone) if measures else ()))]


def _words_on_their_ground(phone):
    """The texts and a picture without them, or None if one moved meanwhile, as when the rack is refitted."""
    before = phone.evaluate(_WORDS)
    phone.evaluate(_HIDE_WORDS)
    picture = QImage.fromData(phone.page.screenshot())
    phone.evaluate("document.adoptedStyleSheets = []")
    after = phone.evaluate(_WORDS)
    looks = itemgetter("x", "y", "ink")
    return (after, picture) if [*map(looks, before)] == [*map(looks, after)] else None


def _faint_words(phone):
    texts, picture = phone.wait(lambda: _words_on_their_ground(phone))
    for text in texts:
        ground = picture.pixelColor(int(text["x"]), int(text["y"]))
        *ink, opacity = (*text["ink"], 1)[:4]
        mixed = (round(opacity * a + (1 - opacity) * b) for a, b in zip(ink, ground.getRgb(), strict=False))
        if (ratio := contrast(f"#{bytes(mixed).hex()}", ground.name())) < text["least"]:
            yield f"measured contrast: {text['text']!r} has {ratio:.2f} on {ground.name()}"
