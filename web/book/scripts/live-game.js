// The game in a lesson. It is fetched when the reader starts it, and paused whenever they leave it.

for (const figure of document.querySelectorAll(".live-game")) {
  const screen = /** @type {HTMLElement} */ (figure.querySelector(".screen"));
  const button = /** @type {HTMLButtonElement} */ (figure.querySelector("button"));
  const link = /** @type {HTMLAnchorElement} */ (figure.querySelector("a"));
  const frame = document.createElement("iframe");
  let isInView = false;

  const enter = () => {
    figure.classList.add("started", "active");
    frame.inert = false;
    screen.scrollIntoView({ block: "nearest" });
    frame.focus({ preventScroll: true });
    frame.contentDocument?.querySelector("canvas")?.focus({ preventScroll: true });
  };

  const leave = () => {
    figure.classList.remove("active");
    frame.inert = true;
    button.firstElementChild?.replaceChildren("Paused. Press here, and then Run (P).");
    frame.contentWindow?.mothloom?.pause();
  };

  const leaveToButton = () => {
    leave();
    button.focus({ preventScroll: true });
  };

  /** @param {KeyboardEvent} event The Underside takes Tab, so the keyboard needs another way out. */
  const leaveOnShiftTab = (event) => {
    if (event.key === "Tab" && event.shiftKey && !frame.contentDocument?.querySelector(":modal")) {
      event.preventDefault();
      event.stopPropagation();
      leaveToButton();
    }
  };

  frame.addEventListener("load", () => {
    const game = /** @type {Window} */ (frame.contentWindow);
    game.addEventListener("blur", leave);
    game.addEventListener("keydown", leaveOnShiftTab, { capture: true });
    // The wheel scrolls the lesson, even over the game.
    game.addEventListener("wheel", (event) => event.stopPropagation(), { capture: true });
    for (const element of [game.document.documentElement, game.document.body]) {
      element.style.overscrollBehavior = "auto";
    }
    // The reader may have gone elsewhere while it loaded.
    if (figure.matches(".active") && document.activeElement === frame) {
      enter();
    } else {
      leave();
    }
  });

  button.addEventListener("click", () => {
    if (!frame.isConnected) {
      Object.assign(frame, { src: link.href, title: "Mothloom, with the Underside open" });
      screen.prepend(frame);
    }
    enter();
  });

  const followView = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    isInView = entries[entries.length - 1].intersectionRatio >= 0.25;
    if (!isInView && figure.matches(".active")) {
      leaveToButton();
    }
  };
  new IntersectionObserver(followView, { threshold: 0.25 }).observe(screen);

  // mdBook turns the page on these two keys. Beside a paused game, they were meant for the game.
  /** @param {KeyboardEvent} event */
  const keepPage = (event) => {
    if (frame.isConnected && isInView && ["ArrowLeft", "ArrowRight"].includes(event.key)) {
      event.stopPropagation();
    }
  };
  addEventListener("keydown", keepPage, { capture: true });
}
