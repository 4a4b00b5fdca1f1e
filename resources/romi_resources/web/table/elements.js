// Small helpers for building and measuring elements.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string | false | undefined)} children  Strings become text, never markup.
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * Give the parent just these children. Those that are in place stay there, and so keep the focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) {
    if (!wanted.has(child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

/**
 * A text that has not changed is left alone, or a screen reader would say it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

let described = 0;

/**
 * @template {Element} E
 * @param {E} element
 * @param {string} role
 * @param {string} name
 */
export function named(element, role, name) {
  element.setAttribute("role", role);
  element.setAttribute("aria-label", name);
  return element;
}

/**
 * Have a screen reader say these parts of a dialog as it opens.
 * @param {HTMLElement} dialog
 * @param {HTMLElement[]} parts
 */
export function describe(dialog, parts) {
  for (const part of parts) part.id ||= `part-${++described}`;
  dialog.setAttribute("aria-describedby", parts.map((part) => part.id).join(" "));
}

/**
 * Make the element a place that can be tapped, or reached with the arrow keys.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function asPlace(element, name) {
  if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.classList.add("place");
  return named(element, "button", name);
}

/**
 * @param {Element} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {Element} element */
export function boxOf(element) {
  return element.getBoundingClientRect();
}

const LEGIBLE = 9;

/**
 * Give each element the largest type, up to its usual one, in which its text shows whole.
 * One for which that is not enough is marked as `cramped`.
 * @param {HTMLElement[]} elements
 */
export function shrinkToFit(elements) {
  for (const element of elements) {
    element.style.removeProperty("font-size");
    element.classList.remove("cramped");
  }
  for (const element of elements.filter(isOverfull)) {
    let size = parseFloat(getComputedStyle(element).fontSize);
    while (size > LEGIBLE && isOverfull(element)) {
      size = Math.max(LEGIBLE, size - 1);
      element.style.fontSize = `${size}px`;
    }
    element.classList.toggle("cramped", isOverfull(element));
  }
}

/**
 * Letters reach a little beyond lines that are set close.
 * @param {HTMLElement} element
 */
function isOverfull(element) {
  return element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + 2;
}

/** @param {DOMRect} box */
export function middleOf(box) {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * How far the point lies outside the box.
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 */
export function distance(box, x, y) {
  return Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
}

/**
 * @param {HTMLElement[]} elements
 * @param {number} x
 * @param {number} y
 */
export function nearest(elements, x, y) {
  const found = elements.map((element) => {
    const box = boxOf(element);
    return { element, box, away: distance(box, x, y) };
  });
  return found.sort((one, other) => one.away - other.away)[0];
}

/**
 * How far a finger is from the middle of a box, in its widths.
 * @param {DOMRect} box
 * @param {number} x
 */
export function leanIn(box, x) {
  return Math.round(100 * Math.max(-1, Math.min((x - middleOf(box).x) / box.width, 1))) / 100;
}

/**
 * Lay a positioned element over the box.
 * @param {HTMLElement} element
 * @param {DOMRect} box
 */
export function cover(element, box) {
  const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}
