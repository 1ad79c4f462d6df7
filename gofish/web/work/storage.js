// @ts-check
// Where this course keeps work in this browser. docs/kept-work.md gives the keys.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem"> & { keys(): string[] }} Backing */

/**
 * @typedef {object} Page A page may hold several copies of these scripts, which share this.
 * @property {Map<string, string>} unkept What the browser refused to keep.
 * @property {string} load An id for this one load of the page.
 * @property {string} prefix Of every key. Two courses on one host name have different homes.
 * @property {string} learner Whose page it is, for as long as it is open.
 * @property {Backing} [backing] JupyterLab's, in place of the browser's own storage.
 * @property {(widget: string) => { page: string, cell: string } | undefined} [locate] Its too.
 */

const home = globalThis.document?.documentElement.dataset.home;

/** @type {Page} */
export const page = (/** @type {any} */ (globalThis).gofishWork ??= {
  unkept: new Map(),
  load: newId(),
  prefix: `gofish:${home ? new URL(home, location.href).pathname : "/"}:`,
  learner: "",
});

export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Storage throws when it is blocked or full. @template T @param {(storage: Backing | Storage) => T} use */
function attempt(use) {
  try {
    return use(page.backing ?? localStorage);
  } catch {
    return undefined;
  }
}

export const isAllKept = () => page.unkept.size === 0;

/** @param {string} key */
export const get = (key) =>
  page.unkept.get(key) ?? attempt((storage) => storage.getItem(page.prefix + key)) ?? "";

/** @type {(key: string, text: string) => void} Says "gofish:unkept" if the browser refuses. */
export function set(key, text) {
  page.unkept.delete(key);
  if (attempt((storage) => (storage.setItem(page.prefix + key, text), true))) return;
  page.unkept.set(key, text);
  dispatchEvent(new Event("gofish:unkept"));
}

/** @param {string} key */
export function remove(key) {
  page.unkept.delete(key);
  attempt((storage) => storage.removeItem(page.prefix + key));
}

/** Each key that starts so. @param {string} start */
export function keys(start) {
  const ours = page.prefix;
  const kept = page.backing?.keys() ?? attempt(Object.keys) ?? [];
  const found = kept.filter((key) => key.startsWith(ours)).map((key) => key.slice(ours.length));
  return [...new Set([...found, ...page.unkept.keys()])].filter((key) => key.startsWith(start));
}

/** @type {(text: string) => any} Gives `undefined` if it is damaged. */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
