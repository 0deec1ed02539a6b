// Has `service-worker.js` keep the game for when there is no network.

import { showMessage } from "./elements.js";

export async function keepOffline() {
  try {
    navigator.serviceWorker.onmessage = ({ data: release }) => {
      if (release !== document.documentElement.dataset.release) {
        showMessage(["There is a new release of Mothloom. It opens next time, with your saves."]);
      }
    };
    const registration = await navigator.serviceWorker.register("service-worker.js");
    // A game on a home screen may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) {
        registration.update().catch(() => undefined);
      }
    });
  } catch (error) {
    // An insecure address, a frame or a private window may have no service workers.
    console.warn("the game will not open offline:", error);
  }
}
