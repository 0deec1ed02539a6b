// What the page lends the game: its files, the time and chance. It is the `Browser` trait of
// `src/platform/web/host.rs`.
//
// Saves are in localStorage, whose writes are done when the call returns. A phone may give a page
// that it is closing no time for anything slower. A value is the file's bytes, a character each.

import { MemoryStorage } from "./memory-storage.js";
import { Sockets } from "./sockets.js";

/** The game's files begin with this. What the page notes for itself begins with the other. */
const FILES = "mothloom/";
const NOTES = "mothloom.";
const WRITTEN = "written.";
/** The characters that replays and packs must leave free, so that scores can always be saved. */
const SPARE_ROOM = 64 * 1024;

/** With `nosave` in the link, the game begins with a copy of the saves, and changes only that. */
const isSaving = !new URLSearchParams(location.search).has("nosave");
/** @type {MemoryStorage | undefined} */
let copy;

/** @returns {MemoryStorage | Storage} */
function openStorage() {
  return isSaving ? localStorage : (copy ??= MemoryStorage.copyOfLocal());
}

/**
 * Even naming localStorage throws in some frames and private windows.
 * @template T
 * @param {(storage: MemoryStorage | Storage) => T} use
 * @returns {T | undefined}
 */
function withStorage(use) {
  try {
    return use(openStorage());
  } catch {
    return undefined;
  }
}

export class Browser {
  /** @type {Map<string, Uint8Array>} Files that are being opened. They are not stored. */
  #dropped = new Map();
  #hasAskedToPersist = false;
  sockets = new Sockets();

  /**
   * Lets the game read `files` while `work` runs.
   * @template T
   * @param {Map<string, Uint8Array>} files
   * @param {() => T} work
   */
  lending(files, work) {
    this.#dropped = files;
    const result = work();
    this.#dropped = new Map();
    return result;
  }

  now() {
    return Date.now();
  }

  uptime() {
    return performance.now();
  }

  relay() {
    const { href } = new URL(".", location.href);
    return href.startsWith("http") ? href.replace("http", "ws") : undefined;
  }

  random() {
    return Math.random();
  }

  keys() {
    const stored = withStorage(Object.keys)?.filter((key) => key.startsWith(FILES));
    return [...(stored ?? []), ...this.#dropped.keys()];
  }

  /**
   * @param {string} key
   * @returns {Uint8Array | undefined}
   */
  read(key) {
    const text = key.startsWith(FILES) ? withStorage((storage) => storage.getItem(key)) : undefined;
    if (typeof text !== "string") {
      return this.#dropped.get(key);
    }
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  }

  /** @param {string} key */
  writtenAt(key) {
    return Number(this.noted(WRITTEN + key)) || 0;
  }

  /**
   * @param {string} key
   * @param {Uint8Array} bytes
   * @returns {string | undefined} Why it could not be stored.
   */
  write(key, bytes) {
    const isBulky = key.includes("/", FILES.length);
    try {
      if (isBulky) {
        openStorage().setItem(`${NOTES}spare`, " ".repeat(SPARE_ROOM));
      }
      openStorage().setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return `the browser's storage is ${isFull ? "full" : "blocked"}, but Menu can export your saves`;
    } finally {
      this.note("spare", undefined);
    }
    this.note(WRITTEN + key, String(this.now()));
    // Firefox asks the player, so this waits until there is something to lose.
    if (isSaving && key.endsWith("progress.jsonl") && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(console.warn);
    }
    return undefined;
  }

  /** @param {string} key */
  remove(key) {
    withStorage((storage) => storage.removeItem(key));
    this.note(WRITTEN + key, undefined);
  }

  /**
   * @param {string} name
   * @param {Uint8Array | Blob} contents
   */
  download(name, contents) {
    const link = document.createElement("a");
    // With a type that it knows, a phone would change the name's ending.
    link.href = URL.createObjectURL(
      new Blob([contents.slice()], { type: "application/octet-stream" }),
    );
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  /** @param {string} name */
  noted(name) {
    return withStorage((storage) => storage.getItem(NOTES + name)) ?? undefined;
  }

  /**
   * Keeps a fact of the page's own, if it can. `undefined` forgets it.
   * @param {string} name
   * @param {string | undefined} value
   */
  note(name, value) {
    withStorage((storage) =>
      value === undefined ? storage.removeItem(NOTES + name) : storage.setItem(NOTES + name, value),
    );
  }
}
