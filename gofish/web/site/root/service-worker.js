// @ts-check
// The offline copy: one cache for each build, which holds only files that match the build's hashes.
// gofish/hosts/site/build/offline.py puts those above this text. It is a classic script, for Firefox.

/** @type {any} The DOM's types, which the other scripts need, have no service worker's scope. */
const worker = self;
/**
 * @type {{ build: string, version: string, hashes: Record<string, string>, others: string[],
 *   needsExtras: boolean }}
 */
const { build, version, hashes, others, needsExtras } = worker.gofishSite;

const ROOT = new URL("./", location.href).href;
const OURS = `gofish ${ROOT} `; // Another site on this origin has another folder.
const CURRENT = `${OURS}${build} ${version}`;
const HANDED_OVER = `${OURS}handed-over`; // see ../handover.js
const HASHES = `${ROOT}?hashes`; // Each cache has its build's list under this address.
const AT_ONCE = 4;

/** "Show the Python" and the board need these, and most learners never do. @param {string} path */
const isExtra = (path) => /\/(codemirror\.js|(more_stdlib|board|readers)\.zip)$/.test(path);
const PATHS = Object.keys(hashes);

/** The `others` are the languages that have a folder. Each is kept once it has been used. */
const languageOf = (/** @type {string} */ path) =>
  others.find((code) => new RegExp(`^${code}/|/languages/${code}[./]`).test(path)) ?? "";

/** @type {(languages: string[], withExtras?: boolean) => string[]} */
const needed = (languages, withExtras = false) =>
  PATHS.filter((path) =>
    (withExtras || needsExtras) && (isExtra(path) || path.endsWith(".mo")) ||
    !isExtra(path) && ["", ...languages].includes(languageOf(path))
  );

/** @param {string} path */
const addressOf = (path) => ROOT + path.split("/").map(encodeURIComponent).join("/");
/** What a file is called in any build. @param {string} address */
const nameOf = (address) => address.slice(ROOT.length).replace(/^static\/\w+\//, "");
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));
/** @type {(cacheName: string, address: string) => Promise<Response | undefined>} */
const kept = (cacheName, address) =>
  caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
/** @param {string} name */
const addressesIn = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);

/** @param {string[]} paths */
async function missing(paths) {
  const there = new Set(await addressesIn(CURRENT).catch(() => []));
  return paths.filter((path) => !there.has(addressOf(path)));
}
/** @param {string} language */
const isWhole = async (language) => (await missing(needed([language]))).length === 0;

/** The parts of the site that the copy lacks, as ../network.js names them. */
async function lacking() {
  const absent = new Set(await missing(PATHS));
  /** @type {[string, string[]][]} */
  const parts = [["course", needed([])], ["extras", needed([], true)]];
  for (const code of others) parts.push([code, needed([code])]);
  return parts.filter(([, paths]) => paths.some((path) => absent.has(path))).map(([part]) => part);
}

/** A host may rewrite a page's links, or add to it, so a page ends with its own hash. */
async function isGenuine(/** @type {string} */ path, /** @type {ArrayBuffer} */ bytes) {
  if (path.endsWith(".html")) return new TextDecoder().decode(bytes).includes(hashes[path]);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("") === hashes[path];
}

/** @type {(path: string, file?: Response) => Promise<Response | undefined>} If it is that file. */
async function checked(path, file) {
  if (!file?.ok) return;
  const bytes = await file.clone().arrayBuffer();
  if (!await isGenuine(path, bytes)) return;
  const given = file.headers.get("Content-Type") ?? "";
  const type = path.endsWith(".wasm") ? "application/wasm" : given;
  // Chrome keeps compiled code by a response's address and time, so the host's own is best. But
  // one from another address would send a script's imports there, and can't be shown as a page.
  if (file.url === addressOf(path) && !file.redirected && type === given) return file;
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/** Everything in this site's caches, of any build. */
async function holdings() {
  const names = await ourCaches().catch(() => []);
  const lists = await Promise.all(names.map(addressesIn));
  return names.flatMap((cache, at) => lists[at].map((address) => ({ cache, address })));
}

/**
 * A true copy of a file, from the nearest place that has one.
 * @type {(path: string, held: { cache: string, address: string }[]) => Promise<Response>}
 */
async function obtain(path, held) {
  const address = addressOf(path);
  const sources = [
    ...held.filter((one) => nameOf(one.address) === nameOf(address))
      .map((one) => () => kept(one.cache, one.address)),
    () => fetch(address, { cache: "force-cache" }), // what the page has loaded, however stale
    () => fetch(`${address}?${hashes[path]}`, { cache: "no-store" }), // past any cache on the way
  ];
  for (const source of sources) {
    const file = await source().then((file) => checked(path, file)).catch(() => undefined);
    if (file) return file;
  }
  throw new Error(`The host does not have this build's ${path}.`);
}

/** @type {(address: string, file: Response) => Promise<boolean>} Says whether there was room. */
const store = (address, file) =>
  caches.open(CURRENT).then((cache) => cache.put(address, file)).then(() => true, () => false);

/**
 * Fetches what the copy lacks, and fails if the host has not got it. With no room to keep the
 * files, only a new build goes on, since it must check them all.
 * @param {{ isNew?: boolean, withExtras?: boolean, language?: string }} options
 */
async function fill({ isNew = false, withExtras = false, language = "" }) {
  const held = await holdings();
  withExtras ||= held.some(({ address }) => isExtra(address));
  const pages = held.map(({ address }) => nameOf(address)).filter((name) => name.endsWith(".html"));
  const paths = await missing(needed([language, ...pages.map(languageOf)], withExtras));
  if (paths.length) await store(HASHES, new Response(JSON.stringify(hashes)));
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (let path; (path = paths.shift());) {
      if (!(await store(addressOf(path), await obtain(path, held))) && !isNew) return;
    }
  }));
}

