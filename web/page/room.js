// Keeps a room going while the page is hidden, and so has no frames; and pastes a link to one.

/** @import { Game } from "./game.js" */
/** @import { Sockets } from "./sockets.js" */

/** The milliseconds between two tries at a link that is down. A hidden page may get far fewer. */
const WHILE_HIDDEN = 1000;

/**
 * @param {Game} game
 * @param {Sockets} sockets
 */
export function followRoom(game, sockets) {
  let timer = 0;
  const follow = () => {
    clearTimeout(timer);
    if (document.hidden && (sockets.areAnyOpen() || game.status.link)) {
      game.act((app) => app.follow_room());
      timer = setTimeout(follow, WHILE_HIDDEN);
    }
  };
  sockets.onEvent = follow;
  document.addEventListener("visibilitychange", follow);
  follow();

  game.follow(({ link }) => {
    document.body.dataset.link = link ?? "";
  });
  addEventListener("paste", ({ clipboardData }) =>
    game.act((app) => app.paste(clipboardData?.getData("text") ?? "")),
  );
}
