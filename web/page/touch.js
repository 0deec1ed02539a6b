// Fingers. Each is followed from where it came down until it is lifted or taken away.

import { byId, canvas, isButtonOrLink } from "./elements.js";
import { onButtons, onMenu, onSlide } from "./gestures.js";

/** @import { Game } from "./game.js" */
/** @import { Gesture } from "./gestures.js" */

/** @param {Game} game */
export function listenToTouches(game) {
  const stage = byId("stage", HTMLElement);
  /** @type {Map<number, Gesture>} By the id of each finger that is down. */
  const fingers = new Map();
  /** @type {Map<number, PointerEvent>} Where each of those was last. */
  const places = new Map();

  const showButtons = () => {
    document.body.classList.add("touch");
    game.act((app) => app.touch());
  };

  /**
   * @param {PointerEvent} event
   * @param {EventTarget | null} target
   * @returns {Gesture | undefined}
   */
  const begin = (event, target) => {
    const { isPlaying, isInspecting, players } = game.status;
    const zone = target instanceof Element ? target.closest("[data-zone]") : null;
    /** @type {(player: number, on: Element) => Gesture} */
    const slide = (player, on) => {
      const isSecond = [...fingers.values()].some((other) => other.steers === player);
      return onSlide(game, event, on, player, isSecond);
    };
    if (zone instanceof HTMLElement) {
      const player = Number(zone.dataset.player);
      return zone.dataset.zone === "slide"
        ? slide(player, zone)
        : onButtons(game, event, zone, player);
    }
    if (target !== canvas) {
      return undefined;
    }
    if (isPlaying && !isInspecting) {
      return slide(event.clientX < innerWidth / 2 ? 0 : players - 1, canvas);
    }
    return onMenu(game, event);
  };

  /** A finger that is down where it could steer does so from now on, whatever it came down on. */
  const takeUpSteering = () => {
    for (const [id, place] of places) {
      const target = document.elementFromPoint(place.clientX, place.clientY);
      const gesture = fingers.get(id);
      if (gesture && gesture.steers === undefined && target?.closest("#cloth, .slide, .pads")) {
        gesture.end(undefined);
        // As a move, it cannot turn out to be a tap.
        fingers.set(id, begin(new PointerEvent("pointermove", place), target) ?? gesture);
      }
    }
  };

  /** @param {PointerEvent} event */
  const end = (event) => {
    const gesture = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    places.delete(event.pointerId);
    gesture?.end(event.type === "pointerup" ? event : undefined);
    if (gesture?.steers !== undefined && game.status.isPlaying) {
      takeUpSteering();
    }
  };
  const endAll = () => {
    fingers.forEach((finger) => finger.end(undefined));
    fingers.clear();
    places.clear();
  };

  stage.addEventListener("pointerdown", (event) => {
    const isMouse = event.pointerType === "mouse";
    const gesture = isMouse && event.target === canvas ? undefined : begin(event, event.target);
    if (!isMouse && gesture) {
      showButtons();
    }
    if (gesture) {
      fingers.set(event.pointerId, gesture);
      places.set(event.pointerId, event);
      // What it came down on may be hidden before it is lifted.
      stage.setPointerCapture(event.pointerId);
      canvas.focus({ preventScroll: true });
    }
  });
  stage.addEventListener("pointermove", (event) => {
    if (fingers.has(event.pointerId)) {
      places.set(event.pointerId, event);
      fingers.get(event.pointerId)?.move(event);
    }
  });
  stage.addEventListener("pointerup", end);
  stage.addEventListener("pointercancel", end);
  addEventListener("blur", endAll);
  document.addEventListener("visibilitychange", endAll);

  // Safari zooms on a double tap and magnifies on a long press, whatever the style says.
  /** @param {Event} event */
  const refuse = (event) => {
    if (event.cancelable && !isButtonOrLink(event.target)) {
      event.preventDefault();
    }
  };
  for (const type of ["touchstart", "touchend", "gesturestart", "contextmenu"]) {
    stage.addEventListener(type, refuse, { passive: false });
  }

  let wasPlaying = false;
  game.follow(({ players, touch, isPlaying, isInspecting }) => {
    // The strip takes the place of the cross, perhaps under a thumb.
    if (isPlaying && !wasPlaying && !isInspecting) {
      queueMicrotask(takeUpSteering);
    }
    wasPlaying = isPlaying;
    document.body.dataset.players = String(players);
    document.body.dataset.steering = touch;
  });
  if (matchMedia("(pointer: coarse)").matches) {
    showButtons();
  }
}
