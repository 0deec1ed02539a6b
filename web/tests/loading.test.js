// Getting the game: from a poor host, with no network, and when there is a new release.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";

import { Visit, until } from "./visit.js";

const isGame = (name) => name.endsWith("mothloom.lzma");
const releaseOf = (visit) => visit.page.evaluate(() => document.documentElement.dataset.release);
const kept = (visit) => visit.page.evaluate(() => caches.keys());

async function isKept(visit, release) {
  await until(`only ${release} kept`, async () => {
    const names = await kept(visit);
    const isServing = await visit.page.evaluate(
      () => navigator.serviceWorker.controller?.state === "activated",
    );
    return isServing && names.length === 1 && names[0].endsWith(release);
  });
}

/** The site as a later build would leave it: the old folder is gone, and the main script differs. */
function nextRelease(files, old) {
  const hash = (bytes) => createHash("sha256").update(bytes).digest("base64");
  const main = files.get(`${old}/main.js`);
  const newMain = Buffer.from(`${main}\nwindow.isNext = true;`);
  const changed = (name, bytes) =>
    ["index.html", "service-worker.js"].includes(name)
      ? Buffer.from(bytes.toString().replaceAll(old, "app-next").replace(hash(main), hash(newMain)))
      : bytes;
  const next = new Map(
    [...files].map(([name, bytes]) => [name.replace(old, "app-next"), changed(name, bytes)]),
  );
  return next.set("app-next/main.js", newMain);
}

test("the page asks only for files in its own folder, says what it is, and can be installed", async (t) => {
  const visit = await Visit.first(t, null);
  const asked = [];
  visit.page.on("request", (request) => asked.push(request.url()));
  await visit.go();
  await isKept(visit, await releaseOf(visit));
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(visit.host.url)),
    [],
  );
  assert.deepEqual(
    visit.host.served.filter(({ status }) => status !== 200),
    [],
  );

  assert.equal(await visit.page.title(), "Mothloom");
  assert.match(await visit.text("#menu table"), /Space, ↑ or W/);
  assert.ok(
    visit.host.files.has(await visit.page.$eval('[property="og:image"]', (it) => it.content)),
  );
  const session = await visit.page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // The test's own profile is a private one.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("once it has been seen, it plays with no network, from any link", async (t) => {
  const visit = await Visit.first(t);
  await isKept(visit, await releaseOf(visit));
  visit.host.stop();
  await (await visit.page.createCDPSession()).send("Network.clearBrowserCache");
  const later = await visit.inNewTab("index.html?level=dusk-2&practice");
  await later.scoreByKeys();
  await later.drop("pack.zip", "PK");
  await later.reads("#message-words", "the first zip needs the network");
});

test("a new release replaces the kept one whole, keeps the saves, and tells an open page", async (t) => {
  const visit = await Visit.first(t);
  const { host } = visit;
  const old = await releaseOf(visit);
  await isKept(visit, old);
  await visit.press("m");

  // While it is only half uploaded, the old one stays for when there is no network.
  const next = nextRelease(host.files, old);
  host.files = new Map(next).set("app-next/game.js", Buffer.from("<!doctype html>"));
  const update = () =>
    visit.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
    });
  assert.equal(await update(), "redundant");
  host.fault = (_, response) => response.destroy();
  assert.equal(await releaseOf(await visit.go()), old);

  Object.assign(host, { files: next, fault: () => false });
  const fresh = await visit.inNewTab();
  assert.ok(await fresh.page.evaluate(() => window.isNext));
  await isKept(fresh, "app-next");
  await visit.reads("#message-words", "There is a new release");
  assert.equal(await fresh.text("#message-words"), "");
  host.stop();
  assert.equal(await releaseOf(await fresh.go()), "app-next");
  assert.equal(await fresh.text("#mute"), "Sound on");
});

test("it loads with the wrong type, and shows its progress on the way", async (t) => {
  const visit = await Visit.first(t, null);
  let sendTheRest;
  visit.host.fault = (name, response) => {
    if (isGame(name)) {
      const bytes = visit.host.files.get(name);
      response
        .writeHead(200, { "Content-Type": "text/plain" })
        .write(bytes.subarray(0, bytes.length / 2));
      sendTheRest = () => response.end(bytes.subarray(bytes.length / 2));
    }
    return isGame(name);
  };
  await visit.page.goto(visit.host.url, { waitUntil: "domcontentloaded" });
  await until("half way", () =>
    visit.page.$eval("#progress", (it) => Math.abs(it.position - 0.5) < 0.1),
  );
  await visit.look("loading");
  sendTheRest();
  await visit.isOn("Title");
});

test("a download that breaks says so, and can be tried again", async (t) => {
  const breakOff = (response) => response.write("\0asm", () => response.destroy());
  const refuse = (response) => response.writeHead(404).end();
  const sendAPage = (response) =>
    response.writeHead(200, { "Cache-Control": "max-age=600" }).end("<p>");
  const sendHalf = (response, bytes) => response.end(bytes.subarray(0, bytes.length / 2));
  for (const [file, fail] of [
    [".lzma", breakOff],
    [".lzma", refuse],
    [".lzma", sendAPage],
    [".lzma", sendHalf],
    ["_bg.wasm", sendAPage],
    ["/touch.js", refuse],
  ]) {
    const visit = await Visit.first(t, null);
    visit.host.fault = (name, response) =>
      name.endsWith(file) && (fail(response, visit.host.files.get(name)), true);
    await visit.page.goto(visit.host.url);
    await visit.reads("#loading-words", "could not be loaded");
    await visit.look("not-loaded");
    visit.host.fault = () => false;
    await Promise.all([visit.page.waitForNavigation(), visit.page.click("#retry")]);
    await visit.isOn("Title");
  }
});

test("a browser that cannot run it is told so", async (t) => {
  const visit = await Visit.first(t, null, { before: () => delete window.WebAssembly });
  await visit.page.goto(visit.host.url);
  await visit.reads("#loading-words", "This browser cannot run Mothloom");
});

test("in a frame it takes the keys only once it has been clicked", async (t) => {
  const visit = await Visit.first(t, null);
  const outer =
    '<input autofocus><iframe src="index.html?level=dusk-1&practice" width="500" height="300"></iframe>';
  visit.host.files.set("outer.html", Buffer.from(outer));
  await visit.page.goto(`${visit.host.url}outer.html`);
  const inner = Object.assign(new Visit(), { page: visit.page.frames()[1] });
  await inner.isOn("Play");
  await visit.press("p");
  assert.equal(await visit.page.$eval("input", (it) => it.value), "p");
  await visit.page.click("iframe");
  await visit.press("F1");
  await inner.isOn("InspectorScreen");
});
