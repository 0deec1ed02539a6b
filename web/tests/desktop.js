// The desktop game, to compare the page with.

import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

import { ROOT } from "./host.js";

const PROGRAM =
  process.env.MOTHLOOM || resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/mothloom");

/** A folder that lasts as long as the test `t`, and a way to run `mothloom` in it. */
export function desktop(t) {
  const folder = mkdtempSync(join(tmpdir(), "mothloom-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return {
    file: (name) => join(folder, name),
    run: (...words) => spawnSync(PROGRAM, words, { cwd: folder, encoding: "utf8" }),
    /** The same, while the test goes on. It fails if the program does. */
    start: (...words) => promisify(execFile)(PROGRAM, words, { cwd: folder, signal: t.signal }),
    /** Starts a relay on loopback, and gives the address of its page. */
    async serve() {
      const site = join(ROOT, "target/site");
      const relay = spawn(PROGRAM, ["serve", "--listen", "127.0.0.1:0", "--site", site]);
      t.after(() => relay.kill());
      return String(await once(relay.stdout, "data")).match(/http:\/\/[\d.:]+\//)[0];
    },
  };
}
