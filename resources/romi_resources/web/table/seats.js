import { glyph, portrait } from "./art.js";
import { boxOf, make, middleOf, named, setChildren } from "./elements.js";

/** @import {Seat} from "./types.js" */

const TEAMS = ["symbol-star", "symbol-moon"];
const BUBBLE_MS = 4000;

/** The players' portraits and names. */
export class Seats {
  /** @type {HTMLElement[]} */
  elements = [];
  /** @type {string[]} What each element was made from. */
  #sources = [];
  /** @type {Map<string, HTMLElement>} */
  #faces = new Map();
  /** @type {Map<number, HTMLElement>} */
  #bubbles = new Map();

  /** @param {Seat[]} seats */
  show(seats) {
    this.elements = seats.map((seat, number) => {
      const element = named(this.elements[number] ?? make("div", "seat"), "img", seat.spoken);
      const source = JSON.stringify(seat);
      if (this.#sources[number] === source) return element;
      this.#sources[number] = source;
      element.dataset.side = `${seat.side ?? ""}`;
      element.style.order = `${seat.side === undefined ? 0 : (4 - seat.side + 3) % 4}`;
      element.classList.toggle("has-turn", seat.has_turn);
      element.classList.toggle("troubled", Boolean(seat.trouble));
      const count = make("span", seat.is_nearly_out ? "count urgent" : "count", `${seat.tiles}`);
      const team =
        seat.team === undefined
          ? []
          : [make("span", `team team-${seat.team}`, glyph(TEAMS[seat.team] ?? ""))];
      const status = seat.trouble || seat.score || seat.status || "";
      const plate = make("span", "plate", make("bdi", "name", seat.name), make("span", "status", status));
      setChildren(element, [make("span", "head", this.#face(number, seat), count, ...team), plate]);
      return element;
    });
    this.#sources.length = seats.length;
  }

  /**
   * Show what a player says beside their portrait.
   * @param {HTMLElement} layer
   * @param {number} number
   * @param {string | Node} content
   */
  bubble(layer, number, content) {
    const bubble = make("div", "bubble", content);
    this.#bubbles.get(number)?.remove();
    this.#bubbles.set(number, bubble);
    layer.append(bubble);
    const [seat, own] = [boxOf(this.elements[number] ?? layer), boxOf(bubble)];
    const middle = middleOf(seat);
    // Where the players are listed in a column, a bubble under one of them would seem to be the next one's.
    const isInColumn = this.elements.every((each) => boxOf(each).left === seat.left);
    const [x, y] = isInColumn
      ? [seat.left - own.width - 4, middle.y - own.height / 2]
      : [middle.x - own.width / 2, this.elements[number] ? seat.bottom : 0];
    const left = Math.max(4, Math.min(x, innerWidth - own.width - 4));
    Object.assign(bubble.style, { left: `${left}px`, top: `${Math.max(4, y)}px` });
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }

  /**
   * An image is kept, since a new one would be blank for a moment.
   * @param {number} number
   * @param {Seat} seat
   */
  #face(number, seat) {
    const key = `${number} ${seat.portrait} ${seat.mood}`;
    const image = this.#faces.get(key) ?? portrait(seat.portrait, seat.mood);
    this.#faces.set(key, image);
    return image;
  }
}
