// Keys. The game says which it takes; the browser keeps the rest.

import { isButtonOrLink } from "./elements.js";

/** @import { Game } from "./game.js" */

/** What works a button or a link that has the focus. */
const WORKS_BUTTONS = ["Enter", " ", "Tab"];

/** @param {Game} game */
export function listenToKeys(game) {
  /** @type {Set<string>} An event says that Ctrl is held, but not which Ctrl. */
  const held = new Set();

  /** @param {KeyboardEvent} event */
  const modifiers = ({ ctrlKey, altKey, metaKey }) =>
    Object.entries({ Control: ctrlKey, Alt: altKey, Meta: metaKey })
      .filter(([, isHeld]) => isHeld)
      .map(([name]) => (held.has(`${name}Right`) ? `${name}Right` : `${name}Left`));

  addEventListener("keydown", (event) => {
    const { code, key, repeat, target } = event;
    held.add(code);
    const isForButton = isButtonOrLink(target) && WORKS_BUTTONS.includes(key);
    if (isForButton || document.querySelector("dialog[open]")) {
      return;
    }
    const chord = modifiers(event);
    const isTaken = game.act((app) => {
      if (!event.shiftKey && chord.length === 0) {
        app.learn_key(code, key);
      }
      return app.key_down(code, key, chord, repeat);
    });
    if (isTaken) {
      event.preventDefault();
      // A tablet with a keyboard needs no buttons on its screen.
      document.body.classList.remove("touch");
    }
  });
  addEventListener("keyup", ({ code, key }) => {
    // A Mac reports no key that is let go while Cmd is down.
    for (const other of key === "Meta" ? held : []) {
      held.delete(other);
      game.act((app) => app.key_up(other, ""));
    }
    held.delete(code);
    game.act((app) => app.key_up(code, key));
  });
  addEventListener("blur", () => held.clear());

  // Only Chromium can say what is printed on keys that have not been pressed, and not in a frame.
  /** @typedef {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} WithLayout */
  const { keyboard } = /** @type {WithLayout} */ (navigator);
  keyboard?.getLayoutMap().then(
    (layout) => game.act((app) => layout.forEach((printed, code) => app.learn_key(code, printed))),
    () => undefined,
  );
}
