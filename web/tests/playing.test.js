// A game by keys, the mouse and a pad; links; and the replays, in both browsers.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { desktop } from "./desktop.js";
import { ROOT } from "./host.js";
import { PRACTICE, Visit, until } from "./visit.js";

for (const browser of ["chromium", "firefox"]) {
  test(`${browser}: a game is played by keys, its saves outlive a reload, and the desktop verifies it`, async (t) => {
    const visit = await Visit.first(t, "", { browser });
    await visit.press("Enter Enter");
    await visit.isOn("Play");
    await visit.scoreByKeys();
    await visit.press("Escape ArrowUp Enter");
    await visit.isOn("GameOver");
    await visit.comesToRest();
    await visit.press("a d a Escape m");
    await visit.isOn("Scores");

    await visit.go();
    const [{ initials, score }] = await visit.scores();
    assert.equal(initials, "ADA");
    assert.equal(await visit.text("#mute"), "Sound on");
    const { name, bytes } = await visit.download("#save-replay");
    const { file, run } = desktop(t);
    writeFileSync(file(name), bytes);
    const line = run("replay", name, "--verify", "--json").stdout;
    assert.equal(line, await visit.verify(bytes));
    assert.equal(JSON.parse(line).score, score);
  });

  test(`${browser}: every recorded game verifies to the desktop's line, and a bad one gets its message`, async (t) => {
    const visit = await Visit.first(t, "", { browser });
    const listed = (folder) =>
      readdirSync(join(ROOT, folder)).map((name) => join(ROOT, folder, name));
    const replays = ["tests/replays", "tests/samples"]
      .flatMap(listed)
      .filter((it) => it.endsWith(".replay"));
    assert.ok(replays.length >= 9);
    for (const path of replays) {
      const line = readFileSync(path.replace(/replay$/, "json"), "utf8");
      assert.equal(await visit.verify(readFileSync(path)), line, path);
    }

    const { file, run } = desktop(t);
    for (const bytes of [
      readFileSync(replays[0]).subarray(0, 900),
      Buffer.from("hello"),
      Buffer.alloc(0),
    ]) {
      writeFileSync(file("replay"), bytes);
      const said = run("replay", "replay", "--verify").stderr.trim();
      assert.match(said, /^replay: /);
      await assert.rejects(visit.verify(bytes), (error) => error.message.includes(said));
    }
  });
}

test("two shuttles answer to their own keys, in the game that the link chose", async (t) => {
  const visit = await Visit.first(t, "?level=dusk-3&seed=7&players=2&difficulty=gentle&practice");
  await visit.page.keyboard.down("a");
  await visit.page.keyboard.down("ArrowRight");
  await visit.shuttleReaches("at the left", (x) => x < 25, 0);
  await visit.shuttleReaches("at the right", (x) => x > 295, 1);
  const { level, seed } = await visit.result();
  assert.deepEqual([level, seed], ["dusk-3", 7]);
});

test("links open each mode and the Underside, and a bad one leaves the title with its message", async (t) => {
  const visit = await Visit.first(t, "?underside=observer");
  await visit.isOn("InspectorScreen");
  await visit.go("?mode=long-night");
  assert.equal((await visit.result()).level, "watch-1");
  await visit.go("?mode=today");
  const days = [0, 60000].map((ago) => new Date(Date.now() - ago).toISOString().slice(0, 10));
  assert.ok(
    days.map((day) => Number(day.replaceAll("-", ""))).includes((await visit.result()).seed),
  );

  const level = "<img src=x onerror=alert(1)>";
  await visit.go(`?level=${encodeURIComponent(level)}`);
  assert.equal(
    await visit.text("#message-words"),
    desktop(t).run("simulate", "--level", level).stderr.trim(),
  );
  assert.equal(await visit.page.$("img"), null);
  await visit.openModes();
  await visit.press("Enter");
  await visit.isOn("Play");
});

