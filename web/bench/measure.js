// Takes the figures of design/performance.md, under "In a browser". `scripts/measure-web` runs it.

import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "../tests/browsers.js";
import { Host } from "../tests/host.js";

const NETWORK = { download: 10e6 / 8, upload: 10e6 / 8, latency: 40 };
const SLOWDOWN = 4;
const FRAMES = 1200;
const BOSS = "?level=dawn-6&seed=1&players=2&difficulty=fierce&practice";
const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 664, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Runs in the page, before the game. It times the whole callback of each frame, and of the sound's timer. */
function instrument() {
  const { requestAnimationFrame, setInterval } = window;
  Object.assign(window, { frameTimes: [], soundTimes: [], firstDraw: 0, onFrame: () => {} });
  const timed = (callback, list) => (now) => {
    const start = performance.now();
    callback(now);
    window[list].push(performance.now() - start);
  };
  window.setInterval = (callback, every) => setInterval(timed(callback, "soundTimes"), every);

  let clock = 0;
  const channel = new MessageChannel();
  window.requestAnimationFrame = (callback) => {
    const run = (now) => {
      timed(callback, "frameTimes")((clock = now));
      window.onFrame();
    };
    if (!window.isBackToBack) {
      return requestAnimationFrame(run);
    }
    channel.port1.onmessage = () => run(clock + 1000 / 60);
    channel.port2.postMessage(0);
    return 1;
  };

  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    putImageData.apply(this, given);
    CanvasRenderingContext2D.prototype.putImageData = putImageData;
    // The next frame begins only when this one has gone to the screen.
    requestAnimationFrame(() => (window.firstDraw = performance.now()));
  };
}

/** Runs in the page. Two players dash to and fro for so many frames, throwing all the while. */
function dash(frames, isBackToBack) {
  const send = (type, codes) =>
    codes.forEach((code) => dispatchEvent(new KeyboardEvent(type, { code })));
  const ways = [
    ["KeyD", "ArrowLeft"],
    ["KeyA", "ArrowRight"],
  ];
  Object.assign(window, { frameTimes: [], soundTimes: [], isBackToBack });
  send("keydown", ["KeyW", "ArrowUp"]);
  const start = performance.now();
  let [turn, turnAt] = [0, 0];
  return new Promise((done) => {
    window.onFrame = () => {
      const { frameTimes, soundTimes } = window;
      if (frameTimes.length === turnAt + 1) {
        send("keyup", ways[turn++ % 2]);
        send("keydown", ways[turn % 2]);
        turnAt += 27 + 8 * (turn % 5);
      }
      if (frameTimes.length === frames) {
        const rate = (1000 * frames) / (performance.now() - start);
        done({ frameTimes: [...frameTimes], soundTimes: [...soundTimes], rate });
      }
    };
  });
}

/** Runs in an empty page. It does the least that a game could: one dot a frame. */
function drawDots() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1280, height: 720 });
  const [context, dot] = [canvas.getContext("2d", { alpha: false }), new ImageData(8, 8)];
  document.body.append(canvas);
  const frame = () => {
    context.putImageData(dot, 0, 0);
    requestAnimationFrame(frame);
  };
  frame();
}

const at = (share, numbers) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * numbers.length)];

/** The median, and then the least and the most. */
function spread(numbers, digits) {
  const [median, least, most] = [at(0.5, numbers), Math.min(...numbers), Math.max(...numbers)];
  return `${median.toFixed(digits)} (${least.toFixed(digits)} to ${most.toFixed(digits)})`;
}

const browser = await launch("chromium");
const host = await Host.start({ gzip: true });

/** What `measure` gives in each round, in a new profile with nothing cached. */
async function rounds(count, screen, measure) {
  const results = [];
  while (results.length < count) {
    const profile = await browser.createBrowserContext();
    const page = await profile.newPage();
    await page.setViewport(screen);
    await page.evaluateOnNewDocument(instrument);
    const open = async (link) => {
      await page.goto(host.url + link);
      return (await page.waitForFunction(() => window.firstDraw, { polling: 50 })).jsonValue();
    };
    results.push(await measure(page, open));
    await profile.close();
  }
  return results;
}

async function frames(
  name,
  { screen = DESKTOP, slowdown = SLOWDOWN, isBackToBack = false, isBare = false },
) {
  const results = await rounds(3, screen, async (page, open) => {
    await (isBare ? page.goto("about:blank").then(() => page.evaluate(drawDots)) : open(BOSS));
    // A real key, so that the sound may start; and time for the busiest code to be compiled.
    await page.keyboard.press("KeyW");
    await page.evaluate(dash, 180, isBackToBack);
    await page.emulateCPUThrottling(slowdown);
    return page.evaluate(dash, FRAMES, isBackToBack);
  });
  const percentiles = (list) =>
    [0.5, 0.99]
      .map((share) =>
        spread(
          results.map((it) => at(share, it[list])),
          1,
        ),
      )
      .join(" and ");
  console.log(`${name}, CPU slowed ${slowdown} times: ${percentiles("frameTimes")} ms`);
  if (!isBackToBack && !isBare) {
    const rate = spread(
      results.map((it) => it.rate),
      0,
    );
    console.log(`    ${rate} frames a second; a buffer of sound, ${percentiles("soundTimes")} ms`);
  }
}

try {
  console.log(await browser.version());
  await rounds(1, DESKTOP, async (page, open) => {
    await open("");
    await page.evaluate(() => navigator.serviceWorker.ready);
    const bytes = host.served.reduce((sum, file) => sum + file.bytes, 0);
    console.log(`fetched to play and to keep offline, gzipped: ${(bytes / 1000).toFixed(0)} kB`);
  });

  const starts = await rounds(7, DESKTOP, async (page, open) => {
    await page.emulateNetworkConditions(NETWORK);
    return open("");
  });
  console.log(`title on screen, cold, at 10 Mbit/s and 40 ms: ${spread(starts, 0)} ms`);

  await rounds(1, DESKTOP, async (page, open) => {
    const count = () => page.evaluate(() => window.frameTimes.length);
    const framesInAWhile = async () => {
      const before = await sleep(1500).then(count);
      return (await sleep(5000).then(count)) - before;
    };
    await open(BOSS);
    await page.keyboard.press("Escape");
    console.log(`frames in 5 s, paused: ${await framesInAWhile()}`);
    await page.keyboard.press("Escape");
    await page.browserContext().newPage();
    console.log(`frames in 5 s, hidden: ${await framesInAWhile()}`);
  });

  console.log("\nA frame of dawn-6 with two shuttles: the median and the 99th percentile");
  await frames("desktop", { slowdown: 1 });
  await frames("desktop", {});
  await frames("phone", { screen: PHONE });
  await frames("desktop, frames back to back", { isBackToBack: true });
  await frames("a page that draws one dot", { isBare: true });
} finally {
  await browser.close();
  host.stop();
}
