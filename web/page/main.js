// The way in: loads the game, and connects it to the page.

import { Browser } from "./browser.js";
import { byId, canvas, showFailure, showMessage } from "./elements.js";
import { listenForFiles } from "./files.js";
import { Game } from "./game.js";
import { listenToKeys } from "./keyboard.js";
import { loadGame } from "./load.js";
import { connectMenu } from "./menu.js";
import { start, verify } from "./mothloom.js";
import { listenToMouse } from "./mouse.js";
import { keepOffline } from "./offline.js";
import { followRoom } from "./room.js";
import { listenToTouches } from "./touch.js";
import { followWindow } from "./window.js";

/** The page's first script has hidden the progress bar if this browser cannot run the game. */
const canRun = !byId("progress", HTMLElement).hidden;
const loaded = canRun ? loadGame() : Promise.reject(new Error("this browser cannot run Mothloom"));

Object.assign(window, {
  mothloom: {
    /**
     * What `mothloom replay --verify --json` prints for a replay.
     * @param {Uint8Array} bytes
     * @returns {Promise<string>}
     */
    async verify(bytes) {
      if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
        throw new TypeError("verify takes the bytes of a replay, as a Uint8Array");
      }
      await loaded;
      try {
        return verify(bytes);
      } catch (fault) {
        throw typeof fault === "string" ? new Error(fault) : fault;
      }
    },

    /** Pauses the game, as soon as there is one. It is for a page that has the game in a frame. */
    async pause() {
      (await started)?.act((app) => app.lose_focus());
    },
  },
});

/**
 * @param {WebAssembly.Memory} memory
 * @returns {Game}
 */
function play(memory) {
  const browser = new Browser();
  // A tab that the browser dropped opens on the title, where its game is waiting. Its link would
  // start another.
  const wasDiscarded = "wasDiscarded" in document && document.wasDiscarded;
  const app = start(browser, wasDiscarded ? [] : [...new URLSearchParams(location.search)].flat());
  const game = new Game(app, memory);
  followWindow(game, browser);
  followRoom(game, browser.sockets);
  listenToKeys(game);
  listenToMouse(game);
  listenToTouches(game);
  listenForFiles(game, browser);
  connectMenu(game, browser);

  byId("loading", HTMLElement).hidden = true;
  const fault = app.link_fault();
  showMessage(fault ? [fault] : []);
  // In a frame, the keys stay with the page round it until the player clicks.
  if (window.top === window) {
    canvas.focus();
  }
  keepOffline();
  return game;
}

const started = loaded.then(play).catch((error) => {
  console.error(error);
  if (canRun) {
    showFailure(
      "Mothloom could not be loaded. Check your connection; if that is sound, try a newer browser.",
    );
  }
  return undefined;
});
