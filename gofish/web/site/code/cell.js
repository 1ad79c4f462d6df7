// @ts-check
// A cell that the learner can change and run.
/** @import { MakeEditor } from "./editor.js" */
/** @import { keptCode } from "./kept.js" */
/** @import { Runner } from "./runner.js" */
import { button, h, set } from "../../elements.js";
import { say } from "../../language.js";
import { LONGEST } from "./kept.js";
import { Results } from "./results.js";

/**
 * @typedef {object} Book What the cells of a page share.
 * @property {Runner} runner
 * @property {MakeEditor} makeEditor
 * @property {ReturnType<typeof keptCode>} code
 * @property {(id: string) => string} codeDownTo
 * @property {(lines: [string, number][]) => void} mark
 * @property {(id: string, line: number) => (() => void) | undefined} wayTo
 */

/** @param {{ id: string, start: string, label: string }} cell @param {Book} book */
export function learnersCell({ id, start, label }, book) {
  const stored = () => book.code.all()[id];
  const kept = stored();
  const box = h("div", { class: "python-code" });
  const results = new Results(book.runner);
  let known = kept?.code ?? start; // what this tab last kept, or read
  const editor = book.makeEditor(box, known, { label, changed, run });
  const again = button(say("Start again"), () => replace(start), "quiet");
  const back = button(say("Bring my code back"), bringBack, "quiet");
  const isOlder = kept && start && kept.start !== start && kept.code !== start;
  const note = h(
    "p",
    { class: "python-note" },
    say("The starting code has changed since you wrote this."),
  );
  const tooLong = h("p", { class: "python-note", role: "status" });
  let began = isOlder ? kept.start : start;
  let [isRunning, isReplacing] = [false, false];

  function changed() {
    const code = editor.text();
    const isTooLong = code.length > LONGEST;
    tooLong.textContent = isTooLong
      ? say("This is too long to keep. Your earlier code is safe.")
      : "";
    if (code !== known && !isTooLong) {
      const lost = isReplacing || wipes(known, code) ? known : undefined;
      book.code.save(id, { code, start: code === start ? start : began }, known, lost);
      known = code;
    }
    showButtons();
  }

  function showButtons() {
    again.hidden = editor.text() === start;
    back.hidden = editor.text() === known && !stored()?.earlier?.length;
    tooLong.hidden = !tooLong.textContent;
  }

  /** @param {string} code */
  function replace(code) {
    [began, isReplacing] = [start, true];
    note.remove();
    editor.replace(code);
    isReplacing = false;
  }

  /** @type {Set<string>} What has been brought back, so that each press brings another. */
  const shown = new Set();

  function bringBack() {
    const earlier = stored()?.earlier ?? [];
    if (editor.text() !== known) return editor.replace(known);
    shown.add(known);
    replace(earlier.find((code) => !shown.has(code)) ?? earlier.at(-1) ?? known);
  }

  /** Another tab may have changed this box. */
  function follow() {
    const code = stored()?.code ?? start;
    if (code !== known && editor.text() === known) editor.replace(known = code);
  }
  addEventListener("storage", follow);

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
  showButtons();
  const runButton = set(button(`▶ ${say("Run")}`, run, "run"), {
    "aria-label": say("Run"),
    title: say("Or press Shift+Enter"),
  });
  const tools = h("div", { class: "python-tools" }, runButton, results.activity, again, back);
  const parts = [isOlder && note, box, tooLong, tools, results.element];
  const element = h("div", { class: "python python-cell", "data-code": id }, parts);
  function close() {
    removeEventListener("storage", follow);
    results.clear();
    editor.close();
  }
  return { editor, element, close };
}

/** Whether one edit, such as a paste, took away most of the code. @type {(before: string, after: string) => boolean} */
function wipes(before, after) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return before.length - head - tail > Math.max(before.length / 2, 1);
}
