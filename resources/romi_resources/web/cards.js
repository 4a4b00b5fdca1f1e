// The one card that is in sight, and the banner above it.

import { button, buttonsOf, ITEMS } from "./items.js";
import { glyph } from "./table/art.js";
import { all, describe, make, setChildren, shrinkToFit } from "./table/elements.js";

/**
 * @typedef {import("./items.js").Button} Button
 * @typedef {{id: string, title: string, items: {type: string}[], buttons?: Button[], tools?: Button[],
 *   close?: string, has_icon?: boolean, status?: string, warning?: string}} Card
 * @typedef {{text: string, glyph: string, buttons?: Button[]}} Banner
 */

const CONTROLS = "button:enabled, input, select, [tabindex='0']";

export class Cards {
  /**
   * @param {HTMLElement} root
   * @param {(message: object) => void} send
   */
  constructor(root, send) {
    this.root = root;
    this.send = send;
    /** @type {Card | null} */
    this.card = null;
    /** @type {WeakMap<Element, string>} What each element was made from. */
    this.sources = new WeakMap();
    /** @type {Element | null} */
    this.opener = null;
    this.head = make("header", "");
    this.body = make("div", "middle");
    this.foot = make("footer", "buttons");
    this.status = make("p", "standing");
    this.status.setAttribute("role", "status");
    this.form = make("form", "", this.head, this.body, this.status, this.foot);
    root.setAttribute("role", "dialog");
    root.setAttribute("aria-modal", "true");
    root.tabIndex = -1;
    this.form.onsubmit = (event) => event.preventDefault();
    root.append(this.form);
    root.addEventListener("click", (event) => event.target === root && this.close());
    addEventListener("keydown", (event) => this.card && this.takeKey(event), { capture: true });
    addEventListener("resize", () => this.fitScores());
  }

  /** @type {import("./items.js").Act} */
  act = (id, value) => {
    const entries = all(this.form, ".entry input").map((each) => {
      const { name, value } = /** @type {HTMLInputElement} */ (each);
      return [name, value];
    });
    this.send({ type: "act", id, value, entries: Object.fromEntries(entries) });
  };

  /** @param {Card | null} card */
  show(card) {
    const [before, focused] = [this.card, document.activeElement];
    this.card = card;
    this.root.hidden = !card;
    if (!card) {
      this.body.replaceChildren();
      if (before && this.opener instanceof HTMLElement) this.opener.focus({ preventScroll: true });
      return;
    }
    if (!before) this.opener = focused;
    const isNew = card.id !== before?.id;
    if (isNew) this.body.replaceChildren();
    this.root.dataset.card = card.id;
    this.root.setAttribute("aria-label", card.title);
    this.fill(this.head, [{ title: card.title, icon: card.has_icon }, ...(card.tools ?? [])], (part) =>
      part.title ? heading(part) : button(part, this.act),
    );
    this.fill(this.body, card.items, (item) => ITEMS[item.type](item, this.act));
    this.fill(this.foot, card.buttons ?? [], (each) => button(each, this.act));
    const status = card.warning ?? card.status ?? "";
    if (this.status.textContent !== status) this.status.textContent = status;
    this.status.classList.toggle("bad", Boolean(card.warning));
    describe(this.root, [...all(this.body, ":scope > p"), this.status]);
    this.fitScores();
    if (isNew) this.body.scrollTop = 0;
    if (isNew || !this.root.contains(document.activeElement)) this.focus(isNew ? null : focused);
  }

  fitScores() {
    shrinkToFit(all(this.body, "th, td"));
  }

  /**
   * What has not changed stays, so that news takes away neither typed text nor a button under a finger.
   * @param {HTMLElement} parent
   * @param {any[]} parts
   * @param {(part: any) => HTMLElement} build
   */
  fill(parent, parts, build) {
    const spare = [...parent.children];
    const wanted = parts.map((part) => {
      const source = JSON.stringify(part);
      const index = spare.findIndex((each) => this.sources.get(each) === source);
      const element = index < 0 ? build(part) : spare.splice(index, 1)[0];
      this.sources.set(element, source);
      return element;
    });
    setChildren(parent, wanted);
  }

  /** @param {Element | null} former The control that had the focus before the card was renewed. */
  focus(former) {
    const controls = this.controls();
    const id = former instanceof HTMLElement && former.dataset.id;
    const same = controls.find((each) => id && each.dataset.id === id);
    const blank = controls.find((each) => each.matches(".entry input") && !(/** @type {any} */ (each).value));
    const main = matchMedia("(hover: hover)").matches && controls.find((each) => each.matches(".main"));
    (same || blank || main || this.root).focus({ preventScroll: true });
  }

  /** @returns {HTMLElement[]} */
  controls() {
    return all(this.form, CONTROLS);
  }

  close() {
    if (this.card?.close) this.act(this.card.close);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    if (event.key === "Escape") this.close();
    if (event.key !== "Tab") return;
    const controls = this.controls();
    const [first, last] = event.shiftKey
      ? [controls[controls.length - 1], controls[0]]
      : [controls[0], controls[controls.length - 1]];
    if (document.activeElement === last || !controls.some((each) => each === document.activeElement)) {
      event.preventDefault();
      first?.focus();
    }
  }
}

/** @param {{title: string, icon?: boolean}} part */
function heading(part) {
  const icon = make("img", "");
  Object.assign(icon, { src: new URL("icon.svg", import.meta.url).href, alt: "" });
  return make("h1", "", part.icon && icon, make("span", "", part.title));
}

/**
 * @param {HTMLElement} root
 * @param {Banner | null} banner
 * @param {import("./items.js").Act} act
 */
export function showBanner(root, banner, act) {
  const source = JSON.stringify(banner);
  if (root.dataset.source === source) return;
  root.dataset.source = source;
  root.replaceChildren();
  if (!banner) return;
  root.append(make("div", "", glyph(banner.glyph), make("p", "", banner.text), ...buttonsOf(banner, act)));
}
