// Someone with a browser. They work the page from outside, and know only what it shows and saves.

import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { launch } from "./browsers.js";
import { Host } from "./host.js";

export { sleep };

const touching = { hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1270, height: 700 };
export const PHONE = { width: 390, height: 664, deviceScaleFactor: 3, ...touching };
export const PHONE_ON_ITS_SIDE = { width: 844, height: 340, deviceScaleFactor: 3, ...touching };
export const TABLET = { width: 1024, height: 768, deviceScaleFactor: 2, ...touching };

export const PRACTICE = "?level=dusk-1&seed=1&practice";

/** Long enough for a busy machine. Nothing is timed: a wait ends as soon as it can. */
const PATIENCE = 30000;

const browsers = {};
after(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

/** Waits until `look` gives something true, and gives that. */
export async function until(what, look) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(20)) {
    const seen = await look();
    if (seen) {
      return seen;
    }
  }
  assert.fail(`never saw ${what}`);
}

/** Runs in the page before its own scripts, and notes what it draws and offers for download. */
function watch() {
  Object.assign(window, { draws: 0, frames_: 0, downloads: [] });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    window.draws++;
    putImageData.apply(this, given);
  };
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame((now) => {
      window.frames_++;
      callback(now);
    });
  HTMLAnchorElement.prototype.click = async function () {
    const bytes = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
    window.downloads.push({ name: this.download, bytes });
  };
}

/** Runs in the page, and leaves its storage no room. */
export function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + " ".repeat(size));
    } catch {
      // Half as much may still fit.
    }
  }
}

export class Visit {
  /** A first visit, in a profile and to a host of its own, which end with the test `t`. */
  static async first(t, link = "", { browser = "chromium", gzip, book, ...options } = {}) {
    browsers[browser] ??= launch(browser);
    const profile = await (await browsers[browser]).createBrowserContext();
    const host = await Host.start({ gzip, book });
    const errors = [];
    t.after(async () => {
      await profile.close();
      host.stop();
      assert.deepEqual(errors, []);
    });
    return Object.assign(new Visit(), { profile, host, errors }).inNewTab(link, options);
  }

  /** `before` runs in the page before its own scripts. With no `link`, the tab stays blank. */
  async inNewTab(link = "", { screen = DESKTOP, before } = {}) {
    const { profile, host, errors } = this;
    const page = await profile.newPage();
    const visit = Object.assign(new Visit(), { profile, host, errors, page });
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport(screen);
    for (const script of [watch, before].filter(Boolean)) {
      await page.evaluateOnNewDocument(script);
    }
    return link === null ? visit : visit.go(link);
  }

  async go(link = "") {
    await this.page.goto(this.host.url + link);
    await until("a picture", () => this.page.evaluate(() => window.draws));
    return this;
  }

  screen() {
    return this.page.evaluate(() => document.body.dataset.screen);
  }

