// Sound starts with a gesture, comes back by itself, and stops with the game.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Fingers } from "./fingers.js";
import { PHONE, PRACTICE, Visit, until } from "./visit.js";

/** Runs in the page. It notes the loudest value of each buffer that is played. */
function listen() {
  window.peaks = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.context = this.context;
    window.peaks.push(Math.max(...this.buffer.getChannelData(0).map(Math.abs)));
    start.call(this, when);
  };
}

async function isHeard(visit) {
  await visit.page.evaluate(() => (window.peaks = []));
  await until("a sound", () => visit.page.evaluate(() => window.peaks.some((peak) => peak > 0.02)));
}

test("it starts with the first key, comes back after it is taken away, and rests in a pause", async (t) => {
  const visit = await Visit.first(t, PRACTICE, { before: listen });
  await visit.wait(90);
  assert.deepEqual(await visit.page.evaluate(() => window.peaks), []);
  await visit.press("ArrowLeft");
  await isHeard(visit);
  await visit.page.evaluate(() => window.context.suspend());
  await isHeard(visit);

  await visit.press("Escape");
  await visit.comesToRest();
  const peaks = await visit.page.evaluate(() => window.peaks);
  assert.ok(Math.max(...peaks) < 1, "it clips");
  assert.equal(peaks.at(-1), 0);
  await visit.comesToRest();
  assert.equal(await visit.page.evaluate(() => window.peaks.length), peaks.length);
});

test("it starts with the first touch", async (t) => {
  const visit = await Visit.first(t, PRACTICE, {
    before: listen,
    screen: { ...PHONE, deviceScaleFactor: 1 },
  });
  await (await Fingers.on(visit)).press("a");
  await isHeard(visit);
});
