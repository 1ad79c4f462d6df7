// @ts-check
// A learner's kept places: their step, their games, their code. Under each key the newest wins.
import { isKnown } from "./learners.js";
import { get, keys, page, parsed, set } from "./storage.js";

/** @typedef {Record<string, [time: number, text: string]>} Places */

const VERSION = 1;

/** @type {(key: string, learner: string) => [number, string]} */
function stamped(key, learner) {
  const kept = get(`${learner}.place.${key}`);
  const space = kept.indexOf(" ");
  return [Number(kept.slice(0, space)) || 0, kept.slice(space + 1)];
}

/** @param {string} key */
export const readText = (key) => stamped(key, page.learner)[1];

/** @type {(key: string, text: string) => void} Says "gofish:kept". No text is kept too. */
export function keepText(key, text) {
  const [time, before] = stamped(key, page.learner);
  if (text !== before) mergePlaces({ [key]: [Math.max(Date.now(), time + 1), text] });
}

/** @type {(key: string) => Record<string, unknown>} Empty if it is missing or damaged. */
export function read(key) {
  const kept = parsed(readText(key));
  return kept?.version === VERSION ? kept : {};
}

/** @type {(key: string, changes: Record<string, unknown>) => void} */
export function keep(key, changes) {
  keepText(key, JSON.stringify({ ...read(key), ...changes, version: VERSION }));
}

/** Those whose key begins so. @returns {Places} */
export function places(learner = page.learner, beginning = "") {
  const start = `${learner}.place.`;
  const names = keys(start + beginning).map((key) => key.slice(start.length));
  return Object.fromEntries(names.map((key) => [key, stamped(key, learner)]));
}

/** @param {Places} others */
export function mergePlaces(others, learner = page.learner) {
  for (const [key, [time, text]] of Object.entries(others)) {
    if (!isKnown(learner) || time <= stamped(key, learner)[0]) continue;
    set(`${learner}.place.${key}`, `${time} ${text}`);
    dispatchEvent(new CustomEvent("gofish:kept", { detail: key }));
  }
}
