// @ts-check
// What a screen keeps in the browser: its own place, and the answers that are given at it.
/** @import { State } from "./messages.d.ts" */
import { keepText, readText } from "./place.js";
import { addAnswers, record } from "./work/record.js";
import { missed } from "./work/tally.js";

/**
 * Only a page of the course names its cells. In JupyterLab, running a cell again starts it afresh.
 * @param {Element} el
 * @param {<Key extends keyof State>(key: Key) => State[Key]} state
 * @param {(choice: string, text: string) => void} send
 */
export function keeping(el, state, send) {
  const cell = el.closest("[data-cell]")?.getAttribute("data-cell");
  const page = document.body.dataset.page ?? "";
  const key = cell && `activity.${page}#${cell}`;
  let stored = key ? readText(key) : "";
  let serial = state("serial");
  const resumes = stored !== "";
  if (resumes) send("resume", stored);
  let isResuming = resumes;

  function tellMissed(always = false) {
    const known = state("reviews");
    const topics = known ? missed(record()).join() : "";
    if (known && (always || known.join() !== topics)) send("missed", topics);
  }
  const onRecorded = () => tellMissed();
  addEventListener("gofish:recorded", onRecorded);
  tellMissed(resumes);

  return {
    resumes,
    /** Call this with each state, once the first has been resumed. */
    save() {
      const isNews = serial !== state("serial") && !isResuming;
      [serial, isResuming] = [state("serial"), false];
      if (cell && isNews) addAnswers(page, cell, state("answers"));
      if (key && stored !== state("kept")) keepText(key, stored = state("kept"));
    },
    close: () => removeEventListener("gofish:recorded", onRecorded),
  };
}
