// The window's short sounds. A browser allows them only after the first touch.

const CHIME_HERTZ = [659, 880];
const CHIME_SECONDS = 0.16;

export class Sounds {
  constructor() {
    /** @type {AudioContext | null} */
    this.context = null;
    /** @type {Map<string, Promise<AudioBuffer | null>>} */
    this.buffers = new Map();
    this.isOn = true;
    // Safari stops the sound whenever the phone sleeps, so every touch starts it again.
    for (const event of ["pointerup", "touchend", "keydown"]) {
      addEventListener(event, () => this.allow(), { capture: true, passive: true });
    }
  }

  allow() {
    if (!this.isOn || !window.AudioContext) return;
    this.context ??= new AudioContext();
    if (this.context.state !== "running") this.context.resume().catch(() => null);
  }

  /** @param {string} cue */
  async play(cue) {
    const context = this.context;
    if (!this.isOn || context?.state !== "running") return;
    if (!this.buffers.has(cue)) this.buffers.set(cue, load(context, cue));
    const buffer = await this.buffers.get(cue);
    if (buffer) {
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start();
    } else if (cue === "turn") chime(context);
  }
}

/**
 * Null if the sound cannot be had. Older Safaris cannot decode Ogg.
 * @param {AudioContext} context
 * @param {string} cue
 */
async function load(context, cue) {
  try {
    const response = await fetch(new URL(`sounds/${cue}.ogg`, import.meta.url));
    return await context.decodeAudioData(await response.arrayBuffer());
  } catch {
    return null;
  }
}

/** @param {AudioContext} context */
function chime(context) {
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = context.currentTime + index * CHIME_SECONDS;
    const end = start + 3 * CHIME_SECONDS;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context)];
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(end);
  });
}
