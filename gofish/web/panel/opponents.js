// @ts-check
// The opponents' faces, and their ticks, which come from the learner's record.
import { portrait } from "../table/cards.js";
import { record } from "../work/work.js";

/** @param {ParentNode} panel Before it is shown. */
export function fillOpponents(panel) {
  const faces = panel.querySelectorAll("img[data-face]");
  for (const blank of faces) blank.replaceWith(portrait(blank.getAttribute("data-face")));
  showTicks(panel);
}

/** The first who has not been beaten is suggested. @param {ParentNode} panel */
export function showTicks(panel) {
  const buttons = [...panel.querySelectorAll("[data-tick]")];
  const options = new Set(buttons.length ? record().map(({ option }) => option) : []);
  const isBeaten = (/** @type {Element} */ one) => options.has(one.getAttribute("data-tick") ?? "");
  const next = buttons.find((one) => !isBeaten(one));
  for (const one of buttons) {
    one.toggleAttribute("data-beaten", isBeaten(one));
    one.toggleAttribute("data-suggested", one === next);
  }
}
