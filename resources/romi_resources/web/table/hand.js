import { boxOf, cover, make } from "./elements.js";
import { calm } from "./flights.js";
import { ASPECT } from "./tiles.js";

/** @import {Flights} from "./flights.js" */

const LARGER = 1.15;
const SETTLING = "transform 0.15s ease-out";

/** The tiles that the player is carrying. They follow the finger without a word to the host. */
export class Hand {
  /**
   * The copy that is seen of each tile.
   * @type {Map<HTMLElement, HTMLElement>}
   */
  copies = new Map();
  #holder = make("div", "hand");
  #outline = make("div", "landing");
  #grip = { width: 0, raise: 0 };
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
    this.#grip = { width: width / LARGER, raise };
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

  /**
   * The tiles are let go at that point, and sink into the box while the host decides where they stay.
   * @param {DOMRect} box
   * @param {number} x
   * @param {number} y
   */
  settle(box, x, y) {
    const { width, raise } = this.#grip;
    const [across, down] = [within(box.x, box.width, width, x), within(box.y, box.height, ASPECT * width, y)];
    this.#holder.style.transition = calm.matches ? "" : SETTLING;
    this.#holder.style.transform = `translate(${across}px, ${down + raise * width}px) scale(${1 / LARGER})`;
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
    this.#holder.style.transition = "";
    this.#outline.remove();
  }
}

/**
 * The nearest to `wanted` that the middle of something of that size can be, inside a stretch.
 * @param {number} start
 * @param {number} length
 * @param {number} size
 * @param {number} wanted
 */
function within(start, length, size, wanted) {
  const [middle, play] = [start + length / 2, Math.max(0, length - size) / 2];
  return Math.max(middle - play, Math.min(wanted, middle + play));
}
