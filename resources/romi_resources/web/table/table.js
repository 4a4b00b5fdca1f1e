import { arrowBetween } from "./arrow.js";
import { glyph } from "./art.js";
import { Controls } from "./controls.js";
import { all, around, boxOf, make, named, setChildren, setText, shrinkToFit } from "./elements.js";
import { Facts } from "./facts.js";
import { Felt } from "./felt.js";
import { Flights, spotAt } from "./flights.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import { Rack } from "./rack.js";
import { Seats } from "./seats.js";
import { Sheet } from "./sheet.js";
import { Stacks } from "./stacks.js";
import { Tiles } from "./tiles.js";

/** @import {Flight, Gesture, Parts, Picture} from "./types.js" */

const GLIDE = { seconds: 0.2 };
/** In characters. A longer message gets smaller letters. */
const LONG_MESSAGE = 92;
/** How long dropped tiles wait for the host before they go back. */
const ANSWER_MS = 3000;

/** The table of any game. It draws the host's pictures and sends gestures, and knows no rule. */
export class Table {
  /** @type {Parts | null} */
  #parts = null;
  #tiles = new Tiles();
  #flights = new Flights(this.#tiles);
  #hand = new Hand(this.#flights);
  #seats = new Seats();
  #felt = new Felt(this.#tiles, () => this.#showArrow());
  #stacks = new Stacks(this.#tiles, (id) => this.#send({ type: "press", id }));
  #rack = new Rack(this.#tiles);
  #sheet = new Sheet("sheet", (id) => this.#send({ type: "press", id }));
  #header = make("div", "seats");
  #room = make("div", "room");
  #facts = new Facts();
  #news = make("span", "news");
  #instruction = make("span", "instruction");
  #message = make("p", "message", make("span", "", this.#news, " ", this.#instruction));
  #announcer = make("p", "unseen");
  #arrow = make("div", "layer");
  #serial = 0;
  #columns = 0;
  /** The drop whose tiles stay where they fell until the host has answered. */
  #awaited = { serial: 0, timer: 0 };
  #root;
  #post;
  #controls;
  #pointer;
  #keyboard;

  /**
   * @param {HTMLElement} root
   * @param {(gesture: Gesture & {serial: number}) => void} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#post = send;
    this.#controls = new Controls(root, (id) => this.#send({ type: "press", id }));
    this.#pointer = new Pointer(root, this.#hand, {
      hit: (x, y) => this.#rack.hit(x, y) ?? this.#felt.hit(x, y) ?? this.#stacks.hit(x, y),
      meldOf: (tile) =>
        around(tile, ".rack") ? this.#rack.meldOf(tile) : all(tile.parentElement ?? tile, ".tile"),
      creep: (x, y) => this.#felt.creep(x, y),
      send: (gesture) => this.#send(gesture),
      letGo: () => this.letGo(),
    });
    this.#keyboard = new Keyboard(
      root,
      (gesture) => this.#send(gesture),
      () => this.#controls.buttons,
      () => this.#escape(),
    );
    this.#message.setAttribute("role", "status");
    // News and the instruction are each read out only when they change.
    this.#message.setAttribute("aria-atomic", "false");
    this.#announcer.setAttribute("aria-live", "polite");
    root.append(
      this.#header,
      make("div", "talk", this.#message, this.#controls.corner.element),
      make("div", "board", this.#felt.element, make("div", "foot", this.#room, this.#facts.element)),
      ...[this.#rack.element, this.#controls.element, this.#arrow, this.#sheet.element],
      ...[this.#controls.menu.element, this.#flights.layer, this.#announcer],
    );
    new ResizeObserver(() => this.#fit()).observe(root);
  }

  /** @param {Picture} picture */
  show(picture) {
    const parts = /** @type {Parts} */ ({ ...this.#parts, ...picture });
    const { words, flight = GLIDE } = picture;
    const isAnswer = this.#awaited.serial > 0 && (picture.answered >= this.#awaited.serial || Boolean(words));
    this.#parts = parts;
    this.#keyboard.keepingFocus(() => {
      if (isAnswer || ["felt", "stacks", "rack"].some((part) => part in picture)) {
        this.#moveTiles(flight, isAnswer, () => this.#draw(picture, parts));
      } else {
        this.#draw(picture, parts);
        this.#reveal(flight);
      }
    });
    this.#showArrow();
    if (picture.confetti) this.#flights.celebrate();
    if (words) {
      // Only a whole picture has words, and the host that sends one has yet to learn the rack's width.
      this.#columns = 0;
      this.#fit();
    }
  }

  /**
   * Show what a player says: the text, or a drawing in its place.
   * @param {number} seat
   * @param {string} text
   * @param {string} [drawing]
   */
  bubble(seat, text, drawing = "") {
    this.#seats.bubble(this.#flights.layer, seat, drawing ? glyph(drawing) : text);
    this.#announcer.textContent = `${this.#parts?.seats[seat]?.name ?? ""}: ${text}`;
  }

  /** Send dropped tiles back to their places, as when the host has refused the gesture. */
  letGo() {
    if (this.#hand.copies.size && !this.#pointer.isCarrying) this.#moveTiles(GLIDE, true, () => {});
  }

  /** @param {Gesture} gesture */
  #send(gesture) {
    const serial = ++this.#serial;
    if (gesture.type === "drag") this.#awaited = { serial, timer: setTimeout(() => this.letGo(), ANSWER_MS) };
    this.#post({ ...gesture, serial });
  }

