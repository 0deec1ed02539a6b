// Finding the page's parts, and showing a message. Text is only ever set as text.

/** A message stays for this many milliseconds, and for more with each letter. */
const LEAST_TIME = 8000;
const TIME_A_LETTER = 60;
const MAX_LINES = 20;

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${type.name} called ${id}`);
  }
  return found;
}

export const canvas = byId("cloth", HTMLCanvasElement);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id, HTMLButtonElement).addEventListener("click", action);
}

let messageTimer = 0;

/**
 * Shows `lines` over the game, in place of any that are there. None takes the message away.
 * @param {string[]} lines
 */
export function showMessage(lines) {
  const more = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more`] : [];
  const words = [...lines.slice(0, MAX_LINES), ...more].join("\n");
  byId("message", HTMLElement).hidden = lines.length === 0;
  byId("message-words", HTMLElement).textContent = words;
  clearTimeout(messageTimer);
  if (lines.length > 0) {
    messageTimer = setTimeout(showMessage, LEAST_TIME + TIME_A_LETTER * words.length, []);
  }
}

/**
 * Covers the page, when there is no game to go on with.
 * @param {string} words
 */
export function showFailure(words) {
  byId("menu", HTMLDialogElement).close();
  byId("loading", HTMLElement).hidden = false;
  byId("progress", HTMLElement).hidden = true;
  byId("loading-words", HTMLElement).textContent = words;
  byId("retry", HTMLElement).hidden = false;
}

/**
 * The browser works these, so the game must leave their keys and taps alone.
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
export function isButtonOrLink(target) {
  return target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
}
