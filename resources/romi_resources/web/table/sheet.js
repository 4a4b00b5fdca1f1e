import { portrait } from "./art.js";
import { ButtonRow } from "./buttons.js";
import { all, describe, make, named, shrinkToFit } from "./elements.js";
import { stillTile } from "./tiles.js";

/** @import {Row, Sheet as ShownSheet} from "./types.js" */

/** What lies over the table: a question, the result, a pile's tiles, or the menu. */
export class Sheet {
  #title = make("h2", "title");
  #body = make("div", "body");
  #close;
  #buttons;
  /** @type {Element | null} */
  #opener = null;

  /**
   * @param {string} className
   * @param {(id: string) => void} press
   */
  constructor(className, press) {
    this.#close = new ButtonRow("close", press);
    this.#buttons = new ButtonRow("answers", press);
    const heading = make("div", "heading", this.#title, this.#close.element);
    this.element = make("section", className, heading, this.#body, this.#buttons.element);
    this.element.hidden = true;
    this.element.tabIndex = -1;
    this.#body.tabIndex = 0;
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /** @param {ShownSheet | null} sheet */
  show(sheet) {
    const [wasOpen, hadFocus] = [this.isOpen, this.element.contains(document.activeElement)];
    this.element.hidden = !sheet;
    if (!sheet) {
      if (hadFocus && this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
      return;
    }
    named(this.element, "dialog", sheet.title);
    this.#title.textContent = sheet.title;
    this.#close.show([sheet.close]);
    this.#buttons.show(sheet.buttons ?? []);
    const lines = sheet.lines.map((line) => make("p", "line", line));
    this.#body.replaceChildren(...lines, ...(sheet.rows ?? []).map(rowOf));
    describe(this.element, lines);
    shrinkToFit(all(this.#buttons.element, ".label"));
    if (!wasOpen) {
      this.#opener = document.activeElement;
      this.element.focus({ preventScroll: true });
    }
  }
}

/** @param {Row} row */
function rowOf(row) {
  const groups = (row.melds ?? []).map((meld) => make("div", "group", ...meld.map(stillTile)));
  const left = row.left_over ? [make("div", "group left-over", ...row.left_over.map(stillTile))] : [];
  const tiles = make("div", "tiles", ...groups, ...left);
  if (!row.name) return tiles;
  const who = make("div", "who", make("bdi", "name", row.name), make("small", "remark", row.remark ?? ""));
  const points = make(
    "div",
    "points",
    make("b", "score", row.score ?? ""),
    make("small", "total", row.total ?? ""),
  );
  return make("div", row.won ? "row won" : "row", portrait(row.portrait ?? "", row.mood), who, points, tiles);
}
