// Every screen, at the size of a desktop. With MOTHLOOM_PICTURES set to a folder, it is also walked
// at those of a phone and a tablet, and each picture is saved there to be looked at.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Fingers } from "./fingers.js";
import { ROOT } from "./host.js";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE, PRACTICE, TABLET, Visit } from "./visit.js";

const HELD = { phone: PHONE, side: PHONE_ON_ITS_SIDE, tablet: TABLET };
const SIZES = { desktop: DESKTOP, ...(process.env.MOTHLOOM_PICTURES ? HELD : {}) };
const KEYS = { a: "Enter", b: "Escape", pause: "Escape", up: "ArrowUp", down: "ArrowDown" };
/** A level that is soon lost by doing nothing. */
const DOOMED =
  'name = "Doomed"\nquilts = 0\nreach = 0\naim = 100\nattack_every = 0.5\n[[cast]]\nmoths = "D"\n';
const read = (path) => readFileSync(join(ROOT, path));

for (const [size, screen] of Object.entries(SIZES)) {
  test(`the screens on a ${size}`, async (t) => {
    const visit = await Visit.first(t, "", { screen });
    const fingers = await Fingers.on(visit);
    let count = 0;
    const look = (name) => visit.look(`${size}-${String(++count).padStart(2, "0")}-${name}`);
    const walk = async (steps) => {
      for (const [buttons, name] of steps) {
        for (const button of buttons.split(" ").filter(Boolean)) {
          await (screen.hasTouch ? fingers.press(button) : visit.press(KEYS[button]));
        }
        await visit.isOn(name);
        await look(name);
      }
    };
    await visit.drop("saves.json", read("tests/samples/saves-1.json"));
    await visit.reads("#notice", "Imported");
    await visit.go();
    await walk([
      ["", "Title"],
      ["down a", "Friends"],
      ["down a", "JoinRoom"],
      ["b b down a", "Scores"],
      ["a", "Bests"],
      ["b b down a", "Replays"],
      ["a", "Watch"],
      ["b b down a down down a", "Options"],
      ["b down a a", "Rebind"],
      ["b b b down a", "Guide"],
      ["b down a", "Modes"],
      ["down down a", "Today"],
      ["b down a", "Puzzles"],
      ["b down down a", "Packs"],
      ["b up a", "Map"],
      ["a", "Play"],
      ["pause", "Pause"],
    ]);
    await visit.page.click("#open-menu");
    await look("Menu");
    await visit.page.click("#underside");
    await walk([["", "InspectorScreen"]]);

    await visit.go("?mode=sampler&seed=1&players=1");
    await visit.scoreByKeys();
    await visit.press("Escape ArrowUp Enter");
    await visit.drop("bad.toml", 'name = "Mine"\n[[cast]]\nmoths = "D D D"\nsway = "riple"\n');
    await visit.reads("#message-words", "did you mean ripple?");
    if (screen.hasTouch) {
      await fingers.tap(await visit.placeOf(10, 170));
    }
    await walk([["", "GameOver"]]);

    // Each level of this pack is one moth, above the shuttle.
    await visit.go();
    await visit.page.evaluate((level) => {
      localStorage.setItem("mothloom/packs/short/1.toml", level);
      localStorage.setItem("mothloom/packs/short/2.toml", level);
      localStorage.setItem("mothloom/packs/wrong/1.toml", `${level}spacing = -1`);
    }, 'name = "Short"\nquilts = 0\nreach = 0\n[[cast]]\nmoths = "D"\n');
    await visit.openModes();
    await walk([
      ["up up up a down a", "ErrorScreen"],
      ["b up a", "Map"],
      ["a", "Play"],
    ]);
    await (screen.hasTouch ? fingers.put(1, '[data-button="a"]') : visit.page.keyboard.down(" "));
    await walk([
      ["", "LevelCleared"],
      ["", "Ending"],
    ]);
    await (screen.hasTouch ? fingers.cancel() : visit.page.keyboard.up(" "));

    // One throw cannot spear two moths.
    await visit.drop("pair.toml", 'name = "Pair"\nthrows = 1\n[[cast]]\nmoths = "D\\nD"\n');
    await visit.isOn("Play");
    await visit.wait(60);
    await visit.press("Space");
    await walk([["", "PuzzleResult"]]);

    await visit.drop("doomed.toml", DOOMED);
    for (const next of ["Play", "Play", "HelpOffer"]) {
      await visit.isOn("GameOver");
      await visit.comesToRest();
      await walk([["a", next]]);
    }
    // It takes a quarter of a minute to come.
    if (process.env.MOTHLOOM_PICTURES) {
      await visit.go();
      await walk([["", "Demo"]]);
    }
  });
}

test("the cloth fills a window of any size and ratio, and a paused game is drawn again", async (t) => {
  const visit = await Visit.first(t, PRACTICE);
  await visit.press("Escape");
  await visit.comesToRest();
  const sizes = [
    [1270, 700, 1],
    [1155, 636, 1.1],
    [801, 903, 1.5],
    [300, 150, 1],
    [1920, 1080, 2],
  ];
  for (const [width, height, deviceScaleFactor] of sizes) {
    await visit.page.setViewport({ width, height, deviceScaleFactor });
    await visit.isSharp();
    const box = await visit.box("#cloth");
    assert.deepEqual([box.width, box.height].map(Math.round), [width, height]);
    // The panel's gold edge is 200 stitches across, of the cloth's 320.
    const share = await visit.page.$eval("#cloth", (cloth) => {
      const copy = new OffscreenCanvas(cloth.width, cloth.height).getContext("2d");
      copy.drawImage(cloth, 0, 0);
      const { data } = copy.getImageData(0, 0, cloth.width, cloth.height);
      const gold = new Uint8Array(cloth.width);
      for (let at = 0; at < data.length; at += 4) {
        gold[(at / 4) % cloth.width] ||= data[at] > 190 && data[at + 2] < 100;
      }
      return (
        (gold.lastIndexOf(1) - gold.indexOf(1)) / Math.min(cloth.width, (cloth.height * 16) / 9)
      );
    });
    assert.ok(Math.abs(share - 200 / 320) < 0.02, `${share} at ${width} x ${height}`);
  }
});
