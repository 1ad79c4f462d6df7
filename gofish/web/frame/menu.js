// @ts-check
// The menu: the long page and the way back. Also the note that work is not being kept.
import { isAllKept } from "../work/work.js";

/** @param {AbortSignal} signal */
export function bindMenu(signal) {
  const menu = /** @type {HTMLDetailsElement} */ (document.querySelector(".masthead .menu"));
  const note = /** @type {HTMLElement} */ (document.querySelector(".unkept"));

  addEventListener("click", ({ target }) => {
    menu.open &&= menu.contains(/** @type {Node} */ (target));
  }, { signal });
  addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !menu.open) return;
    menu.open = false;
    menu.querySelector("summary")?.focus();
  }, { signal });

  const usualView = document.body.dataset.view;
  menu.addEventListener("toggle", () => {
    for (const link of menu.querySelectorAll("[data-to-view]")) {
      const query = new URLSearchParams(location.search);
      const view = link.getAttribute("data-to-view") ?? "";
      if (view === usualView) query.delete("view");
      else query.set("view", view);
      link.setAttribute("href", `${location.pathname}?${query}`.replace(/\?$/, ""));
    }
  }, { signal });

  // The note is given once, and goes when the learner moves on, to leave the room to the cards.
  const tell = () => note.hidden = false;
  if (isAllKept()) addEventListener("gofish:unkept", tell, { signal, once: true });
  else tell();
  document.querySelector(".step-bar")?.addEventListener("click", () => note.hidden = true, {
    signal,
    capture: true,
  });
}
