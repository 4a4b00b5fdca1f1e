import { all, around, nearest } from "./elements.js";

/**
 * @import {Hand} from "./hand.js"
 * @import {Gesture, Hit, Place} from "./types.js"
 * @typedef {object} Surface  What the pointer needs of the table.
 * @property {(x: number, y: number) => Hit | null} hit
 * @property {(tile: HTMLElement) => HTMLElement[]} meldOf
 * @property {(x: number, y: number) => void} creep
 * @property {(gesture: Gesture) => void} send
 * @property {() => void} letGo  Sends the tiles in the hand to their places.
 * @typedef {object} Press
 * @property {number} id
 * @property {{x: number, y: number}} start
 * @property {HTMLElement | null} tile  The tile that a drag would carry.
 * @property {boolean} whole
 * @property {boolean} isTouch
 * @property {Place | null} source  Set once the tile is lifted.
 * @property {number} timer
 */

const [DRAG_PIXELS, HOLD_MS] = [8, 550];
const MOVABLE = ".rack .tile, .movable .tile";

/**
 * The place of a tile, a free slot or the like.
 * @param {HTMLElement} element
 * @returns {Place}
 */
export function placeOf(element) {
  const { area = "felt", index = 0 } = around(element, "[data-area]")?.dataset ?? {};
  return { area, index: Number(index), tile: area === "stack" ? "" : (element.dataset.id ?? "") };
}

/** The finger and the mouse: it tells a tap from a drag, and a long press from both. */
export class Pointer {
  /** @type {Press | null} */
  #press = null;
  #point = { x: 0, y: 0 };
  #hasMoved = false;
  #root;
  #hand;
  #surface;

  /**
   * @param {HTMLElement} root
   * @param {Hand} hand
   * @param {Surface} surface
   */
  constructor(root, hand, surface) {
    this.#root = root;
    this.#hand = hand;
    this.#surface = surface;
    root.addEventListener("pointerdown", (event) => this.#down(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    root.addEventListener("pointerup", (event) => this.#up(event));
    root.addEventListener("pointercancel", (event) => event.pointerId === this.#press?.id && this.cancel());
    // Whatever the style sheet says, Safari would zoom at a second tap, show its magnifier under a held tile,
    // and go back a page at a drag from the edge. Chrome would take a quick drag for a fling.
    for (const type of ["touchstart", "touchmove"]) {
      root.addEventListener(
        type,
        (event) => this.#press?.tile && event.cancelable && event.preventDefault(),
        {
          passive: false,
        },
      );
    }
    root.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  get isCarrying() {
    return Boolean(this.#press?.source);
  }

  cancel() {
    const wasCarrying = this.isCarrying;
    this.#end();
    if (wasCarrying) this.#surface.letGo();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary) return;
    this.cancel();
    if (event.button || !around(event.target, ".board, .rack") || around(event.target, "button")) return;
    const { clientX: x, clientY: y, target } = event;
    const handle = target instanceof HTMLElement && target.matches(".movable .meld") ? target : null;
    const tile = handle ? (nearest(all(handle, ".tile"), x, y)?.element ?? null) : around(target, MOVABLE);
    const timer = tile ? setTimeout(() => this.#hold(), HOLD_MS) : 0;
    const [whole, isTouch] = [Boolean(handle) || event.shiftKey, event.pointerType === "touch"];
    this.#press = { id: event.pointerId, start: { x, y }, tile, whole, isTouch, source: null, timer };
    this.#point = { x, y };
    this.#hasMoved = false;
    this.#root.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move({ pointerId, clientX: x, clientY: y }) {
    const press = this.#press;
    if (press?.id !== pointerId) return;
    this.#point = { x, y };
    this.#hasMoved ||= Math.hypot(x - press.start.x, y - press.start.y) > DRAG_PIXELS;
    if (this.#hasMoved && !press.source) this.#lift(press);
    if (press.source) this.#hand.moveTo(x, y);
  }

  /** @param {PointerEvent} event */
  #up({ pointerId, clientX: x, clientY: y }) {
    const press = this.#press;
    if (press?.id !== pointerId) return;
    const { source, whole, tile, start } = press;
    const { place: goal = null, box } = this.#surface.hit(x, y) ?? {};
    this.#end();
    // A finger that slips a little, and ends on the tile that it began on, has still tapped.
    const isBack = source && Math.hypot(x - start.x, y - start.y) < 3 * DRAG_PIXELS && isSame(source, goal);
    if (source && this.#hasMoved && !isBack) {
      this.#surface.send({ type: "drag", source, goal, whole });
      if (box) this.#hand.settle(box, x, y);
    } else if (source || !this.#hasMoved) {
      if (source) this.#surface.letGo();
      const place = this.#surface.hit(start.x, start.y)?.place ?? null;
      // A selected tile is raised out of its slot, so the tile that was touched counts, and not the slot.
      this.#surface.send({ type: "tap", place: tile?.matches(".rack *") ? placeOf(tile) : place, whole });
    }
  }

  #hold() {
    if (this.#press && !this.#press.source && !this.#press.tile?.matches(".stack *")) {
      this.#press.whole = true;
      this.#lift(this.#press);
    }
  }

  /** @param {Press} press */
  #lift(press) {
    const { tile, whole, isTouch } = press;
    if (!tile?.isConnected) return;
    this.#surface.letGo();
    const selection = all(this.#root, '.place[data-glow="selected"]');
    const tiles = whole ? this.#surface.meldOf(tile) : selection.includes(tile) ? selection : [tile];
    press.source = placeOf(tile);
    this.#hand.lift(tiles, tile, isTouch ? 0.55 : 0);
    this.#hand.moveTo(this.#point.x, this.#point.y);
    const follow = () => {
      if (this.#press !== press) return;
      const { x, y } = this.#point;
      if (this.#hasMoved) this.#surface.creep(x, y);
      this.#hand.outline(this.#surface.hit(x, y)?.box ?? null);
      requestAnimationFrame(follow);
    };
    requestAnimationFrame(follow);
  }

  #end() {
    clearTimeout(this.#press?.timer);
    this.#press = null;
    this.#hand.outline(null);
  }
}

/**
 * @param {Place} source
 * @param {Place | null} goal
 */
function isSame(source, goal) {
  return source.tile ? source.tile === goal?.tile : source.area === goal?.area && source.index === goal.index;
}
