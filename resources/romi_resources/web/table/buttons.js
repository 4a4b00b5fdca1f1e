import { glyph } from "./art.js";
import { make, setChildren } from "./elements.js";

/** @import {Button} from "./types.js" */

const [DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS] = [400, 24];

let last = { id: "", time: -Infinity, x: 0, y: 0 };

/** A row of buttons. One that stays keeps its element, so that a picture does not spoil a press. */
export class ButtonRow {
  /** @type {Map<string, HTMLButtonElement>} */
  #elements = new Map();
  #press;

  /**
   * @param {string} className
   * @param {(id: string) => void} press
   */
  constructor(className, press) {
    this.element = make("div", className);
    this.#press = press;
  }

  /** @param {Button[]} buttons */
  show(buttons) {
    setChildren(
      this.element,
      buttons.map((button) => this.#elementOf(button)),
    );
  }

  /** @param {Button} button */
  #elementOf(button) {
    const element = this.#elements.get(button.id) ?? make("button", "button");
    this.#elements.set(button.id, element);
    const content = [button.glyph, button.text, button.detail].join("\n");
    if (element.dataset.content !== content) {
      const detail = button.detail ? [make("small", "detail", button.detail)] : [];
      const label = make("span", "label", button.text, ...detail);
      element.replaceChildren(...(button.glyph ? [glyph(button.glyph)] : []), label);
    }
    Object.assign(element.dataset, { content, button: button.id });
    element.title = button.key ? `${button.text} (${button.key.toUpperCase()})` : button.text;
    element.disabled = button.enabled === false;
    element.classList.toggle("primary", Boolean(button.primary));
    element.onclick = (event) => isRestOfDoubleTap(button.id, event) || this.#press(button.id);
    return element;
  }
}

/**
 * The first tap may have put another button under the finger, which the second must not press.
 * @param {string} id
 * @param {MouseEvent} event
 */
function isRestOfDoubleTap(id, { timeStamp: time, clientX: x, clientY: y, detail }) {
  const isNear = time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
  if (detail > 0 && isNear && id !== last.id) return true;
  last = { id, time, x, y };
  return false;
}
