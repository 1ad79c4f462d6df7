// @ts-check
// Which of a page's steps is shown. The steps may still be coming, and their widgets undrawn.
import { say } from "../language.js";
import { showHomework } from "./homework.js";
import { isGameKey, keepAsLast, nextPage, offerCarryOn, pageBeside } from "./links.js";
import {
  coreOf,
  holds,
  idOf,
  isActivity,
  isIdle,
  isSolved,
  progress,
  showTicks,
  WHOLE_GAME,
} from "./progress.js";
import { showWhatIsLeft } from "./praise.js";
import { stepBar } from "./step-bar.js";

/** @typedef {(steps: HTMLElement[]) => HTMLElement | undefined} Wish Finds a step, once it is there. */

const GAME = `[data-game], ${WHOLE_GAME}`;
const { body } = document;

/** @type {(id: unknown) => Wish} */
const withId = (id) => (steps) => steps.find((step) => idOf(step) === id);
/** @type {Wish} */
const first = (steps) => steps.find((step) => !isIdle(step));
/** @type {Wish} */
const withGame = (steps) => steps.find((step) => holds(step, GAME));
/** @type {Wish} */
const withAnchor = (steps) => steps.find((step) => step.contains(anchor()));

function anchor() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** @param {AbortSignal} signal */
export function bindSteps(signal) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const [query, { pathname }] = [new URLSearchParams(location.search), location];
  const view = query.get("view");
  if (view === "all" || view === "steps") body.dataset.view = view;
  const isLong = body.dataset.view === "all";
  const isGameLink = [...query.keys()].some(isGameKey);
  const isStart = "start" in body.dataset;
  const place = progress(signal);

  /** @type {() => HTMLElement[]} */
  const allSteps = () =>
    [...main.querySelectorAll("section")].filter((step) => step.matches(".lesson-step"));
  const hasCome = () => document.readyState !== "loading";
  const isLoaded = () => hasCome() && !("loading" in body.dataset);

  /** @type {HTMLElement | undefined} */
  let current;
  /** @type {Wish | undefined} The step to open on. */
  let opening = openingWish();
  let { search } = location; // A table drops the keys of a game that is over, and Back must not restore them.
  let owesNext = false; // Next was pressed before the next step had come.
  /** @type {Element | null | undefined} What is to be brought into view once it is drawn. */
  let unseen;
  let seeksAnchor = isLong; // Widgets push a long page about after the browser has looked for it.

  function openingWish() {
    if (history.state?.step) return withId(history.state.step);
    if (isGameLink) return withGame;
    if (location.hash) return withAnchor;
    return place.step && !isStart ? withId(place.step) : first; // The start opens on its ways on.
  }

  /** @param {HTMLElement[]} steps @param {Wish} wish */
  function open(steps, wish) {
    let step = wish(steps);
    if (!step && (wish === withGame ? isLoaded() : hasCome())) step = first(steps);
    if (!step) return;
    step.toggleAttribute("data-wanted", true);
    if (isIdle(step) && !isLoaded()) return;
    const shown = isIdle(step) ? beside(step, 1) ?? beside(step, -1) : step;
    if (shown && shown !== current) show(shown, "replaceState");
    // Or else a review may yet hear what was missed, or the site add a step of Python.
    if (shown === step && (wish(steps) || !body.dataset.site)) opening = undefined;
  }

  /** @param {HTMLElement} step @param {1 | -1} way */
  function beside(step, way) {
    const steps = way === 1 ? allSteps() : allSteps().reverse();
    return first(steps.slice(steps.indexOf(step) + 1));
  }

  /** @param {HTMLElement} step @param {"pushState" | "replaceState"} record */
  function show(step, record) {
    const previous = current;
    const hash = record === "pushState" ? "" : location.hash;
    history[record]({ step: idOf(step) }, "", location.pathname + search + hash);
    if (previous && previous !== step) place.leave(previous);
    if (previous || step !== first(allSteps())) place.keepStep(step);
    if (previous) keepAsLast();
    [current, owesNext] = [step, false];
    for (const other of allSteps()) {
      other.hidden = other !== step;
      other.removeAttribute("data-wanted");
    }
    unseen = step;
    scrollTo(0, 0);
    draw();
    if (previous) step.focus({ preventScroll: true });
    step.dispatchEvent(new CustomEvent("gofish:step", { bubbles: true }));
  }

  /** @param {HTMLElement | undefined} step */
  function go(step) {
    opening = undefined;
    if (step) show(step, step === current ? "replaceState" : "pushState");
  }

  const showBar = stepBar({
    back() {
      const step = current && beside(current, -1);
      if (step) go(step);
      else pageBeside(-1)?.click();
    },
    next,
    pick: (id) => go(withId(id)(allSteps())),
  }, signal);

  function next() {
    const step = current ? beside(current, 1) : isLong ? undefined : first(allSteps());
    owesNext = !step && !hasCome();
    if (step) return go(step);
    if (owesNext) return;
    if (current) place.leave(current);
    nextPage()?.click();
  }

  function draw() {
    const steps = allSteps();
    const core = coreOf(steps);
    for (const step of steps) step.toggleAttribute("data-skipped", isIdle(step));
    steps.forEach((step, number) => {
      if (!step.hasAttribute("data-praise")) return;
      const left = steps.slice(0, number).filter((one) =>
        isActivity(one) && !one.matches("[data-review], [data-python]") && !place.isDone(one)
      );
      showWhatIsLeft(step, left, (to) => isLong ? to.scrollIntoView() : go(to));
    });
    if (isStart && steps[0] && (steps[1] || hasCome()) && !showHomework(steps[0])) {
      offerCarryOn(steps[0]);
    }
    // A review that runs out of questions stays until it is left.
    if (isLong) { for (const step of steps) step.hidden &&= isIdle(step); }
    const shown = isLong ? [] : steps.filter((step) => step === current || !isIdle(step));
    const at = current ? shown.indexOf(current) : -1;
    if (current) {
      current.setAttribute(
        "aria-label",
        say("Step {number} of {total}", { number: at + 1, total: shown.length }),
      );
      body.toggleAttribute("data-at-game", holds(current, GAME));
    }
    showBar({
      dots: shown.map((step) => ({
        id: idOf(step),
        heading: step.querySelector(".prose :is(h1, h2, h3)")?.textContent ?? "",
        isCurrent: step === current,
        isDone: place.isDone(step),
        isOptional: !core.includes(step),
      })),
      canGoBack: at > 0 || Boolean(pageBeside(-1)),
      isInviting: current
        ? isSolved(current) || !(isActivity(current) || holds(current, ".ways"))
        : isLong,
    });
    if (unseen) reveal(unseen);
    if (seeksAnchor && isLoaded()) {
      seeksAnchor = false;
      anchor()?.scrollIntoView();
    }
  }

  /** A whole game, or a heading far down its step. @param {Element} step */
  function reveal(step) {
    const faces = isGameLink ? null : step.querySelector("[data-choosing]");
    const table = faces ?? step.querySelector(WHOLE_GAME);
    const heading = step.contains(anchor()) ? anchor() : null;
    (table?.clientHeight ? table : heading)?.scrollIntoView({ block: "nearest" });
    if (isLoaded() && !holds(step, "[data-resuming]")) {
      // The table sizes its cards in the frame after it is shown.
      unseen = null;
      requestAnimationFrame(() =>
        setTimeout(() => step === current && table?.scrollIntoView({ block: "nearest" }))
      );
    }
  }

  let isDue = false;
  /** A widget's parts each report in turn, and only the whole is true. */
  function refreshSoon() {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      [isDue, search] = [false, location.search];
      place.update(allSteps(), hasCome());
      if (opening && !isLong) open(allSteps(), opening);
      if (owesNext) next();
      draw();
    });
  }

  const arrivals = new MutationObserver(refreshSoon);
  arrivals.observe(main, { childList: true });
  signal.addEventListener("abort", () => arrivals.disconnect());
  for (const type of ["DOMContentLoaded", "gofish:progress", "gofish:loaded"]) {
    addEventListener(type, refreshSoon, { signal });
  }
  // Once the learner has taken hold of the page, it neither moves nor changes step by itself.
  function letGo() {
    seeksAnchor = false;
    if (current) opening = unseen = undefined;
  }
  for (const type of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(type, letGo, { signal, passive: true });
  }
  // Following a link to a heading comes here too.
  addEventListener("popstate", ({ state }) => {
    if (isLong || location.pathname !== pathname) return; // The site has other pages' steps too.
    const wish = state?.step ? withId(state.step) : withAnchor;
    const step = wish(allSteps());
    opening = step || hasCome() ? undefined : wish;
    if (step) show(isIdle(step) ? beside(step, -1) ?? step : step, "replaceState");
    else if (current) history.replaceState({ step: idOf(current) }, "");
  }, { signal });

  history.scrollRestoration = isLong ? "auto" : "manual";
  body.removeAttribute("data-at-game");
  showTicks();
  refreshSoon();
}
