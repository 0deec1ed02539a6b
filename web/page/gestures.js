// What a finger does, by where it came down: on buttons, on the strip that steers, or on a menu.

import { placeOf } from "./mouse.js";

/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Gesture
 * @property {(event: PointerEvent) => void} move
 * @property {(lifted: PointerEvent | undefined) => void} end With nothing, it was taken away.
 * @property {number} [steers] The player whose shuttle it moves.
 */

// Lengths are in CSS pixels.
/** A thumb that cannot feel an edge may stray this far from a button, and still hold it. */
const STRAY = 28;
/** A tap moves no further than this, and on the strip lasts no more than so many milliseconds. */
const TAP_REACH = 10;
const TAP_TIME = 250;
/** A drag over a menu moves one row for each of these. */
const DRAG_A_ROW = 26;
/** The strip's width takes the shuttle across the field, at so many stitches a pixel at least and most. */
const FIELD = 300;
const LEAST_GAIN = 1.1;
const MOST_GAIN = 2.2;

/**
 * @param {PointerEvent} one
 * @param {PointerEvent} other
 */
function areApart(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) > TAP_REACH;
}

/**
 * The nearest of `buttons` to a finger, if any is within `reach`.
 * @param {HTMLElement[]} buttons
 * @param {PointerEvent} finger
 * @param {number} reach
 */
function nearest(buttons, { clientX: x, clientY: y }, reach) {
  const distances = buttons.map((button) => {
    const { left, right, top, bottom, width } = button.getBoundingClientRect();
    const away = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
    return width > 0 ? away : Infinity;
  });
  return buttons[distances.indexOf(Math.min(...distances, reach))];
}

/**
 * Holds the nearest button. A thumb can roll from one arrow to another, but not from A to B.
 * @param {Game} game
 * @param {PointerEvent} start
 * @param {HTMLElement} zone
 * @param {number} player
 * @returns {Gesture}
 */
export function onButtons(game, start, zone, player) {
  let buttons = [...zone.querySelectorAll("b")];
  /** @type {HTMLElement | undefined} */
  let held;
  /** @type {(button: HTMLElement | undefined, isDown: boolean) => void} */
  const set = (button, isDown) => {
    if (button) {
      button.classList.toggle("held", isDown);
      game.act((app) => app.touch_button(player, button.dataset.button ?? "", isDown));
    }
  };
  /** @param {HTMLElement | undefined} button */
  const hold = (button) => {
    if (button !== held) {
      set(held, false);
      held = button;
      set(held, true);
    }
  };
  // The whole of a zone counts, and so a thumb may come down well off its button.
  const first = nearest(buttons, start, Number.MAX_VALUE);
  if (zone.dataset.zone !== "arrows") {
    buttons = [first];
  }
  hold(first);
  return {
    move: (event) => areApart(start, event) && hold(nearest(buttons, event, STRAY)),
    end: () => hold(undefined),
  };
}

/**
 * Moves the shuttle as far as the finger moves. A tap throws, and so does a second finger.
 * @param {Game} game
 * @param {PointerEvent} start
 * @param {Element} zone
 * @param {number} player
 * @param {boolean} isSecond
 * @returns {Gesture}
 */
export function onSlide(game, start, zone, player, isSecond) {
  /** @param {boolean} isDown */
  const setThrow = (isDown) => game.act((app) => app.touch_button(player, "a", isDown));
  if (isSecond) {
    setThrow(true);
    return { move: () => undefined, end: () => setThrow(false) };
  }
  const gain = Math.max(LEAST_GAIN, Math.min(FIELD / zone.clientWidth, MOST_GAIN));
  let lastX = start.clientX;
  let isTap = start.type === "pointerdown";
  zone.classList.add("held");
  return {
    steers: player,
    move(event) {
      isTap &&= !areApart(start, event);
      game.act((app) => app.slide(player, gain * (event.clientX - lastX)));
      lastX = event.clientX;
    },
    end(lifted) {
      zone.classList.remove("held");
      game.act((app) => app.end_slide(player));
      // If the game has ended meanwhile, A would pick something from a menu.
      if (
        lifted &&
        isTap &&
        lifted.timeStamp - start.timeStamp < TAP_TIME &&
        game.status.isPlaying
      ) {
        setThrow(true);
        setThrow(false);
      }
    },
  };
}

/**
 * A tap is a click, and a drag up or down moves through a list.
 * @param {Game} game
 * @param {PointerEvent} start
 * @returns {Gesture}
 */
export function onMenu(game, start) {
  const place = placeOf(start);
  let lastY = start.clientY;
  let isTap = true;
  return {
    move(event) {
      isTap &&= !areApart(start, event);
      while (Math.abs(event.clientY - lastY) >= DRAG_A_ROW) {
        const way = Math.sign(event.clientY - lastY);
        lastY += way * DRAG_A_ROW;
        game.act((app) => app.scroll(-way));
      }
    },
    end(lifted) {
      const { isPlaying, isInspecting } = game.status;
      if (lifted && isTap && (isInspecting || !isPlaying)) {
        game.act((app) => {
          app.mouse_button(0, true, ...place);
          app.mouse_button(0, false, ...place);
        });
      }
    },
  };
}
