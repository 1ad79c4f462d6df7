// @ts-check
// Adds a page's Python to it: each step's code, and further steps. gofish/hosts/site/build/code.py sends them.
/** @import { Book } from "./cell.js" */
import { h, loadStyles } from "../../elements.js";
import { say } from "../../language.js";
import { root } from "../python.js";
import { learnersCell } from "./cell.js";
import { downloads } from "./downloads.js";
import { loadEditor } from "./editor.js";
import { keptCode } from "./kept.js";
import { Runner } from "./runner.js";

/**
 * @typedef {{ id: string, cell_type: string, source: string, metadata: Record<string, any> }} Cell
 * @typedef {{ id: string, after: string, prose: string, cells: string[] }} Step
 * @typedef {{ notebook: { cells: Cell[] }, shown: Record<string, string>, steps: Step[] }} Code
 */

const BLANK = { cell_type: "code", source: "", metadata: {}, outputs: [], execution_count: null };
const { body } = document;
const isFolded = (/** @type {Cell} */ cell) => Boolean(cell.metadata.jupyter?.source_hidden);

const styled = loadStyles(new URL("code.css", import.meta.url));

/** @param {string} page @returns {Promise<Code>} */
async function fetchCode(page) {
  const path = page.split("/").map(encodeURIComponent).join("/");
  const folder = JSON.parse(body.dataset.places ?? "").code;
  return await (await fetch(new URL(`${folder}/${path}.json`, root))).json();
}

/** Shows a step, as its dot does. @param {Element | null | undefined} step */
function goTo(step) {
  const dots = [...document.querySelectorAll(".dots button")];
  const dot = dots.find((dot) => dot.getAttribute("data-to") === step?.getAttribute("data-step"));
  if (dot instanceof HTMLElement && !dot.hasAttribute("aria-current")) dot.click();
}

/**
 * A learner's code whose cell has left the notebook gets a cell, and a step, at the end.
 * @param {Code} code @param {string[]} keptIds @param {string} lastStep
 */
function adoptStrays({ notebook, steps }, keptIds, lastStep) {
  const strays = keptIds.filter((id) => !steps.some(({ cells }) => cells.includes(id)));
  if (!strays.length) return;
  for (const id of strays) {
    const taken = notebook.cells.find((cell) => cell.id === id);
    if (taken) taken.id = `${id}-new`;
    notebook.cells.push({ ...BLANK, id });
  }
  const prose = h("h2", {}, say("Your older code")).outerHTML +
    h("p", {}, say("This page has changed. You wrote this code before.")).outerHTML;
  steps.push({
    id: "gofish-older-code",
    after: steps.at(-1)?.after ?? lastStep,
    prose,
    cells: strays,
  });
}

/** @param {HTMLElement} main @param {AbortSignal} signal Takes it all away again. */
export async function showPython(main, signal) {
  const page = body.dataset.page ?? "";
  const [code, makeEditor] = await Promise.all([fetchCode(page), loadEditor(), styled]);
  if (signal.aborted) return;
  const { notebook, shown, steps } = code;
  const usual = new Map(
    [...main.querySelectorAll("section")].map((one) => [one.dataset.step, one]),
  );
  const kept = keptCode(page);
  adoptStrays(code, Object.keys(kept.all()), [...usual.keys()].findLast(Boolean) ?? "");
  const codeCells = notebook.cells.filter((cell) => cell.cell_type === "code");

  /** @type {Map<string, ReturnType<typeof learnersCell>>} */
  const cells = new Map();
  /** @type {Element[]} */
  const added = [];
  const textOf = (/** @type {Cell} */ cell) => cells.get(cell.id)?.editor.text() ?? cell.source;
  const asJson = (/** @type {Cell[]} */ some) => JSON.stringify(some.map((c) => [c.id, textOf(c)]));
  /** @type {Book} */
  const book = {
    runner: new Runner(),
    makeEditor,
    code: kept,
    codeDownTo: (id) => asJson(codeCells.slice(0, codeCells.findIndex((c) => c.id === id) + 1)),
    mark: (lines) =>
      cells.forEach(({ editor }, id) =>
        editor.mark(lines.flatMap(([at, line]) => at === id ? line : []))
      ),
    wayTo(id, line) {
      const cell = cells.get(id);
      return cell && (() => {
        goTo(cell.element.closest("section"));
        cell.element.closest("details")?.setAttribute("open", "");
        cell.editor.goTo(line);
      });
    },
  };

  /** @type {(summary: string, inside: Element, isOpen?: boolean) => Element} */
  const fold = (summary, inside, isOpen) =>
    h("details", { class: "python", open: isOpen }, h("summary", {}, summary), inside);

  for (const [id, step] of usual) {
    const own = codeCells.filter((cell) => id && shown[cell.id] === id);
    if (!own.length) continue;
    const [box, givesAway] = [h("div", { class: "python-code" }), own.some(isFolded)];
    const source = own.map((cell) => cell.source).join("\n\n");
    signal.addEventListener(
      "abort",
      makeEditor(box, source, { label: say("This step's Python") }).close,
    );
    const summary = givesAway ? say("The Python (it may give the answer away)") : say("The Python");
    added.push(step.appendChild(fold(summary, box, !givesAway)));
  }

  /** @param {Cell} cell */
  function editable(cell) {
    const { id, source: start } = cell;
    const made = learnersCell(
      { id, start, label: say("Python, box {number}", { number: cells.size + 1 }) },
      book,
    );
    cells.set(id, made);
    return isFolded(cell)
      ? fold(say("A check (it may give the answer away)"), made.element)
      : made.element;
  }

  const ends = new Map(usual); // the last step, so far, that follows each of the usual ones
  const further = steps.map(({ id, after, prose, cells: ids }) => {
    const words = Object.assign(h("div", { class: "prose" }), { innerHTML: prose });
    const boxes = codeCells.filter((cell) => ids.includes(cell.id)).map(editable);
    const names = { class: "lesson-step", "data-step": id, "data-python": "", tabindex: "-1" };
    const step = h("section", names, words, ...boxes);
    step.hidden = body.dataset.view !== "all";
    if (ends.has(after)) ends.get(after)?.after(step);
    else main.prepend(step);
    ends.set(after, step);
    return step;
  });
  /** @param {string} code */
  function rest(code) {
    const own = Object.values(kept.all()).flatMap((one) => [one.code, ...one.earlier ?? []]);
    return own.filter((one) => !code.includes(one.trim()))
      .map((one) => `${`${say("More of your code:")}\n${one}`.replace(/^/gm, "# ")}\n`);
  }
  further.at(-1)?.append(downloads({
    name: page.replace(/^.*\/|\.ipynb$/g, ""),
    runner: book.runner,
    rest,
    code: () => asJson(codeCells),
    notebook: () => ({
      ...notebook,
      cells: [
        ...notebook.cells.map((cell) => ({ ...cell, source: textOf(cell) })),
        ...rest(codeCells.map(textOf).join("\n"))
          .map((source, number) => ({ ...BLANK, id: `earlier-${number}`, source })),
      ],
    }),
  }));

  signal.addEventListener("abort", () => {
    book.runner.stop();
    cells.forEach((cell) => cell.close());
    if (main.isConnected && body.dataset.view !== "all" && further.some((step) => !step.hidden)) {
      const rest = [
        ...main.querySelectorAll(
          ".lesson-step:is(:not([hidden]), :not([data-python], [data-skipped]))",
        ),
      ];
      const at = rest.findIndex((step) => step.matches("[data-python]"));
      goTo(rest[at - 1] ?? rest[at + 1]);
    }
    for (const element of [...added, ...further]) element.remove();
  });
}
