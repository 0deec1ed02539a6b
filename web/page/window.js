// Keeps the game and the browser's window in agreement: size, focus, full screen and other tabs.

import { byId, canvas } from "./elements.js";

/** @import { Browser } from "./browser.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {Browser} browser
 */
export function followWindow(game, browser) {
  followSize(game);
  followFullScreen(game);
  followReducedMotion(game, browser);
  keepAwake(game);

  addEventListener("blur", () => game.act((app) => app.lose_focus()));
  addEventListener("pagehide", () => game.act((app) => app.close()));
  const followVisibility = () => game.act((app) => (document.hidden ? app.hide() : app.show()));
  document.addEventListener("visibilitychange", followVisibility);
  // A link may be opened in a tab behind this one.
  if (document.hidden && new URLSearchParams(location.search).has("join")) {
    followVisibility();
  }
  document.addEventListener("visibilitychange", () =>
    game.act((app) => document.hidden && app.hide()),
  );
  addEventListener("storage", (event) => {
    if (event.key?.endsWith("progress.jsonl")) {
      game.act((app) => app.follow_progress());
    }
  });

  const notice = byId("notice", HTMLElement);
  game.follow((status) => {
    document.body.dataset.screen = status.screen;
    document.body.classList.toggle("playing", status.isPlaying || status.isInspecting);
    document.body.classList.toggle("inspecting", status.isInspecting);
    // The canvas shows it too. This is for screen readers.
    if (notice.textContent !== status.notice) {
      notice.textContent = status.notice;
    }
  });
}

/**
 * Gives the canvas exactly one pixel for each of the device's.
 * @param {Game} game
 */
function followSize(game) {
  const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
    /** @type {(length: number, exact: number | undefined) => number} */
    const pixels = (length, exact = NaN) => {
      // Only the exact size knows which way an edge was rounded. Safari does not give it, and an
      // emulated phone gives that of the real screen.
      const about = length * devicePixelRatio;
      return Math.abs(exact - about) <= 1 ? exact : Math.round(about);
    };
    const exact = devicePixelContentBoxSize?.[0];
    game.resize(
      pixels(contentRect.width, exact?.inlineSize),
      pixels(contentRect.height, exact?.blockSize),
    );
  });
  const measure = () => {
    observer.disconnect();
    const hasExact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(canvas, { box: hasExact ? "device-pixel-content-box" : "content-box" });
  };
  const followRatio = () => {
    measure();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { once: true });
  };
  followRatio();
  canvas.addEventListener("contextrestored", measure);
}

/** @param {Game} game */
function followFullScreen(game) {
  const report = () =>
    game.act((app) => app.follow_full_screen(Boolean(document.fullscreenElement)));
  document.addEventListener("fullscreenchange", report);
  game.follow(({ fullScreen }) => {
    if (fullScreen !== Boolean(document.fullscreenElement)) {
      setFullScreen(fullScreen).catch(report);
    }
  });
}

/** @param {boolean} on */
export async function setFullScreen(on) {
  await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
}

/**
 * The wish is acted on once, so that a player who switches the effects on again keeps them.
 * @param {Game} game
 * @param {Browser} browser
 */
function followReducedMotion(game, browser) {
  const wish = matchMedia("(prefers-reduced-motion: reduce)");
  const follow = () => {
    if (wish.matches && !browser.noted("reduced-motion")) {
      game.act((app) => app.reduce_motion());
    }
    browser.note("reduced-motion", wish.matches ? "seen" : undefined);
  };
  wish.addEventListener("change", follow);
  follow();
}

/**
 * A game that is played by pad, or only watched, must not let the screen dim.
 * @param {Game} game
 */
function keepAwake(game) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  const follow = () => {
    if (game.status.keepsAwake && !document.hidden) {
      // A battery saver may refuse.
      lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
  game.follow(follow);
  document.addEventListener("visibilitychange", follow);
}
