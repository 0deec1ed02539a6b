// Tells the game how each pad is. A pad keeps its port, and so its player, while it is connected.

/** @import { App } from "./mothloom.js" */

/** @returns {Gamepad[]} */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame or an insecure page may be refused them.
    return [];
  }
}

export class Pads {
  /** @type {(number | undefined)[]} The browser's index of the pad in each port. */
  #ports = [];
  /** Asking the browser takes time, so it is not asked again until it tells of a pad. */
  #mayHaveAny = true;

  expectOne() {
    this.#mayHaveAny = true;
  }

  areAnyConnected() {
    return this.#mayHaveAny;
  }

  /**
   * @param {App} app
   * @returns {boolean} Whether anything has happened.
   */
  report(app) {
    if (!this.#mayHaveAny) {
      return false;
    }
    const pads = connected();
    this.#mayHaveAny = pads.length > 0;
    let hasChanged = false;
    this.#ports.forEach((index, port) => {
      if (index !== undefined && !pads.some((pad) => pad.index === index)) {
        this.#ports[port] = undefined;
        app.lose_pad(port);
        hasChanged = true;
      }
    });
    for (const pad of pads) {
      const buttons = pad.buttons
        .slice(0, 32)
        .reduce((bits, button, bit) => bits | (Number(button.pressed) << bit), 0);
      const [x = 0, y = 0] = pad.axes.map((lean) => Math.round(100 * lean));
      hasChanged = app.pad(this.#portOf(pad), buttons, x, y) || hasChanged;
    }
    return hasChanged;
  }

  /** @param {Gamepad} pad */
  #portOf(pad) {
    if (!this.#ports.includes(pad.index)) {
      this.#ports[[...this.#ports, undefined].indexOf(undefined)] = pad.index;
    }
    return this.#ports.indexOf(pad.index);
  }
}