  isOn(screen) {
    return until(screen, async () => (await this.screen()) === screen);
  }

  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent);
  }

  reads(selector, words) {
    return until(`${words} in ${selector}`, async () =>
      (await this.text(selector)).includes(words),
    );
  }

  async press(keys) {
    for (const key of keys.split(" ")) {
      await this.page.keyboard.press(key);
    }
  }

  /** Waits for so many of the game's frames. */
  async wait(frames) {
    const count = () => this.page.evaluate(() => window.frames_);
    const first = await count();
    await until(`${frames} frames`, async () => (await count()) >= first + frames);
  }

  /** Waits until the page has asked for no frame in half a second. */
  async comesToRest() {
    const counts = () => this.page.evaluate(() => `${window.frames_} ${window.draws}`);
    await until(
      "the frames stop",
      async () => (await counts()) === (await sleep(500).then(counts)),
    );
  }

  /** The box of what `selector` names. */
  box(selector) {
    return this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  }

  /** Where a stitch is in the page, on a cloth of this size. */
  async placeOf(x, y, [across, down] = [320, 180]) {
    const { left, top, width, height } = await this.box("#cloth");
    const scale = Math.min(width / across, height / down);
    return {
      x: left + width / 2 + (x + 0.5 - across / 2) * scale,
      y: top + height / 2 + (y + 0.5 - down / 2) * scale,
    };
  }

  /** The stitch at the middle of a shuttle, as the canvas shows it. The first is gold, the second teal. */
  shuttle(player = 0) {
    const look = (player) => {
      const { width, height } = document.getElementById("cloth");
      const scale = Math.min(width / 320, height / 180);
      const copy = new OffscreenCanvas(width, 1).getContext("2d");
      copy.drawImage(document.getElementById("cloth"), 0, -Math.floor(height / 2 + 73.5 * scale));
      const row = copy.getImageData(0, 0, width, 1).data;
      const found = [...Array(320).keys()].slice(6, 314).filter((x) => {
        const [red, green, blue] = row.slice(4 * Math.floor(width / 2 + (x - 159.5) * scale));
        return player === 0 ? red > 110 && green > 1.3 * blue : green > 110 && green > 1.4 * red;
      });
      return found.length >= 4 && (found[0] + found.at(-1)) / 2;
    };
    return until("a shuttle", () => this.page.evaluate(look, player));
  }

  shuttleReaches(what, isThere, player = 0) {
    return until(`the shuttle ${what}`, async () => isThere(await this.shuttle(player)));
  }

  async staysStill() {
    await this.wait(3);
    const before = await this.shuttle();
    await this.wait(12);
    assert.ok(Math.abs((await this.shuttle()) - before) <= 1, "the shuttle is still moving");
  }

  /** Whether the score at the top left has more than one figure. */
  hasScored() {
    return this.page.evaluate(() => {
      const cloth = document.getElementById("cloth");
      const copy = new OffscreenCanvas(320, 180).getContext("2d");
      const width = Math.min(cloth.width, (cloth.height * 16) / 9);
      copy.drawImage(
        cloth,
        (cloth.width - width) / 2,
        (cloth.height - (width * 9) / 16) / 2,
        width,
        (width * 9) / 16,
        0,
        0,
        320,
        180,
      );
      return copy
        .getImageData(11, 2, 4, 7)
        .data.some((value, index) => index % 4 === 0 && value > 150);
    });
  }

  /** Waits until each pixel of the canvas is one of the device's, or a whole number of them are. */
  isSharp() {
    const look = () => {
      const cloth = document.getElementById("cloth");
      const { width, height } = cloth.getBoundingClientRect();
      const isSmall = width * devicePixelRatio < 640 || height * devicePixelRatio < 648;
      const times = isSmall ? Math.round(cloth.width / width / devicePixelRatio) : 1;
      return [
        cloth.width / times - width * devicePixelRatio,
        cloth.height / times - height * devicePixelRatio,
      ].every((it) => Math.abs(it) <= 1);
    };
    return until("a sharp canvas", () => this.page.evaluate(look));
  }

  /** Runs to and fro, throwing, until something is hit. */
  async scoreByKeys() {
    await this.wait(30);
    await this.page.keyboard.down(" ");
    let turn = 0;
    await until("a score", async () => {
      const key = turn++ % 4 < 2 ? "ArrowLeft" : "ArrowRight";
      await this.page.keyboard.down(key);
      await this.wait(15);
      await this.page.keyboard.up(key);
      return this.hasScored();
    });
    await this.page.keyboard.up(" ");
  }

  /** From the title, past the row that resumes a game if there is one. */
  async openModes() {
    const keys = await this.page.evaluate(() => Object.keys(localStorage));
    const canResume = keys.some((key) => key.startsWith("mothloom/replays/unfinished-"));
    await this.press(canResume ? "ArrowDown Enter" : "Enter");
    await this.isOn("Modes");
  }

  /** Picks a button of the page's own menu. */
  async pick(id) {
    await this.page.click("#open-menu");
    await this.page.click(id);
  }

  /** Picks a button that asks for a file, and gives it the one at `path`. */
  async choose(id, path) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.pick(id)]);
    await chooser.accept([path]);
  }

  async download(id) {
    await this.pick(id);
    const file = await until("a download", () =>
      this.page.evaluate(() => window.downloads.shift()),
    );
    return { name: file.name, bytes: Buffer.from(file.bytes) };
  }

  verify(bytes) {
    return this.page.evaluate((bytes) => window.mothloom.verify(new Uint8Array(bytes)), [...bytes]);
  }

  /** How the game on the screen stands, by its replay. This pauses it. */
  async result() {
    return JSON.parse(await this.verify((await this.download("#save-replay")).bytes));
  }

  /** Drops a file on the page. */
  drop(name, bytes) {
    const drop = (name, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    return this.page.evaluate(drop, name, [...Buffer.from(bytes)]);
  }

  stored(file) {
    return this.page.evaluate((file) => localStorage.getItem(`mothloom/${file}`) ?? "", file);
  }

  /** The high scores that are stored. */
  async scores() {
    const lines = (await this.stored("progress.jsonl")).split("\n").filter(Boolean);
    return lines.map((line) => JSON.parse(line).score?.[1]).filter(Boolean);
  }

  /** Saves a picture of the page, if `MOTHLOOM_PICTURES` names a folder for them. */
  async look(name) {
    const folder = process.env.MOTHLOOM_PICTURES;
    if (folder) {
      await sleep(900);
      mkdirSync(folder, { recursive: true });
      await this.page.screenshot({
        path: join(folder, `${name}.png`),
        captureBeyondViewport: false,
      });
    }
  }
}
