// What is kept, and what happens when nothing can be.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { desktop } from "./desktop.js";
import { ROOT } from "./host.js";
import { Visit, fillStorage, until } from "./visit.js";

const SAMPLER = "?mode=sampler&seed=1";
const SAVES = readFileSync(join(ROOT, "tests/samples/saves-1.json"));

test("a tab that is hidden has saved its score, draws nothing, and comes back paused", async (t) => {
  const before = () => (navigator.storage.persist = async () => (window.hasAsked = true));
  const visit = await Visit.first(t, SAMPLER, { before });
  await visit.scoreByKeys();
  await visit.page.keyboard.down("ArrowLeft");
  const other = await visit.inNewTab(null);
  const [saved] = await until(
    "a score",
    async () => (await visit.scores()).length > 0 && visit.scores(),
  );
  await visit.comesToRest();
  assert.ok(await visit.page.evaluate(() => document.hidden && window.hasAsked));
  const last = Buffer.from(await visit.stored("replays/last.replay"), "latin1");
  const then = JSON.parse(await visit.verify(last));
  assert.equal(saved.score, then.score);

  await other.page.close();
  await visit.page.bringToFront();
  await visit.isOn("Pause");
  await visit.comesToRest();
  assert.deepEqual(await visit.result(), then);
  await visit.press("ArrowUp Enter");
  await visit.comesToRest();
  await visit.press("z Escape");
  assert.deepEqual(
    (await visit.scores()).map((it) => [it.initials, it.score]),
    [["Z--", then.score]],
  );
});

test("a game whose tab is closed is resumed in another, paused at its tick, with one score", async (t) => {
  const first = await Visit.first(t, SAMPLER);
  await first.scoreByKeys();
  const then = await first.result();
  const visit = await first.inNewTab(null);
  await until("a saved game", async () => (await first.scores()).length > 0);
  await first.page.close();

  await visit.go();
  await visit.press("Enter");
  await visit.isOn("Pause");
  assert.deepEqual(await visit.result(), then);
  await visit.press("Enter");
  await visit.wait(30);
  await visit.press("Escape ArrowUp Enter");
  await visit.isOn("GameOver");
  await visit.comesToRest();
  assert.ok((await visit.result()).ticks > then.ticks);
  await visit.press("z Enter");
  await visit.isOn("Map");
  assert.deepEqual(
    (await visit.scores()).map((it) => [it.initials, it.unfinished]),
    [["Z--", undefined]],
  );
  await visit.go();
  await visit.press("Enter");
  await visit.isOn("Modes");
});

test("a tab that the browser discarded opens on its game, and not on its link", async (t) => {
  const visit = await Visit.first(t, SAMPLER);
  await visit.wait(30);
  const then = await visit.result();
  await visit.page.evaluateOnNewDocument(() =>
    Object.defineProperty(document, "wasDiscarded", { value: true }),
  );
  await visit.go(SAMPLER);
  await visit.isOn("Title");
  await visit.press("Enter");
  await visit.isOn("Pause");
  assert.deepEqual(await visit.result(), then);
});

test("two tabs lose none of each other's scores, even if one writes over the other", async (t) => {
  const one = await Visit.first(t);
  const other = await one.inNewTab();
  const withInitials = (initials) => SAVES.toString().replace("ZOË", initials);
  await Promise.all([
    one.drop("a.json", withInitials("ONE")),
    other.drop("b.json", withInitials("TWO")),
  ]);
  const hasBoth = async () => (await other.scores()).map((it) => it.initials).join() === "ONE,TWO";
  await until("both scores", hasBoth);
  await other.page.evaluate(() =>
    localStorage.setItem("mothloom/progress.jsonl", '{"format":1,"records":0}\n'),
  );
  await until("both scores again", hasBoth);
});

test("saves go from the desktop to the page and back, byte for byte", async (t) => {
  const { file, run } = desktop(t);
  writeFileSync(file("sample.json"), SAVES);
  run("import-saves", "sample.json", "--data-dir", "home");
  run("export-saves", "out.json", "--data-dir", "home");
  const visit = await Visit.first(t);
  await visit.choose("#import", file("out.json"));
  await visit.reads("#notice", "Imported the settings, 1 high score");

  await visit.go();
  const { name, bytes } = await visit.download("#export");
  writeFileSync(file(name), bytes);
  assert.equal(run("import-saves", name, "--data-dir", "away").status, 0);
  for (const kept of ["settings.toml", "progress.jsonl", "replays/last.replay"]) {
    const bytes = readFileSync(file(`home/${kept}`));
    assert.deepEqual(Buffer.from(await visit.stored(kept), "latin1"), bytes, kept);
    assert.deepEqual(readFileSync(file(`away/${kept}`)), bytes, kept);
  }
});

/** Each runs in the page, before the game. */
const FAULTS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
  full: fillStorage,
};

for (const [fault, before] of Object.entries(FAULTS)) {
  test(`where storage is ${fault} the game plays, says so once, and can still export`, async (t) => {
    const visit = await Visit.first(t, SAMPLER, { before });
    await visit.page.$eval("#notice", (notice) => {
      window.notices = [];
      new MutationObserver(() => window.notices.push(notice.textContent)).observe(notice, {
        childList: true,
      });
    });
    await visit.press("m m");
    await visit.scoreByKeys();
    await visit.press("Escape ArrowUp Enter");
    await visit.isOn("GameOver");
    await visit.comesToRest();
    const said = await visit.page.evaluate(() =>
      window.notices.filter((it) => it.startsWith("Cannot save")),
    );
    assert.equal(said.length, 1);
    assert.match(said[0], new RegExp(`storage is ${fault}`));
    const saves = JSON.parse((await visit.download("#export")).bytes);
    assert.match(saves.progress, /"score":/);
    assert.ok(saves.replays["last.replay"]);
  });
}

test("for a player who has asked for reduced motion, shake and flashes start off", async (t) => {
  const visit = await Visit.first(t, null);
  await visit.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
  await visit.go();
  assert.match(await visit.stored("settings.toml"), /\nflashes = false.*\nshake = false/);
  await visit.press("ArrowUp ArrowUp Enter ArrowDown Enter ArrowDown ArrowDown ArrowDown Enter");
  await visit.go();
  assert.match(await visit.stored("settings.toml"), /\nflashes = false.*\nshake = true/);
});
