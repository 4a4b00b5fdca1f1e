import { boxOf, cover, make } from "./elements.js";
import { ASPECT } from "./tiles.js";

/** @import {Flights} from "./flights.js" */

const LARGER = 1.15;

/** The tiles that the player is carrying. They follow the finger without a word to the host. */
export class Hand {
  /**
   * The copy that is seen of each tile.
   * @type {Map<HTMLElement, HTMLElement>}
   */
  copies = new Map();
  #holder = make("div", "hand");
  #outline = make("div", "landing");
  #flights;

  /** @param {Flights} flights */
  constructor(flights) {
    this.#flights = flights;
  }

  /**
   * @param {HTMLElement[]} tiles
   * @param {HTMLElement} gripped
   * @param {number} raise  How many tile widths above the finger they are held, so that it does not hide them.
   */
  lift(tiles, gripped, raise) {
    const width = LARGER * boxOf(gripped).width;
    tiles.forEach((tile, index) => {
      const left = (index - tiles.indexOf(gripped) - 0.5) * width;
      const copy = this.#flights.copyOf(
        tile,
        new DOMRect(left, -(ASPECT / 2 + raise) * width, width, ASPECT * width),
      );
      this.#holder.append(copy);
      this.copies.set(tile, copy);
      tile.classList.add("carried");
    });
    this.#flights.layer.append(this.#holder);
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  moveTo(x, y) {
    this.#holder.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {DOMRect | null} box  Where the tiles would land. */
  outline(box) {
    if (box) cover(this.#outline, box);
    if (!box) this.#outline.remove();
    else if (!this.#outline.isConnected) this.#holder.before(this.#outline);
  }

  clear() {
    for (const tile of this.copies.keys()) tile.classList.remove("carried");
    this.copies = new Map();
    this.#holder.replaceChildren();
    this.#holder.remove();
    this.#outline.remove();
  }
}
