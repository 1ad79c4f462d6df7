// @ts-check
// A learner's record: a set of answers. Each page load adds under a key of its own, so that no tab
// can write over another's.
/** @import { Answered } from "../messages.d.ts" */
import { isKnown } from "./learners.js";
import { get, keys, page, parsed, set } from "./storage.js";

/** @typedef {Answered & { time: number, page: string, cell: string }} Entry */

/** Two with the same identity are the same answer. @param {Entry} one */
export const identity = (one) =>
  JSON.stringify([one.time, one.page, one.cell, one.activity, one.item, one.option, one.hinted]);

/** @type {(entries: any) => Entry[]} */
const wellFormed = (entries) =>
  (Array.isArray(entries) ? entries : []).filter((one) =>
    Number.isSafeInteger(one?.time) && Array.isArray(one.topics) &&
    [one.page, one.cell, one.activity, one.item, one.option].every((is) => typeof is === "string")
  );

/** Oldest first. */
export function record(learner = page.learner) {
  const all = keys(`${learner}.answers.`).flatMap((key) => wellFormed(parsed(get(key))));
  const distinct = new Map(all.map((one) => [identity(one), one]));
  return [...distinct.values()].sort((one, other) => one.time - other.time);
}

/** Adds those that the record lacks, and then says "gofish:recorded". @param {unknown} entries */
export function mergeRecord(entries, learner = page.learner) {
  const known = new Set(record(learner).map(identity));
  const added = wellFormed(entries).filter((one) => !known.has(identity(one)));
  if (!added.length || !isKnown(learner)) return;
  const key = `${learner}.answers.${page.load}`;
  set(key, JSON.stringify([...wellFormed(parsed(get(key))), ...added]));
  dispatchEvent(new CustomEvent("gofish:recorded", { detail: added }));
}

/**
 * Each follows all that went before it, whatever this device's clock says.
 * @param {string} page @param {string} cell @param {Answered[]} answers
 */
export function addAnswers(page, cell, answers) {
  if (!answers.length) return;
  const start = Math.max(Math.floor(Date.now() / 1000), (record().at(-1)?.time ?? 0) + 1);
  mergeRecord(answers.map((answer, n) => ({ time: start + n, page, cell, ...answer })));
}
