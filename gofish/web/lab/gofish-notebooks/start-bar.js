// @ts-check
// The Start button above a notebook, and the words that say what it will do.

/** @import { Packages, Panel } from "./jupyter.d.ts" */

/** @type {(english: string) => string} Marks a message, for tools/messages.py. */
const N_ = (english) => english;
const WARNING = N_("It runs the code, including any that you wrote or changed.");
const WORDS = {
  all: [N_("Press Start to bring this page to life."), WARNING],
  rest: [N_("Press Start for the rest of this page."), WARNING],
  running: [N_("Bringing this page to life…")],
};
const START = N_("Start");

/**
 * @param {Panel} panel
 * @param {Packages} lab
 * @param {() => void} start
 * @returns {(state: keyof WORDS | null) => void} Shows the bar, or hides it.
 */
export function addStartBar(panel, lab, start) {
  const bar = new lab.Widget();
  bar.node.classList.add("gofish-start");
  bar.node.innerHTML = '<button type="button"></button><p role="status"></p>';
  const [button, words] = bar.node.children;
  button.addEventListener("click", start);
  bar.setHidden(true);
  panel.layout.insertWidget(1, bar); // under the toolbar
  return (state) => {
    bar.setHidden(!state);
    button.toggleAttribute("hidden", state === "running");
    const language = panel.model.getMetadata("gofish")?.language ?? "en";
    const messages = JSON.parse(lab.PageConfig.getOption("gofishWords") || "{}")[language] ?? {};
    bar.node.lang = language;
    button.textContent = messages[START] ?? START;
    words.textContent = state && WORDS[state].map((one) => messages[one] ?? one).join(" ");
  };
}
