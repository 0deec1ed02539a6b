// Keeps one whole release, so that the game opens with no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "{{release}}";
/** @type {Record<string, string>} Each file but the page, and its hash. */
const FILES = JSON.parse(`{{files}}`);
/** Few players open a zip, so its code is kept only from the first time that one does. */
const FETCHED_WHEN_USED = "/unzip";
const PAGE = "index.html";
/** Another copy of the game may be in another folder of the same site. */
const PREFIX = `mothloom ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE;
/** The milliseconds that a poor network gets to send the page, before the kept one is used. */
const PATIENCE = 2500;

/**
 * It fails if the host sends anything but this release's file. The browser's own cache is tried
 * first, as the page has just filled it; but it is given nothing, in case that is wrong.
 * @param {string} file
 * @returns {Promise<Response>}
 */
function fetchChecked(file) {
  /** @param {RequestCache} cache */
  const from = (cache) => fetch(file, { integrity: FILES[file], mode: "same-origin", cache });
  return from("only-if-cached").catch(() => from("no-store"));
}

/**
 * @param {string} file
 * @returns {Promise<Response>}
 */
async function keptFile(file) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(file);
  if (kept) {
    return kept;
  }
  const response = await fetchChecked(file);
  // With no room for it, it is only fetched again next time.
  await cache.put(file, response.clone()).catch(console.warn);
  return response;
}

/** Fails, and leaves the last release in use, unless every file is this release's. */
async function keepRelease() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE)) {
    throw new Error("the page is of another release");
  }
  const cache = await caches.open(CACHE);
  const wanted = Object.keys(FILES).filter((file) => !file.includes(FETCHED_WHEN_USED));
  await Promise.all(wanted.map(async (file) => cache.put(file, await fetchChecked(file))));
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  // A page that is open has loaded all that it needs to play.
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) {
    page.postMessage(RELEASE);
  }
}

/**
 * The host's page if it answers, so that a new release is played at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fetched = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fetched.catch(() => undefined), late]);
  if (answer instanceof Response && (answer.ok || answer.type === "opaqueredirect")) {
    return answer;
  }
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetched;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const file = request.url.split(/[?#]/)[0].replace(worker.registration.scope, "");
  if (request.mode === "navigate" && (file === "" || file === PAGE)) {
    event.respondWith(newestPage(request));
  } else if (Object.hasOwn(FILES, file)) {
    event.respondWith(keptFile(file));
  }
});
