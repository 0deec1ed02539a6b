// The page's own menu: what the desktop does with a key, a folder or a command line.

import { byId, canvas, onClick, showMessage } from "./elements.js";
import { setFullScreen } from "./window.js";

/** @import { Browser } from "./browser.js" */
/** @import { Game } from "./game.js" */
/** @import { App } from "./mothloom.js" */

/**
 * @param {Game} game
 * @param {Browser} browser
 */
export function connectMenu(game, browser) {
  const menu = byId("menu", HTMLDialogElement);
  const backToGame = () => canvas.focus({ preventScroll: true });
  onClick("open-menu", () => {
    game.act((app) => app.lose_focus());
    listPacks(game);
    // A dialog gives the focus back as it closes. Its `close` event comes too late for a quick key.
    backToGame();
    menu.showModal();
  });
  onClick("close-message", () => {
    showMessage([]);
    backToGame();
  });

  /** @type {Record<string, (app: App) => string | void>} Each may give a message to show. */
  const actions = {
    mute: (app) => app.toggle_mute(),
    underside: (app) => openUnderside(app, ""),
    "save-replay": (app) => app.save_replay(),
    export: (app) => app.export_saves(),
  };
  /** @param {(app: App) => string | void} action */
  const pick = (action) => {
    menu.close();
    const message = game.act(action);
    showMessage(message ? [message] : []);
  };
  Object.entries(actions).forEach(([id, action]) => onClick(id, () => pick(action)));
  // They are links so that they can be copied. Following one would end the game that is open.
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (
    menu.querySelectorAll(".links a")
  )) {
    link.addEventListener("click", (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
        event.preventDefault();
        pick((app) => openUnderside(app, new URLSearchParams(link.search).get("underside") ?? ""));
      }
    });
  }
  game.follow(({ mute }) => {
    byId("mute", HTMLElement).textContent = mute ? "Sound on" : "Sound off";
  });

  onClick("picture", () => {
    menu.close();
    canvas.toBlob((png) => png && browser.download("mothloom.png", png));
  });

  // It names no types of file: a phone would grey out those that it does not know.
  for (const id of ["open-file", "import"]) {
    onClick(id, () => byId("chooser", HTMLInputElement).click());
  }

  byId("full-screen", HTMLElement).hidden = !document.fullscreenEnabled;
  onClick("full-screen", () => {
    menu.close();
    setFullScreen(!document.fullscreenElement).catch(console.warn);
  });

  addEventListener("beforeinstallprompt", (event) => {
    const install = byId("install", HTMLButtonElement);
    // The browser's own offer would cover the game.
    event.preventDefault();
    install.hidden = false;
    install.onclick = () => {
      install.hidden = true;
      /** @type {Event & { prompt(): void }} */ (event).prompt();
    };
  });
}

/**
 * @param {App} app
 * @param {string} page
 */
function openUnderside(app, page) {
  return app.open_underside(page)
    ? undefined
    : "The Underside opens from a game, or from the title.";
}

/** @param {Game} game */
function listPacks(game) {
  const rows = (game.act((app) => app.packs()) ?? []).map((name) => {
    const row = document.createElement("li");
    const remove = document.createElement("button");
    remove.textContent = "Remove";
    remove.onclick = () => {
      game.act((app) => app.remove_pack(name));
      listPacks(game);
    };
    row.append(name, remove);
    return row;
  });
  byId("packs", HTMLElement).replaceChildren(...rows);
}
