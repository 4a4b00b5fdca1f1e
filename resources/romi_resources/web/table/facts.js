import { glyph } from "./art.js";
import { make, setChildren, setText } from "./elements.js";

/** @import {Fact} from "./types.js" */

/** The counts beside the rack. Each keeps its element, so a tick does not cost a screen reader its place. */
export class Facts {
  element = make("div", "facts");
  /** @type {Map<string, HTMLElement>} The key is a chip's position and the name of its icon. */
  #chips = new Map();

  /** @param {Fact[]} facts */
  show(facts) {
    setChildren(
      this.element,
      facts.map((fact, index) => this.#chipOf(fact, index)),
    );
  }

  get pool() {
    return this.element.querySelector(".pool");
  }

  /**
   * @param {Fact} fact
   * @param {number} index
   */
  #chipOf({ text, progress = 0, is_pool, is_urgent, glyph: name }, index) {
    const key = `${index} ${name}`;
    const chip = this.#chips.get(key) ?? make("span", "fact", name && glyph(name), make("span", ""));
    this.#chips.set(key, chip);
    setText(/** @type {HTMLElement} */ (chip.lastElementChild), text);
    chip.style.setProperty("--progress", `${100 * progress}%`);
    for (const [kind, is] of Object.entries({ pool: is_pool, urgent: is_urgent, full: progress >= 1 })) {
      chip.classList.toggle(kind, Boolean(is));
    }
    return chip;
  }
}