  #escape() {
    const close = this.#parts?.sheet?.close;
    if (this.#pointer.isCarrying) this.#pointer.cancel();
    else if (this.#controls.menu.isOpen) this.#controls.closeMenu();
    else this.#send(close ? { type: "press", id: close.id } : { type: "tap", place: null });
  }

  /**
   * @param {Picture} changed
   * @param {Parts} parts
   */
  #draw(changed, parts) {
    /** @param {(keyof Parts)[]} names */
    const has = (...names) => "words" in changed || names.some((name) => name in changed);
    const { words, felt, message } = parts;
    this.#tiles.restyle(changed.looks ?? {});
    this.#root.classList.toggle("has-melds", Boolean(felt));
    this.#root.classList.toggle("has-stacks", parts.stacks.length > 0);
    if (has("seats")) this.#seats.show(parts.seats);
    if (has("felt")) this.#felt.show(felt, words);
    if (has("stacks")) this.#stacks.show(parts.stacks);
    if (has("seats", "felt", "stacks")) {
      setChildren(named(this.#header, "group", words.players), felt ? this.#seats.elements : []);
      setChildren(this.#room, [...this.#stacks.elements, ...(felt ? [] : this.#seats.elements)]);
    }
    if (has("facts")) this.#facts.show(parts.facts);
    if (has("message")) {
      this.#news.className = `news ${message.tone}`;
      this.#news.setAttribute("aria-hidden", String(Boolean(message.is_passing)));
      setText(this.#news, message.news);
      setText(this.#instruction, message.instruction);
      this.#message.classList.toggle("long", message.news.length + message.instruction.length > LONG_MESSAGE);
    }
    if (has("buttons", "rules")) this.#controls.show(parts);
    if (has("rack")) this.#rack.show(parts.rack, words);
    if (has("felt", "rack", "facts")) this.#felt.fit(Boolean(changed.flight?.afresh));
    if (has("seats", "stacks", "buttons")) this.#fitWords();
    if (has("sheet")) {
      // A question keeps clear of the tiles that it is about.
      const [about] = all(this.#felt.element, '[data-glow="fault"], .target');
      this.#sheet.element.classList.toggle("low", Boolean(about));
      this.#sheet.element.classList.toggle("left", Boolean(about && boxOf(about).right > innerWidth / 2.4));
      this.#sheet.show(parts.sheet);
    }
    if (changed.announcement) this.#announcer.textContent = changed.announcement;
  }

  /**
   * Make a change to the page, and fly the tiles to their new places.
   * @param {Flight} flight
   * @param {boolean} letsGo  Whether the tiles in the hand go too.
   * @param {() => void} change
   */
  #moveTiles(flight, letsGo, change) {
    const dropped = letsGo ? this.#hand.copies : new Map();
    const before = this.#flights.halt(dropped);
    const tops = all(this.#room, ".spot > .tile");
    if (letsGo) {
      clearTimeout(this.#awaited.timer);
      this.#awaited = { serial: 0, timer: 0 };
      this.#hand.clear();
    }
    change();
    if (flight.source === -1) for (const tile of dropped.keys()) before.delete(tile);
    const arrivals = this.#tiles.shown.filter((tile) => !before.has(tile) || dropped.has(tile));
    if (!flight.afresh && !this.#pointer.isCarrying) for (const tile of arrivals) this.#felt.reveal(tile);
    this.#reveal(flight);
    this.#flights.start(before, flight, (seat) => this.#seats.elements[seat] ?? this.#pool);
    for (const tile of tops.filter((top) => top.dataset.id === flight.leaving)) {
      const taker = spotAt(this.#seats.elements.find((seat) => seat.matches(".has-turn")));
      const from = before.get(tile)?.box;
      if (from && taker) this.#flights.send(tile, from, taker, flight.seconds);
    }
  }

  get #pool() {
    return this.#stacks.at("deck") ?? this.#facts.pool;
  }

  /** @param {Flight} flight */
  #reveal({ reveal = [] }) {
    for (const id of reveal) this.#felt.reveal(this.#tiles.get(id));
    this.#felt.showArrows();
  }

  #fitWords() {
    shrinkToFit(all(this.#root, ".bar .label, .answers .label, .seat .name, .seat .status, .caption"));
  }

  #fit() {
    this.#fitWords();
    if (!this.#parts || !this.#root.clientWidth) return;
    this.#rack.fit();
    this.#felt.fit(true);
    this.#felt.showArrows();
    this.#showArrow();
    if (this.#parts.rack && this.#rack.room !== this.#columns) {
      this.#columns = this.#rack.room;
      this.#send({ type: "fit", columns: this.#columns });
    }
  }

  #showArrow() {
    const { tiles: [first] = [], goal } = this.#parts?.arrow ?? {};
    this.#arrow.replaceChildren();
    if (!first || !goal) return;
    const index = goal.index ?? 0;
    const element = { rack: this.#rack.slot(index), stack: this.#stacks.elements[index]?.firstElementChild }[
      goal.area
    ];
    const from = boxOf(this.#tiles.get(first));
    this.#arrow.append(arrowBetween(from, element ? boxOf(element) : this.#felt.boxOfPlace(goal)));
  }
}
