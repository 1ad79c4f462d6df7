// @ts-check
// What a screen keeps in the browser: its own place, and the rules that the learner has missed.
/** @import { State } from "./messages.d.ts" */
import { keep, keepText, read, readText } from "./place.js";

/** @returns {string[]} */
function missed() {
  const { topics } = read("missed");
  return Array.isArray(topics) ? topics.filter((topic) => typeof topic === "string") : [];
}

/**
 * Only a page of the course names its cells. In JupyterLab, running a cell again starts it afresh.
 * @param {Element} el
 * @param {<Key extends keyof State>(key: Key) => State[Key]} state
 * @param {(choice: string, text: string) => void} send
 */
export function keeping(el, state, send) {
  const cell = el.closest("[data-cell]")?.getAttribute("data-cell");
  const key = cell && `activity.${document.body.dataset.page}#${cell}`;
  let stored = key ? readText(key) : "";
  let serial = state("serial");
  const resumes = stored !== "";
  if (resumes) send("resume", stored);

  function tellMissed() {
    const [known, topics] = [state("reviews"), missed().join()];
    if (known && known.join() !== topics) send("missed", topics);
  }
  const onKept = (/** @type {Event} */ event) =>
    event instanceof CustomEvent && event.detail === "missed" && tellMissed();
  addEventListener("gofish:kept", onKept);
  if (resumes && state("reviews")) send("missed", missed().join());
  else tellMissed();

  return {
    resumes,
    /** Call this with each state, once the first has been resumed. */
    save() {
      if (key && stored !== state("kept")) keepText(key, stored = state("kept"));
      const [isNews, effort] = [serial !== state("serial"), state("effort")];
      const marks = isNews ? state("marks") : [];
      serial = state("serial");
      if (effort) { // for a class board, if there is one
        const detail = { ...effort, slipped: isNews && effort.slipped, marks };
        el.dispatchEvent(new CustomEvent("gofish:effort", { bubbles: true, detail }));
      }
      for (const [topic, isRight] of marks) {
        const others = missed().filter((other) => other !== topic);
        keep("missed", { topics: isRight ? others : [...others, topic] });
      }
    },
    close: () => removeEventListener("gofish:kept", onKept),
  };
}
