import { all, around, boxOf, middleOf, nearest } from "./elements.js";
import { placeOf } from "./pointer.js";

/** @import {Button, Gesture} from "./types.js" */

/** @type {Record<string, [number, number]>} */
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The keys. All places together are one stop for Tab, and the arrow keys go from one to the next. */
export class Keyboard {
  /** @type {HTMLElement | null} */
  #current = null;
  #root;
  #send;

  /**
   * @param {HTMLElement} root
   * @param {(gesture: Gesture) => void} send
   * @param {() => Button[]} buttons  Those that a letter may press.
   * @param {() => void} cancel  What Escape does.
   */
  constructor(root, send, buttons, cancel) {
    this.#root = root;
    this.#send = send;
    root.addEventListener("focusin", ({ target }) => this.#stopAt(around(target, ".place") ?? this.#current));
    // A screen reader activates a place with a click that no pointer made.
    root.addEventListener(
      "click",
      ({ target, detail }) => detail || this.#tap(around(target, ".place"), false),
    );
    document.addEventListener("keydown", (event) => {
      if (root.hidden || root.closest("[inert]") || event.altKey) return;
      if (event.key === "Escape") cancel();
      else if (this.#takes(event) || this.#presses(event, buttons())) event.preventDefault();
    });
  }

  /**
   * Make a change to the page, after which the focus is where it was, or as near as can be.
   * @param {() => void} change
   */
  keepingFocus(change) {
    const current = this.#current;
    const point = current && current === document.activeElement ? middleOf(boxOf(current)) : null;
    change();
    if (!current?.isConnected) {
      const near = point && nearest(all(this.#root, ".place"), point.x, point.y)?.element;
      this.#stopAt(near || (all(this.#root, ".rack .tile")[0] ?? all(this.#root, ".place")[0] ?? null));
    }
    if (point && document.activeElement === document.body) this.#current?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #takes({ key, target, shiftKey }) {
    const [place, way] = [around(target, ".place"), WAYS[key]];
    if (way && !around(target, ".sheet")) {
      (place ? this.#neighbour(place, way) : this.#current)?.focus();
      return true;
    }
    return (key === "Enter" || key === " ") && this.#tap(place, shiftKey);
  }

  /**
   * A letter presses its button. Undo and Redo answer to their usual keys too.
   * @param {KeyboardEvent} event
   * @param {Button[]} buttons
   */
  #presses({ key, ctrlKey, metaKey, shiftKey, repeat }, buttons) {
    const letter = shiftKey && key.toLowerCase() === "z" ? "y" : key.toLowerCase();
    const button = buttons.find((each) => each.key === letter && each.enabled !== false);
    if (!button || ((ctrlKey || metaKey || repeat) && !"zy".includes(letter))) return false;
    this.#send({ type: "press", id: button.id });
    return true;
  }

  /**
   * @param {HTMLElement | null} place
   * @param {boolean} whole
   */
  #tap(place, whole) {
    if (place) this.#send({ type: "tap", place: placeOf(place), whole });
    return Boolean(place);
  }

  /**
   * The nearest place that way, where a step to the side counts more than one ahead.
   * @param {HTMLElement} place
   * @param {[number, number]} way
   */
  #neighbour(place, [across, down]) {
    const own = boxOf(place);
    const from = middleOf(own);
    const costs = all(this.#root, ".place").map((element) => {
      const { x, y } = middleOf(boxOf(element));
      const ahead = (x - from.x) * across + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * across);
      const isAhead = ahead > 0.4 * (across ? Math.min(own.width, own.height) : own.height);
      return { element, cost: isAhead ? ahead + (across ? 8 : 0.15) * aside : Infinity };
    });
    return costs.filter(({ cost }) => cost < Infinity).sort((one, other) => one.cost - other.cost)[0]
      ?.element;
  }

  /** @param {HTMLElement | null} place */
  #stopAt(place) {
    if (this.#current) this.#current.tabIndex = -1;
    this.#current = place;
    if (place) place.tabIndex = 0;
  }
}
