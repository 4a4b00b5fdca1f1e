import { ButtonRow } from "./buttons.js";
import { around, make } from "./elements.js";
import { Sheet } from "./sheet.js";

/** @import {Button, Parts} from "./types.js" */

const [OPEN, CLOSE] = ["open-menu", "close-menu"];

/** The table's buttons, and the menu with those that have no room. */
export class Controls {
  /** @type {Parts | null} */
  #parts = null;
  #tools;
  #extras;
  #more;
  #moves;

  /**
   * @param {HTMLElement} root
   * @param {(id: string) => void} send
   */
  constructor(root, send) {
    /** @param {string} id */
    const press = (id) => {
      this.#showMenu(id === OPEN && !this.menu.isOpen);
      if (id !== OPEN && id !== CLOSE) send(id);
    };
    this.#tools = new ButtonRow("row", press);
    this.#extras = new ButtonRow("row extras", press);
    this.#more = new ButtonRow("row", press);
    this.#moves = new ButtonRow("moves", press);
    this.corner = new ButtonRow("corner", press);
    this.menu = new Sheet("sheet menu", press);
    const tools = make("div", "tools", this.#tools.element, this.#extras.element, this.#more.element);
    this.element = make("div", "bar", tools, this.#moves.element);
    root.addEventListener("pointerdown", ({ target }) => around(target, ".menu, .bar") || this.closeMenu());
  }

  /** @returns {Button[]} */
  get buttons() {
    return Object.values(this.#parts?.buttons ?? {}).flat();
  }

  /** @param {Parts} parts */
  show(parts) {
    const { moves, tools = [], extras = [], corner = [] } = parts.buttons;
    this.#parts = parts;
    this.#tools.show(tools);
    this.#extras.show(extras);
    this.#more.show([{ id: OPEN, text: parts.words.more, glyph: "more" }]);
    this.#moves.show(moves);
    this.corner.show(corner);
    this.#showMenu(this.menu.isOpen);
  }

  closeMenu() {
    this.menu.show(null);
  }

  /** @param {boolean} isOpen */
  #showMenu(isOpen) {
    if (!isOpen || !this.#parts) return this.closeMenu();
    const { words, rules, buttons } = this.#parts;
    const extras = getComputedStyle(this.#extras.element).display === "none" ? (buttons.extras ?? []) : [];
    const keys = matchMedia("(hover: hover)").matches ? [words.keys] : [];
    this.menu.show({
      title: words.more,
      lines: [rules.join(" · "), words.help, ...keys].filter(Boolean),
      close: { id: CLOSE, text: words.close, glyph: "wrong" },
      buttons: [...extras, ...(buttons.more ?? [])],
    });
  }
}
