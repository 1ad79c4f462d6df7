// @ts-check
// Brings in what version 1 kept. That had no learners, and shared its keys between all the sites
// on a host name. Another site may still need them, so they stay until their learner is forgotten.
import { addLearner, lastLearner, learners, saveLearner, switchTo } from "./learners.js";
import { mergePlaces } from "./places.js";
import { mergeRecord } from "./record.js";
import { isAllKept, page, parsed } from "./storage.js";
import { TICK } from "./tally.js";

const RELEASED = /^gofish\.(remember|settings|last|missed|python|(page|activity|code)\..+)$/;
const DONE = `${page.prefix}migrated`;

/** @param {(storage: Storage, keys: string[]) => void} use */
function inEachStorage(use) {
  for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      use(window[name], Object.keys(window[name]).filter((key) => RELEASED.test(key)));
    } catch {
      // It is blocked or full.
    }
  }
}

/** A tab's work may be another child's than the device's, so each storage gives one learner. */
export const migrate = () =>
  inEachStorage((storage, keys) => {
    if (!keys.length || storage.getItem(DONE)) return;
    const own = page.backing && lastLearner();
    const { id } = saveLearner({
      ...learners().find((one) => one.id === own) ?? addLearner(),
      isReleased: true,
    });
    for (const key of keys) bringIn(key.slice("gofish.".length), storage.getItem(key) ?? "", id);
    switchTo(id);
    if (isAllKept()) storage.setItem(DONE, "yes");
  });

/** @type {(key: string, text: string, learner: string) => void} */
function bringIn(key, text, learner) {
  const { topics, finished } = parsed(text) ?? {};
  const blank = { ...TICK, time: 1, page: "", cell: "" };
  if (key === "missed" && Array.isArray(topics)) {
    const miss = { ...blank, option: "missed", right: false };
    mergeRecord(topics.map((topic, time) => ({ ...miss, time, topics: [topic] })), learner);
  } else if (key !== "remember") mergePlaces({ [key]: [1, text] }, learner);
  if (finished === true) mergeRecord([{ ...blank, page: key.slice("page.".length) }], learner);
}

export const forgetReleased = () =>
  inEachStorage((storage, keys) => keys.forEach((key) => storage.removeItem(key)));
