// The book: its files, its pages in a browser, and the game in its lessons.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { inflateRawSync } from "node:zlib";

import { ROOT, readSite } from "./host.js";
import { DESKTOP, PHONE, Visit, until } from "./visit.js";

const MAIN_LESSONS = `strategy factory singleton state command observer composite iterator visitor
  flyweight proxy object_pool`.split(/\s+/);
const LESSON = "book/patterns/state.html";
const DIAGRAM = /<figure class="diagram" data-source="([^"]*)"><\/figure>/g;

const site = readSite({ book: true });
const text = (name) => site.get(name).toString();
const pages = [...site.keys()].filter((name) => name.endsWith(".html"));

/** Each Markdown page of design/, by the name of its page in the site. */
const written = new Map(
  fs
    .readdirSync(join(ROOT, "design"), { recursive: true })
    .filter((path) => path.endsWith(".md") && path !== "SUMMARY.md")
    .map((path) => [
      { "README.md": "book/map.html", "patterns/README.md": "book/index.html" }[path] ??
        `book/${path.replace(/md$/, "html")}`,
      fs.readFileSync(join(ROOT, "design", path), "utf8"),
    ]),
);

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"' };
const unescape = (html) => html.replace(/&(amp|lt|gt|quot);/g, (_, name) => ENTITIES[name]);
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** Runs in the page. A game pauses if a busy machine holds it up, so each frame is said to be on time. */
function keepFramesOnTime() {
  const { requestAnimationFrame } = window;
  let time = 0;
  window.requestAnimationFrame = (draw) => requestAnimationFrame(() => draw((time += 1000 / 60)));
}

/** A new profile costs more than most of these tests, so they share one. */
let reader;
after(async () => (await reader)?.host.stop());

async function newReader() {
  // The profile ends with the browser.
  const outlivesTest = { after: () => undefined };
  const visit = await Visit.first(outlivesTest, null, { book: true, before: keepFramesOnTime });
  const { page, host, errors } = visit;
  page.on("request", (request) => {
    if (!request.url().startsWith(host.url) && !/^(data|blob):/.test(request.url())) {
      errors.push(`asked for ${request.url()}`);
    }
  });
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
  return visit;
}

/**
 * Opens a page of the site. The test fails if it asks another host, or for a file that is missing.
 * Mermaid is slow to start, so the diagrams are taken out; one test draws them all in one page.
 */
async function read(t, name, screen = DESKTOP) {
  const visit = await (reader ??= newReader());
  const { page, host, errors } = visit;
  t.after(() => assert.deepEqual(errors.splice(0), []));
  for (const name of written.keys()) {
    host.files.set(name, Buffer.from(text(name).replace(DIAGRAM, "")));
  }
  host.served = [];
  await page.setViewport(screen);
  await page.goto(name ? host.url + name : "about:blank");
  return visit;
}

const hasFetched = (visit, ending) => visit.host.served.some(({ name }) => name.endsWith(ending));

/** Runs the book's builder, but not mdBook, on a project that has only these files and web/. */
function prepare(t, files) {
  const project = fs.mkdtempSync(join(tmpdir(), "mothloom-"));
  t.after(() => fs.rmSync(project, { recursive: true }));
  fs.symlinkSync(join(ROOT, "web"), join(project, "web"));
  for (const [path, text] of Object.entries({ "design/SUMMARY.md": "[A](a.md)", ...files })) {
    fs.mkdirSync(dirname(join(project, path)), { recursive: true });
    fs.writeFileSync(join(project, path), text);
  }
  const builder = join(ROOT, "target/wasm/build/debug/site-builder");
  const mermaid = join(ROOT, "target/book/mermaid/node_modules/@mermaid-js/tiny");
  const { status, stderr } = spawnSync(builder, ["book", "true", mermaid, "draft", "site"], {
    cwd: project,
    encoding: "utf8",
  });
  return { status, stderr, draft: join(project, "draft/src") };
}

test("every link leads to a file of the site and to an anchor in it, and nothing is loaded from elsewhere", () => {
  const top = "http://host/folder/";
  const faults = [];
  for (const name of pages) {
    const tags = /<(\w+)\s(?:[^<>]*?\s)?(?:href|src)="([^"]*)"/g;
    for (const [, tag, link] of text(name).matchAll(tags)) {
      const url = new URL(unescape(link), top + name);
      const file = decodeURIComponent(url.pathname).replace("/folder/", "") || "index.html";
      const anchor = decodeURIComponent(url.hash.slice(1));
      const isSound = url.href.startsWith(top)
        ? site.has(file) && (!anchor || text(file).includes(` id="${anchor}"`))
        : tag === "a" && url.host !== "host";
      if (!isSound) {
        faults.push(`${name}: ${link}`);
      }
    }
  }
  assert.deepEqual(faults, []);
  assert.match(text("index.html"), /href="book\/index.html"/);
});

