// @ts-check
// A cell that the learner can change and run.
/** @import { MakeEditor } from "./editor.js" */
/** @import { Kept } from "./kept.js" */
/** @import { Runner } from "./runner.js" */
import { h, set } from "../../elements.js";
import { say } from "../../language.js";
import { button } from "./button.js";
import { Results } from "./results.js";

/**
 * @typedef {object} Book What the cells of a page share.
 * @property {Runner} runner
 * @property {MakeEditor} makeEditor
 * @property {(id: string, code: string, start: string) => void} save
 * @property {(id: string) => string} codeDownTo
 * @property {(lines: [string, number][]) => void} mark
 * @property {(id: string, line: number) => (() => void) | undefined} wayTo
 */

/** @param {{ id: string, start: string, label: string, kept?: Kept }} cell @param {Book} book */
export function learnersCell({ id, start, label, kept }, book) {
  const box = h("div", { class: "python-code" });
  const results = new Results(book.runner);
  const editor = book.makeEditor(box, kept?.code ?? start, { label, changed, run });
  const again = button("", startAgain, "quiet");
  const isOlder = kept && start && kept.start !== start && kept.code !== start;
  const note = h(
    "p",
    { class: "python-note" },
    say("The starting code has changed since you wrote this."),
  );
  let began = isOlder ? kept.start : start;
  let putAside = ""; // what "Start again" took away
  let isRunning = false;

  function changed() {
    putAside = "";
    book.save(id, editor.text(), editor.text() === start ? start : began);
    showAgain();
  }

  function showAgain() {
    again.textContent = putAside ? say("Bring my code back") : say("Start again");
    again.hidden = !putAside && editor.text() === start;
  }

  function startAgain() {
    const [mine, wanted] = [putAside ? "" : editor.text(), putAside || start];
    began = start;
    note.remove();
    editor.replace(wanted);
    putAside = mine;
    showAgain();
  }

  async function run() {
    if (isRunning) return;
    if (book.runner.isBusy) book.runner.stop(); // Its Stop button may be on another step.
    isRunning = true;
    results.clear();
    book.mark([]);
    const ran = await results.await(
      (python) => python.run(id, book.codeDownTo(id)),
      say("Running…"),
    );
    isRunning = false;
    if (!ran) return;
    if (ran.error) results.showError(ran.error);
    book.mark(ran.lines ?? []);
    for (const [cell, line] of ran.lines ?? []) {
      const go = book.wayTo(cell, line);
      if (go) results.offer(button(say("Go to line {line}", { line }), go, "quiet"));
    }
    await results.show(ran.outputs);
    (results.element.querySelector(".gofish-table") ??
      results.element.querySelector(".python-words"))
      ?.scrollIntoView({ block: "nearest" });
  }

  box.addEventListener("focusin", () => book.runner.wake());
  showAgain();
  const runButton = set(button(`▶ ${say("Run")}`, run, "run"), {
    "aria-label": say("Run"),
    title: say("Or press Shift+Enter"),
  });
  const tools = h("div", { class: "python-tools" }, runButton, results.activity, again);
  const parts = [isOlder && note, box, tools, results.element];
  const element = h("div", { class: "python python-cell", "data-code": id }, parts);
  return { editor, element, close: () => (results.clear(), editor.close()) };
}
