// @ts-check
// A page's code as a file to keep: a .py or a notebook.
/** @import { Runner } from "./runner.js" */
import { download } from "../../download.js";
import { button, h } from "../../elements.js";
import { say } from "../../language.js";
import { Ended } from "./runner.js";

/**
 * `rest` gives, as comments, whatever the learner has written that some code lacks.
 * @param {{ name: string, runner: Runner, code(): string, notebook(): object, rest(code: string): string[] }} page
 */
export function downloads({ name, runner, code, notebook, rest }) {
  const words = h("span", { role: "status" });

  async function asScript() {
    if (words.textContent === say("Getting it ready…")) return;
    if (runner.isBusy) runner.stop();
    words.textContent = say("Getting it ready…");
    try {
      const script = await runner.work((python) => python.script(code()));
      download(`${name}.py`, [script, ...rest(script)].join("\n"));
      words.textContent = "";
    } catch (why) {
      if (!(why instanceof Ended)) throw why;
      words.textContent = why.message;
    }
  }

  const asNotebook = () => download(`${name}.ipynb`, JSON.stringify(notebook(), null, 1));
  return h(
    "div",
    { class: "python python-tools python-downloads" },
    h("p", {}, say("Your code is kept on this device. Download it to use it anywhere else.")),
    button(say("Download as a notebook"), asNotebook),
    button(say("Download as .py"), asScript),
    words,
  );
}
