// @ts-check
// What lies over the felt while the device is passed on. Python sends no hand meanwhile.
/** @import { TableState } from "../messages.d.ts" */
import { morph } from "../dom.js";
import { h } from "../elements.js";
import { button } from "./status.js";

export function cover() {
  /** @type {HTMLElement} */
  const element = h("div", { class: "cover", role: "group", tabindex: "-1", hidden: true });

  /** @param {TableState} state */
  function show({ cover, prompt, problem, choices }) {
    const hadFocus = element.parentElement?.contains(document.activeElement);
    const isNew = element.hidden && cover;
    element.hidden = !cover;
    if (!cover) return element.replaceChildren();
    element.setAttribute("aria-label", cover.title);
    const news = cover.lines.length > 0 && [
      h("p", { class: "since" }, cover.since),
      h(
        "ul",
        { tabindex: "0", "aria-label": cover.since },
        cover.lines.map((line) => h("li", {}, line)),
      ),
    ];
    const title = h("p", { class: "title" }, cover.title);
    const words = h("p", { role: "status" }, problem || prompt);
    morph(element, h("div", {}, title, words, choices.map(button), news));
    // Not on the button, or a second Enter would show the next person's cards.
    if (isNew && hadFocus) element.focus({ preventScroll: true });
  }

  return { element, show };
}
