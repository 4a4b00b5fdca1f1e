// The things that a card is made of. The host gives every word, and all of it is written as text.

import { glyph, portrait } from "./table/art.js";
import { make } from "./table/elements.js";

/**
 * @typedef {(id: string, value?: string | boolean) => void} Act
 * @typedef {{id: string, text: string, glyph?: string, role?: string, about?: string,
 *   disabled?: boolean, is_small?: boolean}} Button
 * @typedef {{value: string, text: string, portrait?: string, inks?: string[], face?: string}} Option
 */

/**
 * @param {Button} data
 * @param {Act} act
 */
export function button(data, act) {
  const picture = data.glyph && glyph(data.glyph);
  const element = make("button", data.role ?? "", picture, !data.is_small && make("span", "", data.text));
  element.type = data.role === "main" ? "submit" : "button";
  element.disabled = Boolean(data.disabled);
  element.dataset.id = data.id;
  element.classList.toggle("small", Boolean(data.is_small));
  if (data.is_small) element.title = data.text;
  if (data.is_small || data.about) {
    element.setAttribute("aria-label", data.about ? `${data.text}: ${data.about}` : data.text);
  }
  element.onclick = (event) => {
    event.preventDefault();
    act(data.id);
  };
  return element;
}

/** @type {Record<string, (item: any, act: Act) => HTMLElement>} */
export const ITEMS = {
  text: (item) => make(item.role === "heading" ? "h2" : "p", item.role ?? "", item.text),

  entry(item) {
    const input = make("input", item.is_code ? "code" : "");
    Object.assign(input, { name: item.id, value: item.value, maxLength: item.longest, spellcheck: false });
    input.dataset.id = item.id;
    input.enterKeyHint = "go";
    input.setAttribute("autocomplete", item.is_code ? "off" : "given-name");
    input.setAttribute("autocapitalize", item.is_code ? "characters" : "words");
    input.setAttribute("autocorrect", "off");
    return make("label", "entry", make("span", "muted", item.label), input);
  },

  switch(item, act) {
    const input = make("input", "");
    Object.assign(input, { type: "checkbox", checked: item.on });
    input.setAttribute("role", "switch");
    input.dataset.id = item.id;
    input.onchange = () => act(item.id, input.checked);
    return make("label", "setting", caption(item), input);
  },

  choice(item, act) {
    if (item.is_list) return list(item, act);
    const options = item.options.map((/** @type {Option} */ option) => {
      const input = make("input", "");
      Object.assign(input, { type: "radio", name: item.id, checked: option.value === item.value });
      input.dataset.id = `${item.id} ${option.value}`;
      input.setAttribute("aria-label", option.text);
      input.onchange = () => act(item.id, option.value);
      const shown = option.portrait ? face(option.portrait) : make("span", "", sample(option), option.text);
      return make("label", "", input, shown);
    });
    const kind = item.options[0].portrait ? "faces" : item.options[0].inks ? "palettes" : "segments";
    return make("fieldset", "", make("legend", "", caption(item)), make("div", kind, ...options));
  },

  person(item, act) {
    const badge = item.glyph && make("span", item.is_troubled ? "state bad" : "state", glyph(item.glyph));
    const avatar = make("span", "avatar", face(item.portrait), badge);
    const state = item.text && make("span", item.is_ready ? "good" : "muted", item.text);
    const buttons = make("div", "buttons", ...buttonsOf(item, act));
    const words = make("div", "wording", make("b", "", item.name), state);
    return make("div", item.is_faint ? "person faint" : "person", avatar, words, buttons);
  },

  buttons: (item, act) => make("div", `buttons ${item.layout ?? ""}`, ...buttonsOf(item, act)),

  link(item) {
    const code = make("b", "figure", item.code);
    const words = make(
      "div",
      "wording",
      make("span", "muted", item.label),
      code,
      make("span", "link", item.link),
    );
    return make("div", "invitation", item.rows.length > 0 && qrCode(item.rows, item.spoken), words);
  },

  sheet(item) {
    const rows = (/** @type {Cell[][]} */ lines) => lines.map((cells) => sheetRow(cells));
    const head = make("thead", "", sheetRow(item.head, true));
    const parts = [head, make("tbody", "", ...rows(item.rows)), make("tfoot", "", ...rows(item.totals))];
    const sheet = make("div", "scores", make("table", "", ...parts));
    sheet.tabIndex = 0;
    return sheet;
  },
};

/**
 * @param {{buttons?: Button[]}} item
 * @param {Act} act
 */
export function buttonsOf(item, act) {
  return (item.buttons ?? []).map((each) => button(each, act));
}

/**
 * @param {{id: string, label: string, value: string, options: Option[]}} item
 * @param {Act} act
 */
function list(item, act) {
  const select = make("select", "");
  for (const option of item.options) select.add(new Option(option.text, option.value));
  select.value = item.value;
  select.dataset.id = item.id;
  select.onchange = () => act(item.id, select.value);
  return make("label", "setting", caption(item), select);
}

/** @typedef {{text: string, portrait?: string, is_best?: boolean}} Cell */

/**
 * @param {Cell[]} cells
 * @param {boolean} isHead
 */
function sheetRow(cells, isHead = false) {
  // The roles are spelt out, because Safari forgets them in a row that is not laid out as a table's.
  const row = make("tr", "");
  row.setAttribute("role", "row");
  for (const [column, cell] of cells.entries()) {
    const picture = cell.portrait ? face(cell.portrait) : cell.is_best && glyph("crown");
    const tag = (isHead || !column) && cell.text ? "th" : "td";
    const element = make(tag, cell.is_best ? "best" : "", picture, make("span", "", cell.text));
    element.setAttribute("role", tag === "td" ? "cell" : isHead ? "columnheader" : "rowheader");
    row.append(element);
  }
  return row;
}

/** @param {{label: string, text?: string}} item */
function caption(item) {
  return make("span", "wording", make("b", "", item.label), item.text && make("span", "muted", item.text));
}

/** @param {string} name */
function face(name) {
  return make("span", "face", name && portrait(name, "calm"));
}

/**
 * A palette's four colours, each on a small tile.
 * @param {Option} option
 */
function sample(option) {
  if (!option.inks) return undefined;
  const tiles = option.inks.map((ink, index) => {
    const tile = make("i", "", String(index + 5));
    Object.assign(tile.style, { color: ink, background: option.face });
    return tile;
  });
  return make("span", "sample", ...tiles);
}

/**
 * @param {string[]} rows The modules, with 1 for a dark one.
 * @param {string} spoken
 */
function qrCode(rows, spoken) {
  const canvas = make("canvas", "qr");
  // A reader needs a light margin round the code.
  const [scale, margin] = [8, 4];
  canvas.width = canvas.height = (rows.length + 2 * margin) * scale;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", spoken);
  const pen = canvas.getContext("2d");
  pen?.translate(margin * scale, margin * scale);
  rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++)
      if (row[x] === "1") pen?.fillRect(x * scale, y * scale, scale, scale);
  });
  return canvas;
}
