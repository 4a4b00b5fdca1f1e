import { around, boxOf, cover, make, middleOf } from "./elements.js";
import { ASPECT, stillTile } from "./tiles.js";

/**
 * @import {Tiles} from "./tiles.js"
 * @import {Flight} from "./types.js"
 * @typedef {Map<HTMLElement, {box: DOMRect, area: Element | null}>} Positions
 */

const EASING = "cubic-bezier(0.2, 0.8, 0.3, 1)";
const AREAS = ".felt, .rack, .stack";
const CONFETTI = ["#f2c25b", "#cf2630", "#1668c4", "#8fe0a4", "#fbf4e2"];
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Tiles on their way. A tile is always in its place in the page. While it is carried, or flies from one area
 * to another, a copy is seen instead, in a layer that no area clips.
 */
export class Flights {
  layer = make("div", "layer");
  /** @type {Map<HTMLElement, {animation: Animation, copy: HTMLElement | null}>} */
  #flying = new Map();
  #tiles;

  /** @param {Tiles} tiles */
  constructor(tiles) {
    this.#tiles = tiles;
  }

  /**
   * @param {HTMLElement} tile
   * @param {DOMRect} box
   */
  copyOf(tile, box) {
    const copy = make("div", "tile copy", ...[...tile.children].map((child) => child.cloneNode(true)));
    Object.assign(copy.dataset, { badge: tile.dataset.badge, glow: tile.dataset.glow });
    copy.style.setProperty("--tile", `${box.width}px`);
    cover(copy, box);
    this.layer.append(copy);
    return copy;
  }

  /**
   * Stop every flight, and say where each tile is seen.
   * @param {Map<HTMLElement, HTMLElement>} dropped  The copies of tiles that were let go.
   * @returns {Positions}
   */
  halt(dropped) {
    const positions = new Map(
      this.#tiles.shown.map((tile) => {
        const copy = dropped.get(tile) ?? this.#flying.get(tile)?.copy;
        return [tile, { box: boxOf(copy ?? tile), area: copy ? this.layer : around(tile, AREAS) }];
      }),
    );
    for (const tile of [...this.#flying.keys()]) this.#land(tile);
    return positions;
  }

  /**
   * Fly each tile from where it was to where it lies now.
   * @param {Positions} before
   * @param {Flight} flight
   * @param {(source: number) => Element | null | undefined} elementOf  A seat, or with -1 the pool.
   */
  start(before, { seconds, source, stagger = 0, afresh, backs = [] }, elementOf) {
    if (calm.matches || !seconds) return;
    // All is measured before anything changes, so that the browser lays the page out only once.
    const origin = source === undefined ? null : spotAt(elementOf(source));
    const goals = this.#tiles.shown.map((tile) => ({ tile, goal: boxOf(tile) }));
    const hidden = backs.map(([seat, delay]) => ({
      from: spotAt(elementOf(-1)),
      goal: spotAt(elementOf(seat)),
      delay,
    }));
    const melds = afresh ? new Map() : meldsInOnePiece(goals, before);
    for (const [meld, { from, goal }] of melds) {
      if (isElsewhere(from, goal)) this.#fly(meld, from, goal, false, seconds, 0);
    }
    let delay = 0;
    for (const { tile, goal } of goals.filter((each) => !melds.has(each.tile.parentElement))) {
      const old = afresh ? undefined : before.get(tile);
      if (old && isElsewhere(old.box, goal)) {
        this.#fly(tile, old.box, goal, old.area !== around(tile, AREAS), seconds, 0);
      } else if (!old && origin && !(tile.matches(".deep > *") && source === -1)) {
        this.#fly(tile, origin, goal, true, seconds, delay);
        delay += stagger;
      }
    }
    for (const { from, goal, delay } of hidden) {
      if (from && goal) this.send(stillTile({ face: "", spoken: "" }), from, goal, seconds, delay);
    }
  }

  /**
   * Fly a tile that ends out of sight, as on another player's rack.
   * @param {HTMLElement} tile
   * @param {DOMRect} from
   * @param {DOMRect} goal
   * @param {number} seconds
   */
  send(tile, from, goal, seconds, delay = 0) {
    const copy = this.copyOf(tile, goal);
    copy.style.opacity = "0";
    const frames = [
      { transform: shift(from, goal), opacity: 1 },
      { opacity: 1, offset: 0.95 },
      { transform: "none" },
    ];
    const timing = { duration: 1000 * seconds, delay: 1000 * delay, easing: "ease-in-out" };
    copy.animate(frames, timing).onfinish = () => copy.remove();
  }

  celebrate() {
    for (let count = 0; count < (calm.matches ? 0 : 50); count++) {
      const flake = make("div", "flake");
      Object.assign(flake.style, {
        left: `${100 * Math.random()}%`,
        background: CONFETTI[count % CONFETTI.length],
      });
      this.layer.append(flake);
      const transform = `translate(${80 * Math.random() - 40}px, 105vh) rotate3d(1, 1, 1, ${4 * Math.random()}turn)`;
      const timing = { duration: 1600 + 1200 * Math.random(), delay: 600 * Math.random() };
      flake.animate({ transform: ["none", transform] }, timing).onfinish = () => flake.remove();
    }
  }

  /**
   * @param {HTMLElement} tile
   * @param {DOMRect} from
   * @param {DOMRect} goal
   * @param {boolean} asCopy
   * @param {number} seconds
   * @param {number} delay
   */
  #fly(tile, from, goal, asCopy, seconds, delay) {
    const copy = asCopy ? this.copyOf(tile, goal) : null;
    const frames = { transform: [shift(from, goal), "none"] };
    const timing = { duration: 1000 * seconds, delay: 1000 * delay, easing: EASING };
    const animation = (copy ?? tile).animate(frames, { ...timing, fill: "backwards" });
    tile.classList.toggle("flown", asCopy);
    animation.onfinish = () => this.#land(tile);
    this.#flying.set(tile, { animation, copy });
  }

  /** @param {HTMLElement} tile */
  #land(tile) {
    const flying = this.#flying.get(tile);
    if (flying) flying.animation.onfinish = null;
    flying?.animation.cancel();
    flying?.copy?.remove();
    tile.classList.remove("flown");
    this.#flying.delete(tile);
  }
}

