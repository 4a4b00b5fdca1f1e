// The page: it passes on what the host sends to the table and the cards, and their gestures to the host.

import { Cards, showBanner } from "./cards.js";
import { Connection } from "./connection.js";
import { Sounds } from "./sound.js";
import { isInAnotherTab, keepTicket, recall, remember, showCode, tickets } from "./storage.js";
import { setArt, setPalette } from "./table/art.js";
import { Table } from "./table/table.js";

// A connection that is back this soon is not worth a banner.
const BRIEF_LOSS_MS = 1200;
const FEWEST_MS_BETWEEN_LOADS = 3000;
const TURN_BUZZ_MS = [120, 80, 120];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [tableRoot, cardRoot, bannerRoot] = ["table", "card", "banner"].map(element);
const build = document.body.dataset.build;

/** The host's last `frame`. Until one has come, the words for trouble are the ones in the page itself. */
let frame = /** @type {any} */ ({ words: JSON.parse(document.body.dataset.words ?? "{}") });
let [isConnected, hasSat, isReleased, isLeaving] = [false, false, false, false];
let [trouble, refusal] = ["", ""];
let troubleTimer = 0;

const art = fetch(new URL("art.json", import.meta.url)).then((response) => response.json());
const ready = new Promise((resolve) => art.then(setArt).then(resolve, reloadSoon));
const sounds = new Sounds();
const connection = new Connection({
  hello,
  hear: (message) => ready.then(() => HANDLERS[message.type]?.(message)),
  lose: (how) => ready.then(() => lose(how)),
});
const cards = new Cards(cardRoot, send);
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
    can_vibrate: "vibrate" in navigator,
    // A tab that is opened takes the seat. One that only comes back leaves it to a tab that came later.
    yields: isReleased || (hasSat && isInAnotherTab(code)),
  };
}

/** @param {object} message */
function send(message) {
  connection.send(message);
  if (!isConnected && trouble) showState();
}

/** @type {Record<string, (message: any) => void>} */
const HANDLERS = {
  frame(message) {
    const before = frame;
    frame = message;
    document.documentElement.lang = frame.language;
    document.title = frame.title;
    if (JSON.stringify(before.palette) !== JSON.stringify(frame.palette)) setPalette(frame.palette);
    if (frame.code !== before.code) showCode(frame.code);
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
    table ??= new Table(tableRoot, send);
    table.show(message);
    for (const cue of message.cues ?? []) sounds.play(cue);
  },
  bubble: (message) => table?.bubble(message.seat, message.text, message.glyph),
  preferences: (message) => remember("preferences", message.preferences),
  ticket(message) {
    if (message.ticket) [hasSat, isReleased] = [true, false];
    keepTicket(message.code, message.ticket);
  },
  released() {
    isReleased = true;
  },
  reload: reloadSoon,
  refused(message) {
    table?.letGo();
    if (message.final) refusal = message.reasons[0].code;
  },
};

function buzz() {
  // Chrome complains of a vibration before the first touch.
  const activation = /** @type {any} */ (navigator).userActivation;
  if (frame.has_vibration && activation?.hasBeenActive !== false) navigator.vibrate?.(TURN_BUZZ_MS);
}

function reload() {
  isLeaving = true;
  location.reload();
}

/** A cache on the way may keep giving the old page, which must not load itself again and again at once. */
function reloadSoon() {
  setTimeout(reload, FEWEST_MS_BETWEEN_LOADS - performance.now());
}

/** @param {string} how */
function lose(how) {
  isConnected = false;
  table?.letGo();
  [trouble, refusal] = [frame.words[refusal] ?? frame.words[how], ""];
  if (document.body.classList.contains("lost")) showState();
  else if (!frame.is_over) troubleTimer ||= setTimeout(showState, BRIEF_LOSS_MS);
}

function showState() {
  document.body.classList.toggle("lost", !isConnected);
  const banner = isConnected ? frame.banner : { text: trouble, glyph: "unplugged" };
  showBanner(bannerRoot, banner, cards.act);
}

// Scanning another table's code may change only the link's fragment, which loads nothing.
addEventListener("hashchange", reload);
addEventListener("beforeunload", (event) => {
  if (frame.is_playing && isConnected && !isLeaving) event.preventDefault();
});
