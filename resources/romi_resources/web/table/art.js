// The window's own glyphs, portraits and palettes.

import { make } from "./elements.js";

/**
 * @typedef {Record<"glyphs" | "portraits" | "moods", Record<string, string>>} Art
 * @typedef {{inks: string[], symbols: string[], face: string, single_ink: boolean}} Palette
 */

/** The letters of the four colours, in the order of a palette. A fifth ink is for jokers. */
export const COLOURS = "rybk";

/** It has a "change" event whenever tiles must be drawn again. */
export const paletteChanges = new EventTarget();

/** @type {Art} */
let art = { glyphs: {}, portraits: {}, moods: {} };
/** @type {Palette} */
export let palette = { inks: [], symbols: [], face: "", single_ink: false };
/** @type {Map<string, Element>} */
const parsed = new Map();

/** @param {Art} given */
export function setArt(given) {
  art = given;
}

/** @param {Palette} given */
export function setPalette(given) {
  if (JSON.stringify(given) === JSON.stringify(palette)) return;
  palette = given;
  const { style } = document.documentElement;
  given.inks.forEach((ink, index) => {
    style.setProperty(`--ink-${COLOURS[index] ?? "joker"}`, ink);
  });
  style.setProperty("--face", given.face);
  paletteChanges.dispatchEvent(new Event("change"));
}

/**
 * A drawing in the colour of its text.
 * @param {string} name
 */
export function glyph(name) {
  let drawing = parsed.get(name);
  if (!drawing) {
    const source = art.glyphs[name] ?? '<svg xmlns="http://www.w3.org/2000/svg"/>';
    drawing = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    drawing.setAttribute("aria-hidden", "true");
    drawing.setAttribute("class", "glyph");
    parsed.set(name, drawing);
  }
  return /** @type {SVGSVGElement} */ (document.importNode(drawing, true));
}

/**
 * A portrait's file places the eyes and the mouth, and a mood's file has their shapes.
 * @param {string} name
 * @param {string} [mood]
 */
export function portrait(name, mood = "calm") {
  const shapes = (art.moods[mood] ?? "").replace(/^[^>]*>|<\/svg>\s*$/g, "");
  const source = (art.portraits[name] ?? art.portraits.cat ?? "").replace(">", () => `>${shapes}`);
  const image = make("img", "portrait");
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  image.alt = "";
  image.draggable = false;
  return image;
}
