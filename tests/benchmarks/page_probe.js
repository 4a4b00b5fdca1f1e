// What the page's benchmark times inside the browser. Times are in milliseconds.

/** Calls back once the main thread has laid out and painted the frame that it is working on. */
function afterThisFrame(callback) {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => callback(performance.now());
  channel.port2.postMessage(null);
}

const probe = { touches: 0, ready: null, drag: null };
let [finger, releasedAt, answeredAt] = [null, 0, 0];

// The page is playable in the first frame that has the rack's tiles or the field for a name.
probe.ready = new Promise((resolve) => {
  const look = () =>
    document.querySelector(".rack .tile, [name=name]") ? afterThisFrame(resolve) : requestAnimationFrame(look);
  look();
});

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", () => {
      if (releasedAt) answeredAt ||= performance.now();
    });
  }
};

addEventListener("pointermove", (event) => (finger = event), true);
addEventListener("pointerup", (event) => (releasedAt = event.timeStamp), true);
addEventListener("pointerdown", watchDrag, true);

function watchDrag({ target }) {
  probe.touches++;
  if (!target.closest(".tile")) return;
  [finger, releasedAt, answeredAt] = [null, 0, 0];
  const seen = { frames: [], follows: [], behind: 0 };
  probe.drag = new Promise((resolve) => {
    const frame = (time) => {
      const hand = document.querySelector(".hand");
      if (releasedAt && !hand) {
        afterThisFrame((end) => resolve({ ...seen, answered: answeredAt - releasedAt, started: end - releasedAt }));
        return;
      }
      if (releasedAt && !seen.settling && hand.getAnimations().length) {
        afterThisFrame((end) => (seen.settling = end - releasedAt));
      }
      if (hand && !releasedAt) seen.frames.push(time);
      if (hand && finger && !releasedAt) {
        const [{ e: x, f: y }, { clientX, clientY, timeStamp }] = [new DOMMatrix(hand.style.transform), finger];
        seen.behind = Math.max(seen.behind, Math.hypot(x - clientX, y - clientY));
        afterThisFrame((end) => seen.follows.push(end - timeStamp));
        finger = null;
      }
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  });
}

window.probe = probe;
