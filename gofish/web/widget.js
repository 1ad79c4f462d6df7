// @ts-check
// The anywidget host, for JupyterLab and Voilà. hosts/jupyter/widget.py is the other end.
/** @import { Chosen } from "./messages.d.ts" */
import { h } from "./elements.js";
import { draw } from "./screen.js";
import { page } from "./work/work.js";

/**
 * @typedef {object} Model
 * @property {(key: string) => any} get
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 * @property {(chosen: Chosen) => void} send
 */

const KEYS = "serial kind kept note answers reviews faces shelf above table beside below".split(
  " ",
);

/** @param {{ model: Model, el: HTMLElement }} view */
function render({ model, el }) {
  const state = () => Object.fromEntries(KEYS.map((key) => [key, model.get(key)]));
  // A kernel is not told which front end shows its widgets.
  const isInLab = Boolean(document.querySelector(".jp-NotebookPanel"));
  const screen = draw(el, state(), {
    send: (chosen) => model.send(chosen),
    isRemote: true,
    isInLab,
    where: page.locate?.(model.get("name")),
  });
  const error = el.appendChild(h("p", { class: "gofish-error", role: "alert" }));
  el.append(h("style", {}, `.gofish-still-${model.get("name")} { display: none; }`));
  function showOthers() {
    error.textContent = model.get("error");
    el.toggleAttribute("data-gofish-disabled", model.get("disabled"));
    // A hand's own buttons say that they are disabled, and so it can still be read out.
    const root = el.querySelector(".gofish-together:not(.gofish-plain)");
    root?.toggleAttribute("inert", model.get("disabled"));
  }
  showOthers();

  const listeners = Object.entries({
    "change:serial": () => screen.update(state()),
    "change:error": showOthers,
    "change:disabled": showOthers,
  });
  for (const [event, listener] of listeners) model.on(event, listener);
  return () => {
    for (const [event, listener] of listeners) model.off(event, listener);
    screen.close();
  };
}

export { draw };
export default { render };
