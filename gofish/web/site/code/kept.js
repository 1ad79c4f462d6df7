// @ts-check
// The code that a learner has changed on a page. docs/kept-work.md gives the format.
import { keep, read } from "../../work/work.js";

export const LONGEST = 100_000; // characters in one box
const MOST_EARLIER = 5;

/**
 * @typedef {object} Kept
 * @property {string} code
 * @property {string} start What the learner began from.
 * @property {string[]} [earlier] Their code that was replaced, the newest first.
 */

/** @param {string} page */
export function keptCode(page) {
  const key = `code.${page}`;
  /** @returns {Record<string, Kept>} */
  const all = () =>
    Object.fromEntries(
      Object.entries(read(key).cells ?? {}).filter(([, cell]) => typeof cell?.code === "string"),
    );
  return {
    all,
    /**
     * `lost` is put aside. So is what another tab has kept, if this one was `changing` something else.
     * @type {(id: string, now: Kept, changing: string, lost?: string) => void}
     */
    save(id, { code, start }, changing, lost) {
      const cells = all();
      const { code: kept = changing, earlier = [] } = cells[id] ?? {};
      const aside = [lost, kept !== changing && kept, ...earlier].filter((one) =>
        typeof one === "string" && one.trim() && one !== code && one !== start
      );
      const own = /** @type {string[]} */ ([...new Set(aside)].slice(0, MOST_EARLIER));
      cells[id] = { code, start, ...own.length && { earlier: own } };
      if (code === start && !own.length) delete cells[id];
      keep(key, { cells });
    },
  };
}
