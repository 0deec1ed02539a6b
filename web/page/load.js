// Fetches, decompresses and compiles the game, and shows how far that has come.

import initDecompressor, { Decompressor } from "./decompressor.js";
import { byId } from "./elements.js";
import init from "./mothloom.js";

/** The milliseconds without a byte after which a download is taken to be broken. */
const PATIENCE = 20000;

/**
 * @param {AbortSignal} signal
 * @returns {Promise<TransformStream<Uint8Array, Uint8Array>>}
 */
async function loadDecompressor(signal) {
  const response = await fetch(byId("decompressor-file", HTMLLinkElement).href, { signal });
  await initDecompressor({ module_or_path: await response.arrayBuffer() });
  const decompressor = new Decompressor();
  return new TransformStream({
    transform: (chunk, output) => output.enqueue(decompressor.push(chunk)),
    flush: (output) => output.enqueue(decompressor.finish()),
  });
}

/** @returns {Promise<WebAssembly.Memory>} */
export async function loadGame() {
  const link = byId("game-file", HTMLLinkElement);
  const progress = byId("progress", HTMLProgressElement);
  // The host's own count may be of compressed bytes, or missing.
  progress.max = Number(link.dataset.bytes);

  const stop = new AbortController();
  const wait = () => setTimeout(() => stop.abort(), PATIENCE);
  let timer = wait();
  try {
    const decompressor = await loadDecompressor(stop.signal);
    const response = await fetch(link.href, { signal: stop.signal });
    if (!response.ok || !response.body) {
      throw new Error(`the host answered ${response.status}`);
    }
    /** @type {TransformStream<Uint8Array, Uint8Array>} */
    const counter = new TransformStream({
      transform(chunk, output) {
        progress.value += chunk.length;
        clearTimeout(timer);
        timer = wait();
        output.enqueue(chunk);
      },
    });
    // It is compiled as it arrives, whatever type the host said that it was.
    const headers = { "Content-Type": "application/wasm" };
    const game = new Response(response.body.pipeThrough(counter).pipeThrough(decompressor), {
      headers,
    });
    return (await init({ module_or_path: game })).memory;
  } finally {
    clearTimeout(timer);
  }
}
