// @ts-check
// The bar under a step: Back, a dot for each step, and Next.
import { morph } from "../dom.js";
import { h } from "../elements.js";
import { say } from "../language.js";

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
  next.addEventListener("click", on.next, { signal });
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
    if (here) row.scrollLeft += here.left - row.getBoundingClientRect().left - row.clientWidth / 2;
  }

  /** @param {{ dots: Dot[], canGoBack: boolean, isInviting: boolean }} state */
  return function show(state) {
    if (drawn === (drawn = JSON.stringify(state))) return;
    drawDots(state.dots);
    back.toggleAttribute("disabled", !state.canGoBack);
    next.toggleAttribute("data-inviting", state.isInviting);
  };
}
