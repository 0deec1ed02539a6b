// Two players in one room: the page with the page, and the page with the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { desktop } from "./desktop.js";
import { PHONE_ON_ITS_SIDE, Visit, sleep, until } from "./visit.js";

/** A first visit to the page that `mothloom serve` sends. */
async function visitRelay(t, url, link, options) {
  const visit = await Visit.first(t, null, options);
  await visit.page.goto(url + link);
  await until("a picture", () => visit.page.evaluate(() => window.draws));
  return visit;
}

/** Does what a browser does when another tab is chosen, but for stopping its frames. */
function setHidden(visit, value) {
  return visit.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

test("a friend who opens the link is playing, is waited for, and can be done without", async (t) => {
  const url = await desktop(t).serve();
  const host = await visitRelay(t, url, "");
  await host.press("ArrowDown Enter");
  await host.isOn("Friends");
  await host.press("Enter");
  const link = await until("a link", () => host.page.evaluate(() => document.body.dataset.link));
  assert.match(link, /\/\?join=[A-Z]{3}-[A-Z]{3}$/);
  await host.look("lobby");

  // The host has gone to another tab, to send the link.
  await setHidden(host, true);
  const guest = await visitRelay(t, link, "", { screen: PHONE_ON_ITS_SIDE });
  await guest.reads("#notice", "window is hidden");
  await guest.look("guest-waits");
  await setHidden(host, false);
  await Promise.all([host.isOn("Play"), guest.isOn("Play")]);

  await guest.page.keyboard.down("ArrowRight");
  await host.shuttleReaches("of the guest at the right", (x) => x > 280, 1);
  await host.look("together");
  await guest.page.goto("about:blank");
  await host.reads("#notice", "has left");
  await host.isOn("Pause");
  await host.wait(40);
  await host.press("Enter");
  await host.isOn("Play");
  await host.scoreByKeys();
});

for (const browser of ["chromium", "firefox"]) {
  test(`${browser} and the desktop play the same game, tick for tick`, async (t) => {
    const machine = desktop(t);
    const url = await machine.serve();
    const visit = await visitRelay(t, url, "?join=table-3&level=dusk-6&seed=4&practice", {
      browser,
    });
    await visit.reads("#notice", "Waiting for a friend");
    const words = ["--join", `${url}?join=table-3`, "--max-ticks", "300", "--record", "bot.replay"];
    const played = machine.start("simulate", "--json", ...words);
    await visit.isOn("Play");
    await visit.page.keyboard.down(" ");
    for (const key of ["ArrowLeft", "ArrowRight", "ArrowLeft"]) {
      await visit.page.keyboard.down(key);
      await sleep(300);
      await visit.page.keyboard.up(key);
    }
    // It would fail if the full checksums, which are compared twice a second, ever differed.
    const { stdout, stderr } = await played;
    assert.doesNotMatch(stderr, /alone/);
    assert.match(stdout, /"level":"dusk-6","seed":4,"outcome":"stopped","ticks":300,/);
    assert.equal(
      (await visit.verify(readFileSync(machine.file("bot.replay")))).trim(),
      stdout.trim(),
    );
  });
}

test("a wrong code, and a host that is no relay, are named", async (t) => {
  const visit = await visitRelay(t, await desktop(t).serve(), "?join=ktx-pmr");
  await visit.reads("#notice", "No room has that code");
  await visit.go("?join=a");
  await visit.reads("#notice", "Cannot reach a relay");
});
