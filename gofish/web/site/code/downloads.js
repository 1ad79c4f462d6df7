// @ts-check
// A page's code as a file to keep: a .py or a notebook.
/** @import { Runner } from "./runner.js" */
import { h } from "../../elements.js";
import { say } from "../../language.js";
import { button } from "./button.js";
import { Ended } from "./runner.js";

/** @type {(name: string, text: string) => void} */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  document.adoptNode(h("a", { href, download: name })).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {{ name: string, runner: Runner, code(): string, notebook(): object }} page */
export function downloads({ name, runner, code, notebook }) {
  const words = h("span", { role: "status" });

  async function asScript() {
    if (words.textContent === say("Getting it ready…")) return;
    if (runner.isBusy) runner.stop();
    words.textContent = say("Getting it ready…");
    try {
      download(`${name}.py`, await runner.work((python) => python.script(code())));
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
    h("p", {}, say("Download your code to keep it. Or choose “Remember me” in the menu.")),
    button(say("Download as a notebook"), asNotebook),
    button(say("Download as .py"), asScript),
    words,
  );
}
