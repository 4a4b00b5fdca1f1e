import { asPlace, make, named } from "./elements.js";
import { paint } from "./faces.js";

/** @import {Look} from "./types.js" */

/** A tile's height, in widths. */
export const ASPECT = 1.36;

/** The tiles of a table. Each has one element, which follows it from place to place. */
export class Tiles {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();

  /** @param {Record<string, Look>} looks */
  restyle(looks) {
    for (const [id, look] of Object.entries(looks)) {
      const element = asPlace(paint(this.get(id), look), look.spoken);
      element.setAttribute("aria-pressed", `${look.glow === "selected"}`);
    }
  }

  /** @param {string} id */
  get(id) {
    let element = this.#elements.get(id);
    if (!element) {
      element = make("div", "tile");
      element.dataset.id = id;
      this.#elements.set(id, element);
    }
    return element;
  }

  /** Those that lie somewhere. */
  get shown() {
    return [...this.#elements.values()].filter((element) => element.isConnected);
  }
}

/**
 * A tile that is only looked at.
 * @param {Look} look
 */
export function stillTile(look) {
  return named(paint(make("div", "tile"), look), "img", look.spoken);
}