test("the manifest that a relay serves from lists every other file of the site", () => {
  const manifest = "mothloom-files.txt";
  const expected = [...site.keys()].filter((name) => name !== manifest);
  assert.deepEqual(text(manifest).split("\n").sort(), expected.sort());
});

test("every page of design/ is in the contents, with the excerpts that a code host shows", () => {
  const listed = matches(text("book/toc.html"), /<a href="([^"]*)"/g).map((it) => `book/${it}`);
  for (const [name, markdown] of written) {
    assert.ok(listed.includes(name), `${name} is not in the contents`);
    const shown = matches(text(name), /<\/figcaption>\s*<pre><code[^>]*>(.*?)<\/code>/gs);
    const quoted = matches(markdown, /^```rust\n\/\/ \S+#\S+\n(.*?)\n```$/gms);
    assert.deepEqual(shown.map(unescape), quoted, name);
  }
});

test("an excerpt comes from the source, and a linked folder leaves a learner's work out", (t) => {
  const { status, stderr, draft } = prepare(t, {
    "design/a.md": "```rust\n// src/a.rs#part\nold();\n```\n\n[All](../src) `[not](a/link)`",
    "src/a.rs": "    // ANCHOR: part\n    new::<u8>();\n    // ANCHOR_END: part\n",
    "src/mine/answer.rs": "",
  });
  assert.equal(status, 0, stderr);
  const page = fs.readFileSync(join(draft, "a.md"), "utf8");
  assert.match(page, /href="source\/src\/a.rs.html#part">src\/a.rs<.*>new::&lt;u8&gt;\(\);&#10;</);
  assert.ok(page.endsWith("[All](source/src/index.html) `[not](a/link)`"), page);
  assert.deepEqual(fs.readdirSync(join(draft, "source/src")), ["a.rs.html", "index.html"]);
});

test("a missing marker, a broken link or a page that is not in the contents fails the build", (t) => {
  for (const [files, complaint] of [
    [
      { "design/a.md": "# A\n\n```rust\n// a.rs#gone\n```\n", "a.rs": "" },
      /design\/a.md:3.*a.rs needs one `\/\/ ANCHOR: gone`/s,
    ],
    [{ "design/a.md": "[B](b.rs)" }, /design\/a.md:1.*the link to b.rs leads nowhere/s],
    [{ "design/a.md": "", "design/more/b.md": "" }, /design\/more\/b.md is missing from design/],
  ]) {
    const { status, stderr } = prepare(t, files);
    assert.equal(status, 1);
    assert.match(stderr, complaint);
  }
});

test("every diagram can be drawn, and a page draws its own in the theme's colours", async (t) => {
  const { page, host } = await read(t, null, { width: PHONE.width, height: PHONE.height });
  const flowchart = "flowchart LR\n" + [..."abcdefghij"].join(" --> ");
  const tooWide = `<main><figure class="diagram" data-source="${flowchart}"></figure></main>`;
  const name = "book/patterns/wide.html";
  host.files.set(name, Buffer.from(text(LESSON).replace(/<main>.*<\/main>/s, tooWide)));
  await page.goto(host.url + name);
  await page.waitForSelector(".diagram svg");
  assert.ok(await page.$eval(".diagram", (it) => it.scrollWidth > it.clientWidth), "it was shrunk");
  assert.ok(await page.$eval(".content", (it) => it.scrollWidth <= it.clientWidth));

  const ink = () => page.$eval(".diagram svg", (svg) => getComputedStyle(svg).fill);
  const textColour = () => page.$eval("main", (main) => getComputedStyle(main).color);
  const light = await ink();
  assert.equal(light, await textColour());
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await until("a dark diagram", async () => (await ink()) !== light);
  assert.equal(await ink(), await textColour());

  const diagrams = [...written].flatMap(([name, markdown]) => {
    const sources = matches(text(name), DIAGRAM).map(unescape);
    assert.deepEqual(sources, matches(markdown, /^```mermaid\n(.*?)\n```$/gms), name);
    return sources.map((source) => ({ name, source }));
  });
  assert.ok(diagrams.length >= MAIN_LESSONS.length);
  const faults = await page.evaluate((diagrams) => {
    // With no page to lay out round them, they are drawn sooner.
    document.body.replaceChildren();
    const draw = ({ name, source }, index) =>
      window.mermaid.render(`test-${index}`, source).then(
        ({ svg }) => !svg.includes("<g") && `${name}: a diagram is empty`,
        (error) => `${name}: ${error.message}`,
      );
    return Promise.all(diagrams.map(draw));
  }, diagrams);
  assert.deepEqual(faults.filter(Boolean), []);
});

test("search finds a lesson, whose answers are hidden and whose excerpts lead to their files", async (t) => {
  const visit = await read(t, "book/commands.html");
  const { page } = visit;
  await page.click("#mdbook-search-toggle");
  await page.waitForSelector("#mdbook-searchbar", { visible: true });
  await page.keyboard.sendCharacter("flyweigh");
  await visit.press("t");
  const best =
    '#mdbook-searchresults li:first-child a[href*="/flyweight.html?highlight=flyweight"]';
  await page.waitForSelector(best);
  assert.ok(!hasFetched(visit, "mermaid.js"), "a page with no diagram fetched Mermaid");
  assert.doesNotMatch(text("book/searchindex.js"), /source\/src/);
  await Promise.all([page.waitForNavigation(), page.click(best)]);

  const shown = () => page.$$eval("details > p", (all) => all.map((it) => it.checkVisibility()));
  assert.deepEqual(new Set(await shown()), new Set([false]));
  await page.click("details summary");
  assert.equal((await shown())[0], true);

  await Promise.all([page.waitForNavigation(), page.click(".excerpt figcaption a")]);
  assert.ok(await page.$(".band:target ~ pre .hljs-keyword"));
});

test("each main lesson has a link that the game accepts, to its own page with endless spools", async (t) => {
  const queries = MAIN_LESSONS.map((lesson) => {
    const links = matches(text(`book/patterns/${lesson}.html`), /"\.\.\/\.\.\/index.html(\?.*?)"/g);
    assert.equal(links.length, 1, `the live games in ${lesson}`);
    const query = new URLSearchParams(unescape(links[0]));
    assert.deepEqual([query.get("underside"), query.get("practice")], [lesson, ""]);
    return [...query].flat();
  });
  // Loading the page twelve times would be slow, so its game is started again with each link.
  const { page } = await read(t, "index.html?nosave");
  await page.waitForSelector("[data-screen]");
  const opened = await page.evaluate(async (queries) => {
    const folder = new URL(`${document.documentElement.dataset.release}/`, location.href);
    const { start } = await import(`${folder}mothloom.js`);
    const { Browser } = await import(`${folder}browser.js`);
    const apps = queries.map((query) => start(new Browser(), query));
    return apps.map((app) => app.link_fault() ?? JSON.parse(app.new_status()).screen);
  }, queries);
  assert.deepEqual(opened, Array(queries.length).fill("InspectorScreen"));
});

test("the live game waits to be started, plays, pauses when it is left, and saves nothing", async (t) => {
  // The reader has played before, so the service worker is there, and so is a setting of theirs.
  const visit = await read(t, "index.html");
  const { page, host } = visit;
  await visit.isOn("Title");
  await visit.press("m");
  await page.waitForFunction(
    async () => (await navigator.serviceWorker.ready).active.state === "activated",
  );
  await Promise.all([page.waitForNavigation(), page.click("#open-book")]);
  assert.match(await page.title(), /design patterns in Rust/);
  await page.goto(host.url + LESSON);
  assert.ok(await page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  const saves = () => page.evaluate(() => ({ ...localStorage }));
  const before = await saves();
  assert.equal(page.frames().length, 1);

  await page.click(".live-game button");
  const frame = await (await page.waitForSelector(".live-game iframe")).contentFrame();
  const game = Object.assign(new Visit(), { page: frame });
  await frame.waitForSelector('[data-screen="InspectorScreen"]');
  assert.ok((await game.box("#cloth")).height >= 360);
  assert.equal(await game.text("#mute"), "Sound on");
  await game.wait(30);
  await page.keyboard.down(" ");
  await game.wait(10);
  await page.keyboard.up(" ");

  // State is page 4, so that key leaves the lit tab where it is, and the next key moves it.
  const tabsAfter = async (key) => {
    await visit.press(key);
    await game.wait(2);
    return frame.$eval("#cloth", (cloth) =>
      cloth.getContext("2d").getImageData(0, 0, cloth.width, 24).data.join(),
    );
  };
  const first = await tabsAfter("Shift");
  assert.ok((await tabsAfter("4")) === first, "the game opened on another page");
  assert.ok((await tabsAfter("5")) !== first, "the keys do not reach the game");

  const scrolled = () => page.evaluate(() => scrollY);
  const top = await scrolled();
  await page.mouse.wheel({ deltaY: 900 });
  await until("the lesson scroll", async () => (await scrolled()) > top);
  await page.waitForSelector(".live-game:not(.active)");
  await page.$eval(".live-game", (it) => it.scrollIntoView());
  await game.comesToRest();

  await page.click(".live-game button");
  await visit.press("p m");
  await game.wait(5);
  await page.keyboard.down("Shift");
  await visit.press("Tab");
  await page.keyboard.up("Shift");
  await page.waitForSelector(".live-game button:focus");
  await game.comesToRest();

  await frame.$eval("#save-replay", (button) => button.click());
  const replay = await until("a replay", () => frame.evaluate(() => window.downloads[0]));
  assert.ok(JSON.parse(await game.verify(replay.bytes)).throws > 0);
  // design/formats.md lays out these bytes.
  assert.ok(inflateRawSync(Buffer.from(replay.bytes).subarray(28, -8)).includes('"practice":true'));

  // A game saves all that it can as its page closes.
  await page.$eval(".live-game iframe", (frame) => frame.remove());
  assert.deepEqual(await saves(), before);
});
