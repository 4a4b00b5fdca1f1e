import { asPlace, boxOf, make, nearest, setChildren } from "./elements.js";
import { stillTile } from "./tiles.js";

/**
 * @import {Tiles} from "./tiles.js"
 * @import {Hit, Stack} from "./types.js"
 */

/** The piles, the deck, and whatever else lies in a stack. */
export class Stacks {
  /** @type {HTMLElement[]} */
  elements = [];
  #tiles;
  #press;

  /**
   * @param {Tiles} tiles
   * @param {(id: string) => void} press
   */
  constructor(tiles, press) {
    this.#tiles = tiles;
    this.#press = press;
  }

  /** @param {Stack[]} stacks */
  show(stacks) {
    this.elements = stacks.map((stack, index) => {
      const element = this.elements[index] ?? make("div", "stack", make("div", "spot"));
      Object.assign(element.dataset, { area: "stack", index, position: stack.position });
      const spot = /** @type {HTMLElement} */ (element.firstElementChild);
      const top = stack.tiles.map((id) => this.#tiles.get(id));
      spot.classList.toggle("movable", Boolean(stack.may_move));
      spot.classList.toggle("deep", (stack.count ?? 0) > 1);
      setChildren(spot, top.length ? top : [spot.querySelector(".gap") ?? make("div", "gap")]);
      asPlace(/** @type {HTMLElement} */ (spot.firstElementChild), stack.spoken);
      setChildren(element, [spot, make("bdi", "caption", stack.caption), ...this.#extras(stack)]);
      return element;
    });
  }

  /** @param {string} position */
  at(position) {
    return this.elements.find((element) => element.dataset.position === position)?.firstElementChild;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Hit | null}
   */
  hit(x, y) {
    const spots = this.elements.map((element) => /** @type {HTMLElement} */ (element.firstElementChild));
    const spot = nearest(spots, x, y);
    if (!spot || spot.away > 0.9 * spot.box.width) return null;
    return { place: { area: "stack", index: spots.indexOf(spot.element) }, box: boxOf(spot.element) };
  }

  /** @param {Stack} stack */
  #extras({ button, count, note }) {
    const extras = [];
    if (button && count) {
      const badge = make("button", "count", `${count}`);
      badge.setAttribute("aria-label", `${button.text}: ${count}`);
      badge.onclick = () => this.#press(button.id);
      extras.push(badge);
    }
    if (note) {
      const slip = make("div", "note", note[0], stillTile({ face: note[1], spoken: "" }));
      slip.setAttribute("aria-hidden", "true");
      extras.push(slip);
    }
    return extras;
  }
}
