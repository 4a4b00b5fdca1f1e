// What this browser remembers. Where storage is blocked, the tab's own history keeps it over a reload.

/** @typedef {{code: string}} Ticket The host's `return` message, which holds the seat's token. */

const MOST_TICKETS = 8;
const prefix = `romi ${new URL(".", location.href).pathname} `;
const tab = Math.random().toString(36).slice(2);

/** @type {Record<string, any>} */
const own = { ...history.state };

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(prefix + key) ?? "null") ?? own[key];
  } catch {
    return own[key];
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  own[key] = value;
  history.replaceState(own, "");
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    // The history has it.
  }
}

/** @returns {Ticket[]} */
export function tickets() {
  const stored = recall("tickets");
  return Array.isArray(stored) ? stored.filter(Boolean) : [];
}

/**
 * Keeps the way back to a table, and notes that this tab has the seat. Null forgets the table.
 * @param {string} code
 * @param {Ticket | null} ticket
 */
export function keepTicket(code, ticket) {
  const others = tickets().filter((each) => each.code !== code);
  const kept = (ticket ? [ticket, ...others] : others).slice(0, MOST_TICKETS);
  const before = recall("tabs") ?? {};
  remember("tickets", kept);
  remember("tabs", Object.fromEntries(kept.map((it) => [it.code, it === ticket ? tab : before[it.code]])));
}

/** @param {string} code */
export function isInAnotherTab(code) {
  return (recall("tabs")?.[code] ?? tab) !== tab;
}

/**
 * Puts the table's code into the link, so that a reload finds the table again.
 * @param {string} code
 */
export function showCode(code) {
  history.replaceState(own, "", `${location.origin}${location.pathname}${code && `#${code}`}`);
}