/** @type {Promise<void>} */
let filling = Promise.resolve();
/** One at a time, so that no file is fetched twice. @param {boolean} withExtras */
const refill = (
  withExtras,
  language = "",
) => (filling = filling.then(() => fill({ withExtras, language })).catch(() => {}));

/** Deletes the caches that no page uses. Each page holds a lock with its build's name. */
async function tidy() {
  const { held = [] } = await navigator.locks.query();
  const inUse = held.map(({ name }) => `${name} `).filter((name) => !CURRENT.startsWith(name));
  for (const name of await ourCaches()) {
    if (worker.registration.installing || worker.registration.waiting) return;
    if (name !== CURRENT && !inUse.some((used) => name.startsWith(used))) await caches.delete(name);
  }
}

/** The way to the same page in the first language, for one whose own can't be had. */
async function inFirstLanguage(/** @type {string} */ path, /** @type {Request} */ request) {
  const code = languageOf(path);
  if (!code || request.mode !== "navigate" || !await isWhole("")) return;
  const address = new URL(addressOf(path.slice(code.length + 1)) + new URL(request.url).search);
  address.searchParams.set("lang", "offline");
  return Response.redirect(address);
}

/** @type {(path: string, request: Request) => Promise<Response>} */
async function ofThisBuild(path, request) {
  // A page from part of a copy might need files that the host no longer has.
  const [file, isSafe] = await Promise.all([
    kept(CURRENT, addressOf(path)),
    !path.endsWith(".html") || isWhole(languageOf(path)),
  ]);
  if (file && isSafe) return file;
  if (!isExtra(path)) {
    const instead = async () => await inFirstLanguage(path, request) ?? file ?? Response.error();
    return fetch(request).catch(instead);
  }
  const extra = await obtain(path, await holdings());
  await store(addressOf(path), extra.clone());
  return extra;
}

/** For a page that was open when this build came. @type {typeof ofThisBuild} */
async function ofAnotherBuild(path, request) {
  for (const name of await ourCaches().catch(() => [])) {
    const hash = (await (await kept(name, HASHES))?.json())?.[path];
    if (!hash) continue;
    const file = await kept(name, addressOf(path));
    if (file) return file;
    const same = PATHS.find((ours) => hashes[ours] === hash);
    if (same) return ofThisBuild(same, new Request(addressOf(same)));
  }
  return fetch(request);
}

/** The file that an address asks for, as a host would read or rewrite it. @param {string} address */
function pathOf(address) {
  try {
    const path = decodeURIComponent(address.slice(ROOT.length).replace(/[?#].*/, ""));
    const meant = [`${path}.html`, path.replace(/(^|\/)$/, "$1index.html")];
    return meant.find((one) => Object.hasOwn(hashes, one)) ??
      PATHS.find((one) => meant.includes(one.toLowerCase())) ?? path;
  } catch {
    return "";
  }
}

/** @typedef {{ waitUntil(work: Promise<unknown>): void }} Lasting */

worker.oninstall = (/** @type {Lasting} */ event) =>
  event.waitUntil((async () => {
    const signal = AbortSignal.timeout(20_000);
    await navigator.locks.request(HANDED_OVER, { signal }, () => {}).catch(() => {});
    await fill({ isNew: true });
    await worker.skipWaiting();
  })());

worker.onactivate = (/** @type {Lasting} */ event) => event.waitUntil(worker.clients.claim());

/** @param {Lasting & { request: Request, respondWith(file: Promise<Response>): void }} event */
worker.onfetch = (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const path = pathOf(request.url);
  const isListed = Object.hasOwn(hashes, path);
  if (!isListed && !path.startsWith("static/")) return;
  const file = (isListed ? ofThisBuild : ofAnotherBuild)(path, request);
  event.respondWith(file);
  if (isExtra(path)) event.waitUntil(file.then(() => refill(true), () => {}));
};

/** A page asks what the copy lacks. @param {Lasting & MessageEvent} event */
worker.onmessage = (event) =>
  event.waitUntil((async () => {
    const answer = async () => event.ports[0].postMessage({ lacking: await lacking() });
    await answer();
    if (!event.data.build) return;
    await refill(event.data.withExtras, event.data.language);
    // A page of an older build asks as soon as this one comes, when another may still be opening.
    if (event.data.build === build) await tidy().catch(() => {});
    await answer();
  })());
