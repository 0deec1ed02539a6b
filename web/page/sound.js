// Plays what the game's mixer makes, as short buffers laid end to end.
//
// An AudioWorklet could share the mixer only through memory that needs special headers.

/** @import { App } from "./mothloom.js" */

// All but the first are counts of frames.
const RATE = 48000;
/** A buffer must be handed over at least this long before it is due. */
const MARGIN = 480;
const SHORTEST_BUFFER = 256;
/** How far ahead to mix. It grows when the sound runs dry, and creeps back while it does not. */
const LEAST_LEAD = 3360;
const MOST_LEAD = 9600;
const LEAD_STEP = 1200;

/** The milliseconds between two buffers, and between two tries at a device that has been taken. */
const FEED_EVERY = 20;
const RETRY_EVERY = 500;

export class Sound {
  #app;
  /** @type {AudioContext | undefined} */
  #context;
  #isPrepared = false;
  #timer = 0;
  #lastTry = 0;
  #lead = LEAST_LEAD;
  /** Where the last buffer ends on the context's clock, or 0 after a silence. */
  #end = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    // A finger counts as a gesture only when it is lifted.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.start(), { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        this.#context?.suspend().catch(console.warn);
      } else {
        this.#resume();
      }
    });
  }

  /** Has the instruments made, once the player has a picture to look at. */
  prepare() {
    if (!this.#isPrepared) {
      this.#isPrepared = true;
      requestAnimationFrame(() => setTimeout(() => this.#app.start_sound(RATE)));
    }
  }

  /** A browser allows sound only from a gesture on. */
  start() {
    if (!this.#context || this.#context.state === "closed") {
      try {
        this.#context = new AudioContext({ sampleRate: RATE });
      } catch (error) {
        console.warn("playing without sound:", error);
      }
    }
    this.#resume();
  }

  /** To be called when the game may have made a sound. It plays on until there is silence. */
  wake() {
    if (!this.#timer && !this.#app.is_silent()) {
      this.#end = 0;
      this.#timer = setInterval(() => this.#feed(), FEED_EVERY);
      this.#feed();
    }
  }

  /** Mixes far enough ahead to last until the next call. It keeps its own time, as frames may be slow. */
  #feed() {
    const context = this.#context;
    if (this.#app.is_silent()) {
      clearInterval(this.#timer);
      this.#timer = 0;
    } else if (context?.state !== "running") {
      this.#app.discard_sound();
      this.#end = 0;
      if (performance.now() - this.#lastTry > RETRY_EVERY) {
        this.#resume();
      }
    } else {
      const now = Math.ceil(context.currentTime * RATE);
      const hasRunDry = this.#end > 0 && this.#end < now + MARGIN;
      const lead = this.#lead + (hasRunDry ? LEAD_STEP : -1);
      this.#lead = Math.max(LEAST_LEAD, Math.min(lead, MOST_LEAD));
      const from = Math.max(this.#end, now + MARGIN);
      if (now + this.#lead - from >= SHORTEST_BUFFER) {
        this.#play(context, from, now + this.#lead);
      }
    }
  }

  #resume() {
    this.#lastTry = performance.now();
    if (this.#context?.state !== "running" && !document.hidden) {
      this.#context?.resume().catch(console.warn);
    }
  }

  /**
   * @param {AudioContext} context
   * @param {number} from
   * @param {number} to
   */
  #play(context, from, to) {
    const values = this.#app.mix(to - from);
    const buffer = context.createBuffer(2, to - from, RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let frame = 0; frame < channel.length; frame++) {
        channel[frame] = values[2 * frame + side] / 32768;
      }
    }
    const source = context.createBufferSource();
    source.buffer = buffer;
    source.connect(context.destination);
    source.start(from / RATE);
    this.#end = to;
  }
}
