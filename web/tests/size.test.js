// The download has a limit. It is counted as web/bench/measure.js counts it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Visit } from "./visit.js";

const MOST_BYTES = 650_000;

test("all that is fetched to play and to keep offline is 650 kB or less, gzipped", async (t) => {
  const visit = await Visit.first(t, "", { gzip: true });
  await visit.page.evaluate(() => navigator.serviceWorker.ready);
  const bytes = visit.host.served.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= MOST_BYTES, `the download is ${bytes} bytes`);
});
