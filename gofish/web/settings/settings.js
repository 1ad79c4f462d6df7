// @ts-check
// The pace, the sounds and the speaker: set once, for every table in the course.
import { keep, read } from "../work/work.js";

/** @typedef {{ pace: string, sound: boolean, speech: boolean }} Values */

/** @type {Record<string, number>} What each wait is multiplied by. */
export const PACES = { slow: 1.6, normal: 1, quick: 0.45, instant: 0 };

/** @type {(kept: Record<string, unknown>, linkedPace: string | null) => Values} */
export const valuesOf = (kept, linkedPace) => ({
  pace: Object.keys(PACES).find((name) => name === linkedPace) ??
    Object.keys(PACES).find((name) => name === kept.pace) ?? "normal",
  sound: kept.sound === true,
  speech: kept.speech === true,
});

export class Settings {
  values = valuesOf(read("settings"), new URLSearchParams(location.search).get("pace"));
  /** @type {Set<{ name: keyof Values, listener: () => void }>} */
  #watchers = new Set();

  /** @param {Partial<Values>} changes */
  change(changes) {
    if (changes.pace) this.#dropLinkedPace();
    keep("settings", changes);
    const before = this.values;
    this.values = { ...before, ...changes };
    for (const { name, listener } of this.#watchers) {
      if (before[name] !== this.values[name]) listener();
    }
  }

  /** @type {(name: keyof Values, listener: () => void) => () => void} Gives a way to stop. */
  watch(name, listener) {
    const watcher = { name, listener };
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  // Left in the address, it would overrule the learner's choice at the next reload.
  #dropLinkedPace() {
    const address = new URL(location.href);
    if (!address.searchParams.has("pace")) return;
    address.searchParams.delete("pace");
    history.replaceState(history.state, "", address);
  }
}
