// The line of Today's Cloth, and the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Visit } from "./visit.js";

const LINE = /Mothloom \d{4}-\d\d-\d\d \D+ [1-9][\d,]*/;

/** Scores something, leaves, and picks Copy the line. */
async function copyTheLine(visit) {
  await visit.scoreByKeys();
  await visit.press("Escape ArrowUp Enter");
  await visit.isOn("GameOver");
  await visit.comesToRest();
  await visit.press("Enter");
  await visit.isOn("Today");
  await visit.press("ArrowDown Enter");
}

test("the line of Today's Cloth goes to the clipboard", async (t) => {
  const visit = await Visit.first(t, "?mode=today");
  const allowed = ["clipboard-read", "clipboard-sanitized-write"];
  await visit.profile.overridePermissions(new URL(visit.host.url).origin, allowed);
  await copyTheLine(visit);
  await visit.reads("#notice", "Copied");
  assert.match(await visit.page.evaluate(() => navigator.clipboard.readText()), LINE);
});

test("where there is no clipboard, the line is shown as text that can be selected", async (t) => {
  const before = () => Object.defineProperty(navigator, "clipboard", { value: undefined });
  const visit = await Visit.first(t, "?mode=today", { before });
  await copyTheLine(visit);
  await visit.reads("#notice", "could not be put on the clipboard");
  assert.match(await visit.text("#message-words"), LINE);
  const selects = await visit.page.$eval("#message-words", (it) => getComputedStyle(it).userSelect);
  assert.notEqual(selects, "none");
});