test("the mouse works the menus, steers, throws and pauses", async (t) => {
  const visit = await Visit.first(t);
  const { mouse } = visit.page;
  for (const [x, y, screen] of [
    [160, 85, "Modes"],
    [60, 50, "Play"],
  ]) {
    const place = await visit.placeOf(x, y);
    await mouse.click(place.x, place.y);
    await visit.isOn(screen);
  }
  await visit.go(PRACTICE);
  for (const stitch of [40, 270]) {
    const place = await visit.placeOf(stitch, 100);
    await mouse.move(place.x, place.y);
    await visit.shuttleReaches(`at ${stitch}`, (x) => Math.abs(x - stitch) <= 2);
  }
  await mouse.down();
  await visit.wait(3);
  await mouse.up();
  await mouse.down({ button: "middle" });
  await mouse.up({ button: "middle" });
  await visit.isOn("Pause");
  assert.ok((await visit.result()).throws > 0);
});

test("a pad that comes late plays, wakes a paused game, and pauses it by going", async (t) => {
  const before = () => {
    window.pads = [];
    navigator.getGamepads = () => window.pads;
  };
  const visit = await Visit.first(t, PRACTICE, { before });
  const hold = (button, x = 0) =>
    visit.page.evaluate(
      (button, x) => {
        const buttons = Array.from({ length: 17 }, (_, it) => ({ pressed: it === button }));
        const isNew = window.pads.length === 0;
        window.pads = [null, { index: 1, buttons, axes: [x, 0] }];
        return isNew && dispatchEvent(new Event("gamepadconnected"));
      },
      button,
      x,
    );
  await hold(-1, -0.9);
  await visit.shuttleReaches("at the left", (x) => x < 25);
  await hold(9);
  await visit.isOn("Pause");
  await hold(-1);
  await visit.comesToRest();
  await hold(0);
  await visit.isOn("Play");
  await visit.page.evaluate(() => (window.pads = []));
  await visit.isOn("Pause");
  await visit.reads("#notice", "Pad 1 was unplugged");
});

test("the game takes its own keys and leaves the browser's", async (t) => {
  const visit = await Visit.first(t, PRACTICE);
  const isTaken = (key) =>
    visit.page.evaluate((key) => {
      const send = (type) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }),
        );
      return [!send("keydown"), send("keyup")][0];
    }, key);
  for (const code of ["Space", "ArrowDown", "ArrowLeft", "KeyW"]) {
    assert.ok(await isTaken({ code }), code);
    assert.ok(await isTaken({ code, repeat: true }), code);
  }
  const chords = [
    { code: "KeyW", ctrlKey: true },
    { code: "KeyM", metaKey: true },
    { code: "ArrowLeft", altKey: true },
  ];
  for (const key of [...["F5", "F11", "F12", "Tab", "KeyJ"].map((code) => ({ code })), ...chords]) {
    assert.ok(!(await isTaken(key)), key.code);
  }
  assert.equal(await visit.text("#mute"), "Sound off");
  await visit.page.click("#open-menu");
  assert.ok(!(await isTaken({ code: "ArrowDown" })));
});

test("the menu opens the Underside in place, and never at the cost of a game", async (t) => {
  const visit = await Visit.first(t);
  await visit.pick('a[href*="observer"]');
  await visit.isOn("InspectorScreen");
  await visit.go("?level=dusk-4");
  for (const link of ["#underside", 'a[href*="state"]']) {
    await visit.pick(link);
    await visit.isOn("InspectorScreen");
  }
  await visit.press("Escape ArrowDown ArrowDown Enter");
  await visit.pick("#underside");
  await visit.reads("#message-words", "The Underside opens from a game");
  await visit.isOn("Options");
  assert.equal((await visit.result()).level, "dusk-4");
});

test("the game has the keys from the moment that the menu closes", async (t) => {
  const visit = await Visit.first(t);
  await visit.page.click("#open-menu");
  const focused = await visit.page.$eval("#menu form button", (back) => {
    back.click();
    return document.activeElement.id;
  });
  assert.equal(focused, "cloth");
});

test("each of the desktop's keys has a button", async (t) => {
  const visit = await Visit.first(t, PRACTICE);
  assert.equal((await visit.download("#picture")).bytes.toString("latin1", 1, 4), "PNG");
  await visit.pick("#mute");
  assert.match(await visit.stored("settings.toml"), /\nmute = true/);
  await visit.pick("#underside");
  await visit.isOn("InspectorScreen");
  await visit.pick("#full-screen");
  await until("full screen", () => visit.page.evaluate(() => document.fullscreenElement !== null));
});
