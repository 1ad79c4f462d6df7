// @ts-check
// A step that praises says what is left instead, until the activities before it are done.
import { morph } from "../dom.js";
import { h } from "../elements.js";
import { say } from "../language.js";

/**
 * @param {HTMLElement} step
 * @param {HTMLElement[]} left The steps before it that are still to do.
 * @param {(step: HTMLElement) => void} go
 */
export function showWhatIsLeft(step, left, go) {
  const old = step.querySelector(".left-to-do");
  if (!step.toggleAttribute("data-unearned", left.length > 0)) return old?.remove();
  const words = h(
    "div",
    { class: "prose left-to-do" },
    h("h2", {}, say("Not finished yet")),
    h("p", {}, say("Left to do: {count}", { count: left.length })),
    h("p", { class: "ways" }, h("button", { type: "button" }, say("Take me there"))),
  );
  if (old) morph(old, words);
  else step.prepend(words);
  /** @type {HTMLElement} */ (step.querySelector(".left-to-do button")).onclick = () => go(left[0]);
}
