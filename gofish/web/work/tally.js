// @ts-check
// What a record adds up to on the learner's own pages. records/tally.py does the same for a board.
/** @import { Entry } from "./record.js" */

/** What a page records, at no cell, once all of its core is done. */
export const TICK = {
  activity: "",
  item: "",
  option: "tick",
  hinted: false,
  right: null,
  topics: [],
  finishes: false,
};

/** The topics that are to be asked again, oldest first. @param {Entry[]} entries */
export function missed(entries) {
  /** @type {Set<string>} */
  const topics = new Set();
  for (const { right, hinted, item, topics: about } of entries) {
    for (const topic of about) {
      if (right === false || (right && item && !hinted)) topics.delete(topic);
      if (right === false) topics.add(topic);
    }
  }
  return [...topics];
}

/** @type {(entries: Entry[], page: string) => Set<string>} The cells whose activity is done. */
export const doneCells = (entries, page) =>
  new Set(entries.filter((one) => one.page === page && one.finishes).map(({ cell }) => cell));

/** The pages that have their tick. @param {Entry[]} entries */
export const ticks = (entries) =>
  new Set(entries.filter((one) => one.option === TICK.option && !one.cell).map(({ page }) => page));
