// @ts-check
// Where a page has no frame of ours, the settings float in a corner while any screen is open.
import { say } from "../language.js";
import { h } from "../elements.js";
import { icon, SLIDERS } from "./controls.js";

/** @type {(settings: HTMLElement, ...beside: HTMLElement[]) => (screen: Element) => () => void} */
export function dock(settings, ...beside) {
  const name = say("Pace and sound");
  const summary = h("summary", { "aria-label": name, title: name }, icon(SLIDERS));
  /** @type {HTMLDetailsElement} */
  const menu = h("details", {}, summary, settings);
  /** @type {HTMLElement} */
  const element = h(
    "aside",
    { class: "gofish-dock", "aria-label": say("Go Fish settings"), hidden: true },
    menu,
    beside,
  );
  document.body.append(element);
  addEventListener("click", (event) => (menu.open &&= event.composedPath().includes(menu)));
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    summary.focus();
  });

  const open = new Set();
  /** @type {(screen: Element, shows: boolean) => void} */
  function note(screen, shows) {
    open[shows ? "add" : "delete"](screen);
    element.hidden = !open.size;
  }
  // A screen has no width while its tab of JupyterLab is behind another.
  const observer = new ResizeObserver((changes) =>
    changes.forEach(({ target, contentRect }) => note(target, contentRect.width > 0))
  );
  return (screen) => {
    observer.observe(screen);
    return () => {
      observer.unobserve(screen);
      note(screen, false);
    };
  };
}
