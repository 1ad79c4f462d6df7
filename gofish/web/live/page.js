// @ts-check
// A page that is one screen, which the server runs.
import { openLine } from "./line.js";

const el = /** @type {HTMLElement} */ (document.querySelector("[data-line]"));
const [lost, refused] = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".notice p")]);

export const line = openLine(el.dataset.line ?? "", el, {
  heard: (detail) => dispatchEvent(new CustomEvent("gofish:news", { detail })),
  stands(state, words) {
    [lost.hidden, refused.hidden] = [state !== "lost", state !== "refused"];
    refused.firstElementChild?.replaceChildren(words);
  },
});
