// @ts-check
// The bar under a step: Back, a dot for each step, and Next.
import { morph } from "../dom.js";
import { h } from "../elements.js";
import { say } from "../language.js";

const DOUBLE_TAP_MS = 300;

/**
 * @typedef {object} Dot
 * @property {string} id
 * @property {string} heading
 * @property {boolean} isCurrent
 * @property {boolean} isDone
 * @property {boolean} isOptional
 */

/**
 * @param {{ back(): void, next(): void, pick(id: string): void }} on
 * @param {AbortSignal} signal
 */
export function stepBar(on, signal) {
  const [foot, back, row, next] = [".foot", ".step-bar .back", ".step-bar .dots", ".step-bar .next"]
    .map((selector) => /** @type {HTMLElement} */ (document.querySelector(selector)));
  document.querySelector("main")?.after(foot); // It is sent first, but is read after the step.
  let drawn = "";

  back.addEventListener("click", on.back, { signal });
  let lastTap = -Infinity;
  next.addEventListener("click", (event) => {
    // A phone may not count a double tap as a double click.
    const isTouch = /** @type {PointerEvent} */ (event).pointerType === "touch";
    const isSecond = event.detail > 1 || (isTouch && event.timeStamp - lastTap < DOUBLE_TAP_MS);
    lastTap = event.timeStamp;
    if (!isSecond) on.next();
  }, { signal });
  row.addEventListener("click", ({ target }) => {
    const id = /** @type {HTMLElement} */ (target).dataset.to;
    if (id) on.pick(id);
  }, { signal });
  // The row is one stop for Tab, and the arrow keys move along it.
  row.addEventListener("keydown", ({ key, target }) => {
    const dot = /** @type {HTMLElement} */ (target);
    const beside = { ArrowLeft: dot.previousSibling, ArrowRight: dot.nextSibling }[key];
    if (beside instanceof HTMLElement) beside.focus();
  }, { signal });

  /** @param {Dot[]} dots */
  function drawDots(dots) {
    const buttons = dots.map(({ id, heading, isCurrent, isDone, isOptional }, place) => {
      const name = [
        say("Step {number} of {total}", { number: place + 1, total: dots.length }),
        heading,
        isOptional && say("optional"),
        isDone && say("done"),
      ]
        .filter(Boolean).join(", ");
      return h("button", {
        type: "button",
        class: "dot",
        title: name,
        tabindex: isCurrent ? 0 : -1,
        "aria-label": name,
        "aria-current": isCurrent && "step",
        "data-to": id,
        "data-done": isDone,
        "data-optional": isOptional,
      });
    });
    morph(row, h("div", {}, buttons));
    const here = row.querySelector("[aria-current]")?.getBoundingClientRect();
    if (here) row.scrollTop += here.bottom - row.getBoundingClientRect().bottom;
  }

  /** @param {{ dots: Dot[], canGoBack: boolean, isInviting: boolean }} state */
  return function show(state) {
    if (drawn === (drawn = JSON.stringify(state))) return;
    drawDots(state.dots);
    back.toggleAttribute("disabled", !state.canGoBack);
    next.toggleAttribute("data-inviting", state.isInviting);
  };
}
