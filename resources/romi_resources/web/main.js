// The page: it passes on what the host sends to the table and the cards, and their gestures to the host.

import { Cards, showNotice } from "./cards.js";
import { Connection } from "./connection.js";
import { Sounds } from "./sound.js";
import { isInAnotherTab, keepTicket, recall, remember, showCode, tickets } from "./storage.js";
import { setArt, setPalette } from "./table/art.js";
import { Table } from "./table/table.js";

// A connection that is back this soon is not worth a notice.
const BRIEF_LOSS_MS = 1200;
const TURN_BUZZ_MS = [120, 80, 120];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [tableRoot, cardRoot, noticeRoot] = ["table", "card", "notice"].map(element);
const build = document.body.dataset.build;

/** The host's last `frame`. Until one has come, the words for trouble are the ones in the page itself. */
let frame = /** @type {any} */ ({ words: JSON.parse(document.body.dataset.words ?? "{}") });
let [isConnected, hasSat, isLeaving] = [false, false, false];
let trouble = "";
let troubleTimer = 0;
/** @type {object | null} */
let fit = null;

const art = fetch(new URL("art.json", import.meta.url)).then((response) => response.json());
const ready = art.then(setArt, () => setTimeout(reload, 3000) && new Promise(() => undefined));
const sounds = new Sounds();
const connection = new Connection({
  hello,
  hear: (message) => ready.then(() => HANDLERS[message.type]?.(message)),
  lose: (how) => ready.then(() => lose(how)),
});
const cards = new Cards(cardRoot, (message) => connection.send(message));
/** @type {Table | null} */
let table = null;

function hello() {
  const code = location.hash.slice(1, 65);
  return {
    type: "page",
    build,
    path: new URL(".", location.href).pathname,
    code,
    languages: navigator.languages.slice(0, 12),
    preferences: recall("preferences") ?? {},
    tickets: tickets(),
    // A tab that is opened takes the seat. One that only comes back leaves it to a tab that came later.
    yields: hasSat && isInAnotherTab(code),
    fit,
  };
}

/** @param {any} gesture */
function sendGesture(gesture) {
  if (gesture.type === "fit") fit = gesture;
  connection.send(gesture);
}

/** @type {Record<string, (message: any) => void>} */
const HANDLERS = {
  frame(message) {
    const before = frame;
    frame = message;
    document.documentElement.lang = frame.language;
    document.title = frame.title;
    if (JSON.stringify(before.palette) !== JSON.stringify(frame.palette)) setPalette(frame.palette);
    sounds.isOn = frame.has_sound;
    tableRoot.hidden = !frame.has_table;
    if (frame.is_turn && !before.is_turn) buzz();
    clearTimeout(troubleTimer);
    [isConnected, trouble, troubleTimer] = [true, "", 0];
    showState();
  },
  card(message) {
    if (message.card) table?.letGo();
    tableRoot.toggleAttribute("inert", Boolean(message.card));
    cards.show(message.card);
  },
  picture(message) {
    table ??= new Table(tableRoot, sendGesture);
    table.show(message);
    for (const cue of message.cues ?? []) sounds.play(cue);
  },
  bubble: (message) => table?.bubble(message.seat, message.text),
  preferences: (message) => remember("preferences", message.preferences),
  ticket(message) {
    hasSat ||= Boolean(message.ticket);
    keepTicket(message.code, message.ticket);
    showCode(message.ticket ? message.code : "");
  },
  reload,
  refused(message) {
    table?.letGo();
    if (message.final) trouble = message.text;
  },
};

function buzz() {
  // Chrome complains of a vibration before the first touch.
  const activation = /** @type {any} */ (navigator).userActivation;
  if (frame.has_buzz && activation?.hasBeenActive !== false) navigator.vibrate?.(TURN_BUZZ_MS);
}

function reload() {
  isLeaving = true;
  location.reload();
}

/** @param {string} how */
function lose(how) {
  isConnected = false;
  table?.letGo();
  // The first cause stands, as it is the telling one, unless the device itself knows better.
  if (how === "offline" || !trouble || trouble === frame.words.offline) trouble = frame.words[how];
  if (document.body.classList.contains("lost")) showState();
  troubleTimer ||= setTimeout(showState, BRIEF_LOSS_MS);
}

function showState() {
  document.body.classList.toggle("lost", !isConnected);
  const notice = isConnected ? frame.notice : { text: trouble, glyph: "unplugged" };
  showNotice(noticeRoot, notice, cards.act);
}

// Scanning another table's code may change only the link's fragment, which loads nothing.
addEventListener("hashchange", reload);
addEventListener("beforeunload", (event) => {
  if (frame.is_playing && isConnected && !isLeaving) event.preventDefault();
});
