// @ts-check
// The controls for the settings. Each shows its setting, wherever that was changed.
/** @import { Settings } from "./settings.js" */
import { say } from "../language.js";
import { h } from "../elements.js";
import { PACES } from "./settings.js";

export const SLIDERS = '<path d="M3 7h9m6 0h3M3 17h3m6 0h9"/><circle cx="15" cy="7" r="3"/>' +
  '<circle cx="9" cy="17" r="3"/>';

/** @type {Record<string, string>} */
const NAMES = {
  slow: say("Slow"),
  normal: say("Normal"),
  quick: say("Quick"),
  instant: say("Instant"),
};

/** @type {(settings: Settings) => { element: HTMLElement, close(): void }} */
export function paceMenu(settings) {
  /** @type {HTMLSelectElement} */
  const element = h(
    "select",
    { "aria-label": say("Pace") },
    Object.keys(PACES).map((name) => h("option", { value: name }, NAMES[name])),
  );
  const show = () => (element.value = settings.values.pace);
  element.onchange = () => settings.change({ pace: element.value });
  show();
  return { element, close: settings.watch("pace", show) };
}

/** @type {(settings: Settings) => HTMLElement} */
export function paceAndSound(settings) {
  /** @type {HTMLInputElement} */
  const sound = h("input", { type: "checkbox", checked: settings.values.sound });
  sound.onchange = () => settings.change({ sound: sound.checked });
  settings.watch("sound", () => (sound.checked = settings.values.sound));
  return h(
    "div",
    { class: "gofish-settings" },
    h("label", {}, say("Pace"), paceMenu(settings).element),
    h("label", {}, say("Sounds"), sound),
  );
}

/** @type {(paths: string) => Element} */
export function icon(paths) {
  const holder = h("span");
  holder.innerHTML =
    `<svg class="gofish-icon" viewBox="0 0 24 24" aria-hidden="true">${paths}</svg>`;
  return holder.children[0];
}
