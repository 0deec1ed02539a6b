// Files and folders that are dropped on the page or chosen with a button. The game reads them.

import { byId, showMessage } from "./elements.js";

/** @import { Browser } from "./browser.js" */
/** @import { Game } from "./game.js" */
/** @import { App } from "./mothloom.js" */

/** The folder that the game finds them in. */
const FOLDER = "what was dropped";
/** Several things of which one has such a name are the contents of one pack, which is called this. */
const PART_OF_A_PACK = /^(levels|kinds\.toml|pack\.toml)$/i;
const LOOSE_PACK = "dropped-pack";
/** One byte past the largest file that the game takes, so that it refuses a larger one itself. */
const MAX_BYTES = 64 * 2 ** 20 + 1;
/** The same, for a file in a folder. Those that the game reads are text. */
const MAX_BYTES_IN_FOLDER = 2 ** 20 + 1;
/** More than the fullest pack has. */
const MAX_FILES = 2000;

/** @typedef {[path: string, contents: Blob]} Found */

/**
 * Adds `entry` to `found`, with all that is in it but for what is hidden.
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 * @param {{ seen: number }} count
 */
async function walk(entry, found, count) {
  if (++count.seen > MAX_FILES) {
    throw new Error(`is over the limit of ${MAX_FILES} files`);
  }
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((done, failed) =>
      /** @type {FileSystemFileEntry} */ (entry).file(done, failed),
    );
    found.push([path, file.slice(0, MAX_BYTES_IN_FOLDER)]);
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} A folder is listed in batches, until one is empty. */
  const batch = () => new Promise((done, failed) => reader.readEntries(done, failed));
  for (let entries = await batch(); entries.length > 0; entries = await batch()) {
    for (const inner of entries.filter(({ name }) => !name.startsWith("."))) {
      await walk(inner, found, count);
    }
  }
}

/**
 * Puts a folder in the place of the zip at `key`, and gives a line for each fault.
 * @param {string} key
 * @param {Map<string, Uint8Array>} files
 * @returns {Promise<string[]>}
 */
async function unpack(key, files) {
  try {
    const { default: init, unzip } = await import("./unzip.js");
    await init({ module_or_path: new URL("unzip_bg.wasm", import.meta.url) });
    const unpacked = unzip(key, files.get(key) ?? new Uint8Array());
    files.delete(key);
    for (let at = 0; at < unpacked.length; at += 2) {
      files.set(unpacked[at], new TextEncoder().encode(unpacked[at + 1]));
    }
    return [];
  } catch (faults) {
    const advice =
      "the first zip needs the network, and the newest release. Check your connection, and reload the page";
    return Array.isArray(faults)
      ? faults
      : [`${key.slice(FOLDER.length + 1)}: cannot be unpacked; ${advice}`];
  }
}

/**
 * Opens each in turn, as the desktop does, and shows all that is wrong with any.
 * @param {Game} game
 * @param {Browser} browser
 * @param {(File | FileSystemEntry)[]} items
 */
async function open(game, browser, items) {
  // Reading may take a while, in which nobody is playing.
  game.act((app) => app.lose_focus());
  /** @type {Map<string, Uint8Array>} */
  const dropped = new Map();
  const isOnePack = items.length > 1 && items.some(({ name }) => PART_OF_A_PACK.test(name));
  const folder = isOnePack ? `${FOLDER}/${LOOSE_PACK}` : FOLDER;
  /** @type {Set<string>} */
  const keys = new Set();
  const faults = [];
  const count = { seen: 0 };
  let room = MAX_BYTES;
  for (const item of items) {
    try {
      /** @type {Found[]} */
      const found = item instanceof File ? [[item.name, item.slice(0, MAX_BYTES)]] : [];
      if (!(item instanceof File)) {
        await walk(item, found, count);
      }
      room -= found.reduce((sum, [, contents]) => sum + contents.size, 0);
      if (room < 0 || found.length === 0) {
        throw new Error(
          room < 0 ? "takes the files over the limit of 64 MiB" : "is an empty folder",
        );
      }
      for (const [path, contents] of found) {
        dropped.set(`${folder}/${path}`, new Uint8Array(await contents.arrayBuffer()));
      }
      keys.add(isOnePack ? folder : `${folder}/${item.name}`);
    } catch (error) {
      const cause =
        error instanceof DOMException ? "cannot be read" : /** @type {Error} */ (error).message;
      faults.push(`${item.name}: ${cause}`);
    }
  }
  for (const key of keys) {
    /** @type {<T>(action: (app: App) => T) => T | undefined} */
    const withFiles = (action) => browser.lending(dropped, () => game.act(action));
    const inZip = withFiles((app) => app.is_zip(key)) ? await unpack(key, dropped) : [];
    faults.push(...(inZip.length > 0 ? inZip : (withFiles((app) => app.open(key)) ?? [])));
  }
  // The desktop finds a level's pack round it, and a browser is shown nothing but the file.
  const mayLackItsPack = faults.length > 0 && items.every(({ name }) => /\.toml$/i.test(name));
  showMessage(
    mayLackItsPack
      ? [...faults, "If it is part of a pack, open the pack's whole folder or zip."]
      : faults,
  );
}

/**
 * @param {Game} game
 * @param {Browser} browser
 */
export function listenForFiles(game, browser) {
  const menu = byId("menu", HTMLDialogElement);
  const chooser = byId("chooser", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    // So that the same file can be chosen again, once it has been put right.
    chooser.value = "";
    menu.close();
    open(game, browser, files);
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    // They can be asked for only during the event.
    const items = [...(event.dataTransfer?.items ?? [])].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    });
    menu.close();
    open(game, browser, items);
  });
}
