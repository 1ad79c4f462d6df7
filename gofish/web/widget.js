// @ts-check
// The anywidget host, for JupyterLab and Voilà. hosts/jupyter/widget.py is the other end.
/** @import { Chosen } from "./messages.d.ts" */
import { draw } from "./screen.js";
import { page } from "./work/work.js";

/**
 * @typedef {object} Model
 * @property {(key: string) => string} get
 * @property {(event: string, listener: () => void) => void} on
 * @property {(event: string, listener: () => void) => void} off
 * @property {(chosen: Chosen) => void} send
 */

const KEYS = "serial kind kept note answers reviews above table beside below".split(" ");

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
  const update = () => screen.update(state());
  model.on("change:serial", update);
  return () => {
    model.off("change:serial", update);
    screen.close();
  };
}

export { draw };
export default { render };
