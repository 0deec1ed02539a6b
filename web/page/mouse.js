// The mouse. Fingers and pens are in `touch.js`.

import { canvas } from "./elements.js";

/** @import { Game } from "./game.js" */

/** The bit of each button in `event.buttons`: left, middle and right. */
const BUTTON_BITS = [1, 4, 2];
/** A touchpad sends many small turns. These many pixels are one notch of a wheel. */
const NOTCH = 40;

/**
 * Where an event is, as shares of the canvas's width and height.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function placeOf({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** @param {Game} game */
export function listenToMouse(game) {
  let down = 0;

  /**
   * A second button comes as a move, so each event is compared with the last.
   * @param {PointerEvent} event
   */
  const follow = (event) => {
    if (event.pointerType !== "mouse") {
      return;
    }
    if (event.type === "pointerdown") {
      canvas.setPointerCapture(event.pointerId);
      canvas.focus({ preventScroll: true });
    }
    // A button that went down somewhere else is not the game's.
    const buttons = down || event.type === "pointerdown" ? event.buttons : 0;
    const changed = buttons ^ down;
    down = buttons;
    game.act((app) => {
      if (event.type === "pointermove" && !changed) {
        app.point(...placeOf(event));
      }
      BUTTON_BITS.forEach((bit, button) => {
        if (changed & bit) {
          app.mouse_button(button, Boolean(buttons & bit), ...placeOf(event));
        }
      });
    });
  };
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
  ])) {
    canvas.addEventListener(type, follow);
  }
  // The middle button would start the browser's own scrolling.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());

  let turned = 0;
  /** @param {WheelEvent} event */
  const turn = (event) => {
    // With Ctrl it zooms the page, and without the focus it scrolls the page round a frame.
    if (event.ctrlKey || !document.hasFocus()) {
      return;
    }
    event.preventDefault();
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : NOTCH * event.deltaY;
    if (Math.abs(turned) >= NOTCH) {
      game.act((app) => app.scroll(-Math.sign(turned)));
      turned = 0;
    }
  };
  canvas.addEventListener("wheel", turn, { passive: false });
}
