// Packs, levels and replays that are dropped on the page or chosen with a button.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { desktop } from "./desktop.js";
import { ROOT } from "./host.js";
import { PRACTICE, Visit, fillStorage } from "./visit.js";

const read = (path) => readFileSync(join(ROOT, path));
const LEVEL = 'name = "Mine"\n[[cast]]\nmoths = "D D D"\n';

test("a level and a replay open when they are dropped, and a replay when it is chosen", async (t) => {
  const visit = await Visit.first(t);
  await visit.drop("mine.toml", Buffer.from(`\ufeff${LEVEL.replaceAll("\n", "\r\n")}`, "utf16le"));
  await visit.isOn("Play");
  assert.equal((await visit.result()).level, "mine");
  await visit.drop("no ending", read("tests/replays/tangle.replay"));
  await visit.isOn("Watch");
  await visit.go();
  await visit.choose("#open-file", join(ROOT, "tests/replays/pack.replay"));
  await visit.isOn("Watch");
  assert.deepEqual(await visit.result(), JSON.parse(read("tests/replays/pack.json")));
});

test("a zip plays, is there after a reload, and can be removed; its name stays text", async (t) => {
  const visit = await Visit.first(t);
  assert.ok(!visit.host.served.some(({ name }) => name.includes("unzip")));
  for (const [sample, name] of [
    ["pack-lzma.zip", "<b>a.zip"],
    ["pack-deflate64.zip", "b.zip"],
  ]) {
    await visit.go();
    await visit.drop(name, read(`tests/samples/${sample}`));
    await visit.isOn("Map");
    assert.equal(await visit.text("#message-words"), "");
  }
  await visit.go();
  await visit.openModes();
  await visit.press("ArrowUp ArrowUp ArrowUp Enter Enter Enter");
  await visit.isOn("Play");
  const levels = desktop(t).run(
    "levels",
    "--json",
    "--pack",
    join(ROOT, "tests/samples/pack-lzma.zip"),
  );
  assert.equal((await visit.result()).level, JSON.parse(levels.stdout.split("\n")[0]).id);

  await visit.go();
  await visit.openModes();
  await visit.press("ArrowUp ArrowUp ArrowUp Enter");
  await visit.page.click("#open-menu");
  assert.equal(await visit.text("#packs"), "<b>a.zipRemoveb.zipRemove");
  await visit.page.click("#packs button");
  assert.equal(await visit.text("#packs"), "b.zipRemove");
  await visit.page.click("#menu form button");
  await visit.press("Enter");
  await visit.isOn("Map");
});

test("a pack plays when its folder or its contents are dropped, and full storage keeps the earlier copy", async (t) => {
  const { file, run } = desktop(t);
  run("new-pack", "meadow");
  const manifest = readFileSync(file("meadow/pack.toml"), "latin1");
  const visit = await Visit.first(t);
  const session = await visit.page.createCDPSession();
  const drop = async (names) => {
    await visit.go();
    const data = { items: [], files: names.map(file), dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
    }
    await visit.isOn("Map");
  };
  await drop(readdirSync(file("meadow")).map((name) => `meadow/${name}`));
  assert.equal(await visit.text("#message-words"), "");
  assert.equal(await visit.stored("packs/dropped-pack/pack.toml"), manifest);
  await drop(["meadow"]);
  await visit.page.evaluate(fillStorage);
  await drop(["meadow"]);
  await visit.reads("#message-words", "meadow plays, but is not kept for next time");
  assert.equal(await visit.stored("packs/meadow/pack.toml"), manifest);
});

test("a bad file gets the desktop's message as text, and the game only pauses", async (t) => {
  const { file, run } = desktop(t);
  const visit = await Visit.first(t, PRACTICE);
  for (const [name, bytes, ...command] of [
    ["bad.toml", `${LEVEL}sway = "<img src=x>"\nspacing = -1\n`, "check"],
    ["cut.zip", read("tests/samples/pack-lzma.zip").subarray(0, 300), "check"],
    ["empty.zip", "", "check"],
    ["cut.replay", read("tests/replays/today.replay").subarray(0, 300), "replay", "--verify"],
    ["other.json", "{}", "import-saves"],
  ]) {
    writeFileSync(file(name), bytes);
    const said = run(...command, name).stderr.trim();
    assert.ok(said.startsWith(name), said);
    await visit.drop(name, bytes);
    await visit.reads("#message-words", name);
    const advice = name.endsWith(".toml")
      ? "\nIf it is part of a pack, open the pack's whole folder or zip."
      : "";
    assert.equal(await visit.text("#message-words"), said + advice);
    await visit.isOn("Pause");
    await visit.press("Escape");
    await visit.isOn("Play");
  }
  assert.equal(await visit.page.$("img"), null);
  await visit.drop("photo.jpg", "JFIF");
  await visit.reads("#message-words", "photo.jpg: is not a pack, a level or a replay");
});
