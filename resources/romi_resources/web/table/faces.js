// What is printed on a tile, with the window's proportions. A tile is 100 wide and 128 high here.

import { COLOURS, glyph, palette, paletteChanges } from "./art.js";
import { all, make } from "./elements.js";

/** @import {Look} from "./types.js" */

/** @type {Record<string, string>} */
const JOKERS = {
  J: "joker-plain",
  D: "joker-double",
  C: "joker-change",
  M: "joker-mirror",
  F: "symbol-star",
};
/** @type {Record<string, string>} */
const BADGES = {
  new: "symbol-star",
  owed: "owed",
  frozen: "frozen",
  wild: "crown",
  fault: "owed",
  fits: "plus",
};
const DIGIT_WIDTH = 0.65;

/** @type {Map<string, Element>} */
const prints = new Map();

paletteChanges.addEventListener("change", () => {
  prints.clear();
  for (const element of all(document.body, "[data-print]")) {
    element.firstElementChild?.replaceWith(printOf(element.dataset.print ?? ""));
  }
});

/**
 * Make the element show a tile.
 * @param {HTMLElement} element
 * @param {Look} look
 */
export function paint(element, look) {
  const { dataset } = element;
  const [print, badge] = [[look.face, ...(look.stands_for ?? [])].join(" "), look.badge ?? ""];
  if (dataset.print !== print || dataset.badge !== badge) {
    element.replaceChildren(
      printOf(print),
      ...(badge ? [make("span", "badge", glyph(BADGES[badge] ?? ""))] : []),
    );
  }
  Object.assign(dataset, { print, badge, glow: look.glow ?? "" });
  return element;
}

/** @param {string} print  The face, and then those that it stands for. */
function printOf(print) {
  let drawing = prints.get(print);
  if (!drawing) {
    const [face = "", ...standsFor] = print.split(" ");
    drawing = shape("svg", { viewBox: "0 0 100 128", class: "print", "aria-hidden": "true" });
    drawing.append(...partsOf(face, standsFor));
    prints.set(print, drawing);
  }
  return drawing.cloneNode(true);
}

/**
 * @param {string} face
 * @param {string[]} standsFor
 */
function partsOf(face, standsFor) {
  const [joker, first] = [JOKERS[face], standsFor[0]];
  if (!face) {
    const frame = shape("rect", { x: 15, y: 15, width: 70, height: 98, rx: 8, class: "engraved frame" });
    return [frame, placed("symbol-diamond", "engraved", 50, 64, 42)];
  }
  if (joker) {
    return first
      ? [placed(joker, "ink-joker", 50, 46, 66), ...inLine(standsFor)]
      : [placed(joker, "ink-joker", 50, 63, 78)];
  }
  if (first) {
    const band = shape("rect", { x: 7, y: 79, width: 86, height: 42, rx: 8, class: "crown-band" });
    const ink = standsFor.length === 1 ? inkOf(first) : "ink-joker";
    return [...numeral(first, ink, 50, 42, 58), band, placed("crown", "crown", 50, 100, 40)];
  }
  // With one ink the symbol alone tells the suit, so it gets more room.
  const [height, side] = palette.single_ink ? [54, 42] : [62, 32];
  return [...numeral(face, inkOf(face), 50, 13 + height / 2, height), symbol(face, 50, 117 - side / 2, side)];
}

/**
 * The faces' numbers side by side, and then a symbol for each of their colours.
 * @param {string[]} faces
 */
function inLine(faces) {
  const numbers = [...new Map(faces.map((face) => [face.slice(1), face])).values()];
  const suits = [...new Map(faces.map((face) => [face[0], face])).values()];
  const widths = [...numbers.map((face) => 0.2 + 0.6 * (face.length - 0.8)), ...suits.map(() => 0.85)];
  const whole = widths.reduce((sum, width) => sum + width);
  const unit = Math.min(32, 88 / whole);
  let right = 50 - (unit * whole) / 2;
  return [...numbers, ...suits].flatMap((face, index) => {
    const width = unit * (widths[index] ?? 0);
    right += width;
    const ink = suits.length === 1 ? inkOf(face) : "ink-joker";
    const x = right - width / 2;
    return index < numbers.length ? numeral(face, ink, x, 102, unit) : [symbol(face, x, 102, 0.8 * unit)];
  });
}

/**
 * @param {string} face
 * @param {string} ink
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
function numeral(face, ink, x, y, height) {
  const digits = [...face.slice(1)].map((digit) => glyph(`digit-${digit}`));
  const widths = digits.map((digit) => (height * DIGIT_WIDTH * (digit.viewBox.baseVal?.width || 60)) / 60);
  const gap = 0.07 * height;
  const whole = widths.reduce((sum, width) => sum + width + gap, -gap);
  const squeeze = Math.min(1, 82 / whole);
  let left = x - (whole * squeeze) / 2;
  return digits.map((digit, index) => {
    const width = (widths[index] ?? 0) * squeeze;
    set(digit, { x: left, y: y - height / 2, width, height, preserveAspectRatio: "none", class: ink });
    left += width + gap * squeeze;
    return digit;
  });
}

/**
 * @param {string} face
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function symbol(face, x, y, side) {
  return placed(`symbol-${palette.symbols[COLOURS.indexOf(face.charAt(0))]}`, inkOf(face), x, y, side);
}

/** @param {string} face */
function inkOf(face) {
  return `ink-${face.charAt(0)}`;
}

/**
 * @param {string} name
 * @param {string} ink
 * @param {number} x
 * @param {number} y
 * @param {number} side
 */
function placed(name, ink, x, y, side) {
  return set(glyph(name), { x: x - side / 2, y: y - side / 2, width: side, height: side, class: ink });
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  return set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
}

/**
 * @param {SVGElement} element
 * @param {Record<string, string | number>} attributes
 */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}
