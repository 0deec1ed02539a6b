// A plain file host on loopback, which serves the site from a folder and can be made to misbehave.

import { once } from "node:events";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SITE = join(ROOT, "target/site");
const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Each file of the built site, by its path. The book is large, and few tests need it. */
export function readSite({ book = false } = {}) {
  const all = readdirSync(SITE, { recursive: true });
  const names = all.filter((name) => book || !name.startsWith("book"));
  const files = names.filter((name) => statSync(join(SITE, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(SITE, name))]));
}

export class Host {
  /** Each file, by its path. */
  files;
  /** Each path that was asked for, and the bytes of the answer. */
  served = [];
  /** Given the path and the response; if it returns true, it has answered. */
  fault = () => false;
  #zipped = new WeakMap();
  #server = createServer((request, response) => this.#answer(request, response));

  static async start({ gzip = false, book = false } = {}) {
    const host = new Host();
    host.files = readSite({ book });
    if (gzip) {
      host.files.forEach((bytes) => host.#zipped.set(bytes, gzipSync(bytes)));
    }
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#server.address().port}${FOLDER}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request, response) {
    const path = request.url.split("?")[0];
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : path;
    if (this.fault(name, response)) {
      return;
    }
    const file = this.files.get(name);
    const bytes = (file && this.#zipped.get(file)) ?? file ?? "";
    this.served.push({ name, bytes: bytes.length, status: file ? 200 : 404 });
    response.writeHead(file ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      // As many hosts do. It is also what could keep an old release alive.
      "Cache-Control": "max-age=600",
      ...(file && bytes !== file ? { "Content-Encoding": "gzip" } : {}),
    });
    response.end(bytes);
  }
}
