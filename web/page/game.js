// Runs the game's frames. There are none while nothing moves, or while the page is hidden.

import { copy, paste } from "./clipboard.js";
import { canvas, showFailure } from "./elements.js";
import { Pads } from "./pads.js";
import { Sound } from "./sound.js";

/** @import { App } from "./mothloom.js" */

/**
 * What the page round the canvas has to follow, as `Status` in `src/platform/web/app.rs` has it.
 * @typedef {object} Status
 * @property {string} screen
 * @property {boolean} isPlaying
 * @property {boolean} isInspecting
 * @property {boolean} keepsAwake
 * @property {number} players
 * @property {string} touch
 * @property {boolean} fullScreen
 * @property {boolean} mute
 * @property {string} notice
 * @property {string | null} link
 */

/** The milliseconds between two looks at the pads, while there are no frames. */
const IDLE_POLL = 25;

export class Game {
  #app;
  #memory;
  #context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  /** @type {ImageData | undefined} The game's pixels, where they lie in its memory. */
  #image;
  #pads = new Pads();
  #sound;
  #frame = 0;
  #poll = 0;
  /** Whether the canvas may show something other than what the game would draw. */
  #isStale = false;
  #hasFailed = false;
  /** @type {((status: Status) => void)[]} */
  #followers = [];
  /** @type {Status} */
  status;

  /**
   * @param {App} app
   * @param {WebAssembly.Memory} memory
   */
  constructor(app, memory) {
    this.#app = app;
    this.#memory = memory;
    this.#sound = new Sound(app);
    this.status = JSON.parse(app.new_status() ?? "");
    addEventListener("gamepadconnected", () => {
      this.#pads.expectOne();
      this.#schedule();
    });
  }

  /**
   * Does something to the game, and then whatever follows from that.
   * @template T
   * @param {(app: App) => T} action
   * @returns {T | undefined}
   */
  act(action) {
    this.#isStale = true;
    return this.#run(() => action(this.#app));
  }

  /**
   * Calls `follower` now, and whenever the status changes.
   * @param {(status: Status) => void} follower
   */
  follow(follower) {
    this.#followers.push(follower);
    follower(this.status);
  }

  /**
   * Draws at once, since a canvas that changes size is blank.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.act((app) => {
      app.resize(width, height);
      if (!document.hidden) {
        this.#draw();
      }
    });
  }

  /**
   * Every call into the game goes through here. After a panic, its memory cannot be trusted.
   * @template T
   * @param {() => T} work
   * @returns {T | undefined}
   */
  #run(work) {
    if (this.#hasFailed) {
      return undefined;
    }
    try {
      const result = work();
      this.#readStatus();
      this.#followClipboard();
      this.#schedule();
      return result;
    } catch (error) {
      this.#hasFailed = true;
      console.error(error);
      showFailure("Mothloom has stopped, through a fault of its own. What was saved is safe.");
      return undefined;
    }
  }

  #readStatus() {
    const text = this.#app.new_status();
    if (text) {
      this.status = JSON.parse(text);
      this.#followers.forEach((follower) => follower(this.status));
    }
  }

  #followClipboard() {
    const text = this.#app.take_text_to_copy();
    if (text) {
      copy(text).then((isCopied) => this.act((app) => app.follow_copy(isCopied)));
    }
    if (this.#app.take_wish_to_paste()) {
      paste().then((pasted) => this.act((app) => app.paste(pasted)));
    }
  }

  #schedule() {
    clearTimeout(this.#poll);
    if (document.hidden) {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    } else if (this.#isStale || this.#app.is_moving()) {
      this.#frame ||= requestAnimationFrame((now) => this.#run(() => this.#onFrame(now)));
    } else if (this.#pads.areAnyConnected()) {
      this.#poll = setTimeout(() => this.#run(() => this.#readPads()), IDLE_POLL);
    }
  }

  /** @param {number} now */
  #onFrame(now) {
    this.#frame = 0;
    this.#readPads();
    if (this.#app.advance(now) || this.#isStale) {
      this.#draw();
    }
    this.#sound.wake();
  }

  #readPads() {
    if (this.#pads.report(this.#app)) {
      this.#isStale = true;
      this.#sound.start();
    }
  }

  #draw() {
    this.#isStale = false;
    const [address, width, height, ...areas] = this.#app.draw();
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    // The game's memory is a new buffer whenever it has grown.
    const { buffer } = this.#memory;
    let image = this.#image;
    const isSame = image?.data.buffer === buffer && image.data.byteOffset === address;
    if (!image || !isSame || image.width !== width || image.height !== height) {
      image = new ImageData(new Uint8ClampedArray(buffer, address, 4 * width * height), width);
      this.#image = image;
    }
    for (let at = 0; at < areas.length; at += 4) {
      this.#context.putImageData(
        image,
        0,
        0,
        areas[at],
        areas[at + 1],
        areas[at + 2],
        areas[at + 3],
      );
    }
    this.#sound.prepare();
  }
}
