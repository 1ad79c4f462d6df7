// @ts-check
// All of a page's code as a file to keep: a .py or a notebook.
import { download } from "../../download.js";
import { h } from "../../elements.js";
import { say } from "../../language.js";
import { button } from "./button.js";

/** @param {{ name: string, script(): string, notebook(): object }} page */
export function downloads({ name, script, notebook }) {
  const asNotebook = () => download(`${name}.ipynb`, JSON.stringify(notebook(), null, 1));
  return h(
    "div",
    { class: "python python-tools python-downloads" },
    h("p", {}, say("Your code is kept on this device. Download it to use it anywhere else.")),
    button(say("Download as a notebook"), asNotebook),
    button(say("Download as .py"), () => download(`${name}.py`, script())),
  );
}
