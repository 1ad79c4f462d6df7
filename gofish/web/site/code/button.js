// @ts-check
// A button beside a box of code.
import { h } from "../../elements.js";

/** @type {(words: string, press: () => void, kind?: string) => HTMLButtonElement} */
export function button(words, press, kind = "") {
  const element = h("button", { type: "button", class: `python-button ${kind}` }, words);
  element.addEventListener("click", press);
  return element;
}
