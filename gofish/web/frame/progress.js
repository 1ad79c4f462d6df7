// @ts-check
// What the learner has done: each page's steps, and its tick in the course's bar.
import { say } from "../language.js";
import { addAnswers, doneCells, keep, read, record, TICK, ticks } from "../work/work.js";

export const WHOLE_GAME = '.gofish-table:not([data-size="lesson"])';
const ACTIVITY =
  `.gofish-panel[data-done], ${WHOLE_GAME}, .live:not([data-shown]), [data-resuming]`;
const SUCCESS = `.gofish-panel[data-done="true"], ${WHOLE_GAME}[data-state="over"]`;

/** @type {(step: Element, selector: string) => boolean} */
export const holds = (step, selector) => step.querySelector(selector) !== null;
export const idOf = (/** @type {HTMLElement} */ step) => step.dataset.step ?? "";
/** A widget that is yet to be drawn may turn out to be one. @param {Element} step */
export const isActivity = (step) => holds(step, ACTIVITY);
export const isSolved = (/** @type {Element} */ step) => holds(step, SUCCESS);

/** A review is taken to have nothing to ask until it says that it has. @param {Element} step */
export const isIdle = (step) =>
  holds(step, "[data-idle]") ||
  (step.hasAttribute("data-review") && !holds(step, ".gofish-together:not([data-resuming])"));

/** The steps before "More practice", less those that "Show the Python" adds. @param {HTMLElement[]} steps */
export function coreOf(steps) {
  const end = steps.findIndex((step) => holds(step, "[data-more-practice]"));
  return (end < 0 ? steps : steps.slice(0, end)).filter((step) => !step.matches("[data-python]"));
}

export function showTicks() {
  const finished = ticks(record());
  for (const stop of document.querySelectorAll(".stop:not([data-finished])")) {
    if (!finished.has(stop.getAttribute("data-page") ?? "")) continue;
    stop.toggleAttribute("data-finished", true);
    stop.insertAdjacentHTML("beforeend", '<i class="tick" role="img"></i>');
    stop.lastElementChild?.setAttribute("aria-label", say("finished"));
  }
}

/** The record says which activities are done, and the kept place which words have been read. */
export function progress(/** @type {AbortSignal} */ signal) {
  const page = document.body.dataset.page ?? "";
  const key = `page.${page}`;
  const seen = () => [read(key).done ?? []].flat();
  let [steps, cells, isFinished] = [seen(), new Set(), false];
  function recount() {
    const entries = record();
    [steps, cells, isFinished] = [seen(), doneCells(entries, page), ticks(entries).has(page)];
  }
  for (const type of ["gofish:recorded", "storage"]) addEventListener(type, recount, { signal });
  recount();

  /** @param {HTMLElement} step */
  const isDone = (step) =>
    steps.includes(idOf(step)) ||
    [...step.querySelectorAll("[data-cell]")].some((one) =>
      cells.has(one.getAttribute("data-cell"))
    );

  /** @param {HTMLElement[]} all */
  function earnsTick(all) {
    if (document.querySelector(".stop.play[aria-current]")) {
      return all.some((step) => holds(step, "[data-game]") && isDone(step));
    }
    const activities = coreOf(all).filter((one) =>
      isActivity(one) && !one.matches("[data-review]")
    );
    return activities.length > 0 && activities.every(isDone);
  }

  return {
    step: read(key).step,
    keepStep: (/** @type {HTMLElement} */ step) => keep(key, { step: idOf(step) }),
    /** A review that has more to ask is to do again. @param {HTMLElement} step */
    isDone: (step) => step.matches("[data-review]") ? isSolved(step) : isDone(step),
    /** A step with nothing to do is done once it has been seen. @param {HTMLElement} step */
    leave(step) {
      if (!isActivity(step) && !isDone(step)) keep(key, { done: steps = [...seen(), idOf(step)] });
    },
    /** @type {(all: HTMLElement[], haveAllCome: boolean) => void} */
    update(all, haveAllCome) {
      if (isFinished || !haveAllCome || !earnsTick(all)) return;
      isFinished = true;
      addAnswers(page, "", [TICK]);
      showTicks();
    },
  };
}