/**
 * The melds whose tiles all go the same way, with the boxes of one tile of each. They fly whole, since a
 * slow phone would stutter if a full table flew tile by tile.
 * @param {{tile: HTMLElement, goal: DOMRect}[]} goals
 * @param {Positions} before
 */
function meldsInOnePiece(goals, before) {
  /** @type {Map<Element, {from: DOMRect, goal: DOMRect}>} */
  const melds = new Map();
  const broken = new Set();
  for (const { tile, goal } of goals) {
    const [meld, old] = [tile.parentElement, before.get(tile)];
    if (!meld?.classList.contains("meld") || broken.has(meld)) continue;
    const first = melds.get(meld) ?? { from: old?.box ?? goal, goal };
    const [x, y] = [goal.x + first.from.x - first.goal.x, goal.y + first.from.y - first.goal.y];
    if (old?.area?.contains(tile) && !isElsewhere(old.box, new DOMRect(x, y, goal.width)))
      melds.set(meld, first);
    else {
      melds.delete(meld);
      broken.add(meld);
    }
  }
  return melds;
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} goal
 */
function isElsewhere(from, goal) {
  return Math.hypot(from.x - goal.x, from.y - goal.y, from.width - goal.width) > 1;
}

/**
 * A small tile's box in the middle of the element.
 * @param {Element | null | undefined} element
 */
export function spotAt(element, width = 24) {
  if (!element) return null;
  const { x, y } = middleOf(boxOf(element));
  return new DOMRect(x - width / 2, y - (ASPECT * width) / 2, width, ASPECT * width);
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} goal
 */
function shift(from, goal) {
  return `translate(${from.x - goal.x}px, ${from.y - goal.y}px) scale(${from.width / goal.width})`;
}
