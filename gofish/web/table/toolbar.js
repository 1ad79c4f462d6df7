// @ts-check
// A whole game's few buttons. Its deal number, pace and rules are behind one of them.
/** @import { TableState } from "../messages.d.ts" */
/** @import { Settings } from "../settings/settings.js" */
import { h } from "../elements.js";
import { say } from "../language.js";
import { icon, paceMenu, SLIDERS } from "../settings/controls.js";
import { dealBox } from "./deal-box.js";

const NOTE =
  '<path d="M9 18V5l11-2v13"/><circle cx="6" cy="18" r="3"/><circle cx="17" cy="16" r="3"/>' +
  '<path class="off" d="M2 3l20 19"/>';
const LIST = '<path d="M9 6h12M9 12h12M9 18h12M4 6h.1M4 12h.1M4 18h.1"/>';

/** @type {(name: string, paths: string, onclick: () => void) => HTMLElement} */
function tool(name, paths, onclick) {
  const button = h(
    "button",
    { type: "button", class: "tool", "aria-label": name, title: name },
    icon(paths),
  );
  return Object.assign(button, { onclick });
}

/**
 * @param {TableState["size"]} size On a projector the deal and the pace stay out, for the teacher.
 * @param {Settings} settings
 * @param {{ onDeal(typed: string): void, onFullScreen(): void, log: HTMLElement }} table
 */
export function toolbar(size, settings, { onDeal, onFullScreen, log }) {
  if (size === "lesson") return { element: null, show() {}, close() {} };
  const deal = dealBox((typed) => {
    dialog.close();
    onDeal(typed);
  });
  const pace = paceMenu(settings);
  const controls = [deal.element, h("label", {}, h("small", {}, say("Pace")), pace.element)];
  const isLarge = size === "large";

  const list = h("dl");
  const close = h("button", { type: "button", "data-style": "primary" }, say("Back to the table"));
  const name = isLarge ? say("Rules") : say("Rules and settings");
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "rules", "aria-label": name, tabindex: "-1" },
    !isLarge && h("div", { class: "controls" }, controls),
    list,
    close,
  );
  close.onclick = () => dialog.close();
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  const open = tool(name, SLIDERS, () => {
    dialog.showModal();
    dialog.focus();
    dialog.scrollTop = 0;
  });
  open.setAttribute("aria-haspopup", "dialog");
  open.append(h("span", {}, name));

  const sound = tool(say("Sounds"), NOTE, () => settings.change({ sound: !settings.values.sound }));
  const showSound = () => sound.setAttribute("aria-pressed", `${settings.values.sound}`);
  const unwatch = settings.watch("sound", showSound);
  showSound();

  const story = tool(say("The asks so far"), LIST, () => {
    story.setAttribute("aria-expanded", `${log.toggleAttribute("data-open")}`);
    log.tabIndex = log.hasAttribute("data-open") ? 0 : -1;
    log.scrollTop = log.scrollHeight;
  });
  story.setAttribute("aria-expanded", "false");
  if (!isLarge) log.tabIndex = -1;

  const enlarge = h("button", { type: "button" }, say("Full screen"));
  enlarge.onclick = onFullScreen;

  /** @type {number | undefined} */
  let run;
  const speaker = h("span", { "data-speaker": "table" });
  const tools = isLarge ? [...controls, speaker, open, enlarge] : [speaker, sound, story, open];
  return {
    element: h("div", { class: "bar" }, tools, dialog),
    close() {
      pace.close();
      unwatch();
    },
    /** @param {TableState} state */
    show(state) {
      deal.show(state);
      if (run === state.run) return;
      run = state.run;
      list.replaceChildren(
        ...state.rules.flatMap(([name, words]) => [h("dt", {}, name), h("dd", {}, words)]),
      );
    },
  };
}
