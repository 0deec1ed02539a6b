// Copies the game's line to share or a room's link, and pastes a link.

import { showMessage } from "./elements.js";

/** The milliseconds that a finger may rest on a button before the copy is given up. */
const LONGEST_PRESS = 1000;

/**
 * Says whether it could. If not, the text is shown where it can be selected.
 * @param {string} text
 */
export async function copy(text) {
  // A page without HTTPS has no clipboard at all.
  const write = async () => navigator.clipboard.writeText(text);
  // A touch gives the page leave to copy only once the finger is lifted.
  const lifted = new Promise((done) => {
    addEventListener("pointerup", done, { once: true });
    setTimeout(done, LONGEST_PRESS);
  });
  try {
    await write().catch(() => lifted.then(write));
    return true;
  } catch {
    showMessage(["Select this line, and copy it:", text]);
    return false;
  }
}

/** Gives nothing where the page may not read the clipboard. Ctrl+V works even there. */
export async function paste() {
  const read = async () => navigator.clipboard.readText();
  return read().catch(() => "");
}
