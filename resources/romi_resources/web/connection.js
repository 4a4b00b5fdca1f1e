// The socket to the host. It notices when it is dead, and comes back by itself.

const QUIET_MS = 4000;
const ANSWER_MS = 6000;
const ANSWER_ON_WAKING_MS = 1500;
// A connection that fails sooner than this counts as one more failure.
const STEADY_MS = 3000;
const RETRY_MS = [100, 500, 1000, 2000, 2000, 3000];

/**
 * @typedef {object} Listener
 * @property {() => object} hello The first message of each connection.
 * @property {(message: any) => void} hear
 * @property {(trouble: "offline" | "closed" | "silent") => void} lose
 */

export class Connection {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = 0;
    this.failures = 0;
    const wake = () => document.hidden || this.check();
    document.addEventListener("visibilitychange", wake);
    for (const event of ["online", "offline", "pageshow", "focus"]) addEventListener(event, wake);
    this.open();
  }

  /**
   * Nothing is kept for later, since the table will have moved on.
   * @param {object} message
   */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  open() {
    this.drop();
    const socket = new WebSocket(new URL(".", location.href).href.replace(/^http/, "ws"));
    const openedAt = performance.now();
    this.socket = socket;
    socket.onopen = () => this.send(this.listener.hello());
    socket.onclose = () => this.fail("closed");
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (performance.now() - openedAt > STEADY_MS) this.failures = 0;
      this.after(QUIET_MS, () => this.ping(ANSWER_MS));
      this.listener.hear(message);
    };
    this.after(ANSWER_MS, () => this.fail("silent"));
  }

  /** A socket that slept, or whose network has changed, looks open long after it has died. */
  check() {
    if (this.socket?.readyState === WebSocket.OPEN) this.ping(ANSWER_ON_WAKING_MS);
    else if (this.socket?.readyState === WebSocket.CONNECTING) {
      this.after(ANSWER_ON_WAKING_MS, () => this.open());
    } else this.open();
  }

  /**
   * A script cannot see the WebSocket's own pings.
   * @param {number} patience
   */
  ping(patience) {
    this.send({ type: "ping" });
    this.after(patience, () => this.fail("silent"));
  }

  /** @param {"closed" | "silent"} how */
  fail(how) {
    this.drop();
    this.listener.lose(navigator.onLine ? how : "offline");
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    // The phones of one household must not all come back at once.
    this.after(wait * (1 + Math.random() / 2), () => this.open());
  }

  drop() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  after(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
