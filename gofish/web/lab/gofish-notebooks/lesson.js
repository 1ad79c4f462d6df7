// @ts-check
// Brings a lesson to life. Our own cells run unasked, from the top, in a kernel that has run no
// others. The first cell that is not ours, and all below it, wait for the Start button.

import { addStartBar } from "./start-bar.js";

/** @import { Cell, Files, Kernel, Output, Packages, Panel } from "./jupyter.d.ts" */

const WIDGET = "application/vnd.jupyter.widget-view+json";

/** @param {Cell} cell */
const source = (cell) => cell.model.sharedModel.getSource();

/**
 * Takes away the widgets that an earlier kernel left: JupyterLab would show an error for each.
 * @param {Cell} cell
 * @param {object} living The kernel's widgets, by id.
 * @returns {boolean} Whether there were any.
 */
function clearDeadWidgets({ model: { outputs } }, living) {
  /** @param {Output} output */
  const isDead = ({ data }) => Boolean(data?.[WIDGET] && !(data[WIDGET].model_id in living));
  const all = outputs.toJSON();
  if (all.some(isDead)) outputs.fromJSON(all.filter((output) => !isDead(output)));
  return all.some(isDead);
}

/** @param {Kernel} kernel @returns {Promise<string[] | undefined>} All that it has run. */
async function historyOf(kernel) {
  const which = { hist_access_type: "range", session: 0, start: 1, raw: true, output: false };
  return (await kernel.requestHistory(which)).content.history?.map(([, , code]) => code);
}

/**
 * Whether an `import` in our cells might run a file of the learner's, from beside the notebook.
 * @param {Panel} panel
 * @param {Files} files
 */
async function hasModules(panel, files) {
  const { content } = await files.get(panel.context.path.replace(/\/?[^/]*$/, ""));
  return content.some(({ name }) => /\.py$|^gofish$/i.test(name));
}

/**
 * @param {Panel} panel
 * @param {Packages} lab
 * @param {Files} files
 */
export async function watch(panel, lab, files) {
  await panel.context.ready;
  const code = () =>
    panel.content.widgets.filter((cell) => cell.model.type === "code" && source(cell).trim());
  if (!code().some((cell) => /^(from|import) gofish\b/m.test(source(cell)))) return;

  const shipped = new Set(JSON.parse(lab.PageConfig.getOption("gofishCells") || "[]"));
  const session = panel.sessionContext;
  const text = () => JSON.stringify(panel.content.widgets.map(source));
  const saved = text();
  let waiting = new Set(code());
  let isOurs = true; // whether the kernel has run our code alone
  let isRunning = true;
  const next = () => code().find((cell) => waiting.has(cell));

  const show = addStartBar(panel, lab, async () => {
    show("running");
    panel.activate(); // The focus was on the button, which has gone.
    const name = panel.model.defaultKernelName;
    if (!session.session?.kernel) await session.changeKernel({ name }).catch(() => {});
    await run(() => Boolean(session.session?.kernel));
  });
  function update() {
    if (panel.isDisposed) return;
    show(!next() ? null : isRunning ? "running" : next() === code()[0] ? "all" : "rest");
  }

  /**
   * Runs the waiting cells in order. Unlike Run All, it neither scrolls nor stops at an error.
   * @param {(cell: Cell) => boolean} mayRun
   */
  async function run(mayRun) {
    const mine = waiting; // A new kernel gets a new set.
    isRunning = true;
    update();
    for (let cell; !panel.isDisposed && mine === waiting && (cell = next()) && mayRun(cell);) {
      waiting.delete(cell);
      const reply = await lab.CodeCell.execute(cell, session).catch(() => undefined);
      if (["KeyboardInterrupt", "ModuleNotFoundError"].includes(reply?.content.ename ?? "")) break;
    }
    isRunning = false;
    update();
  }

  function startAfresh() {
    if (panel.isDisposed) return;
    waiting = new Set(code());
    for (const cell of waiting) clearDeadWidgets(cell, {});
    isOurs = isRunning = false;
    update();
  }

  /** @param {unknown} _ @param {{ cell: Cell }} asked */
  function noteRunByHand(_, { cell }) {
    if (panel.isDisposed || !code().includes(cell)) return;
    isOurs &&= shipped.has(source(cell));
    waiting.delete(cell);
    update();
  }
  lab.NotebookActions.executionScheduled.connect(noteRunByHand);

  // The cards come first, so our code is folded away, unless the page is about that code.
  for (const cell of panel.content.widgets) {
    const tags = [cell.model.getMetadata("tags")].flat();
    const isNew = !cell.model.executionCount; // A still picture that we shipped has a count of 0.
    if (isNew && shipped.has(source(cell)) && !tags.includes("lab-only")) cell.inputHidden = true;
    cell.node.classList.toggle("gofish-needless", tags.includes("how-to-start"));
  }
  update();

  await session.ready;
  // One restart is announced more than once, and at its end as a change to the same kernel.
  session.kernelChanged.connect((_, { oldValue, newValue }) =>
    oldValue !== newValue && startAfresh()
  );
  let isRestarting = false;
  session.statusChanged.connect((_, status) => {
    if (status.endsWith("restarting") && !isRestarting) startAfresh();
    isRestarting = status.endsWith("restarting");
  });
  const kernel = session.session?.kernel;
  if (!kernel) return startAfresh();
  const [history, widgets, isShadowed] = await Promise.all([
    historyOf(kernel),
    kernel.requestCommInfo({ target_name: "jupyter.widget" }),
    hasModules(panel, files),
  ]).catch(() => []);
  if (panel.isDisposed) return;

  // After a reload the kernel is still there, and so is whatever was saved of its work.
  const past = new Set(history?.map((ran) => ran.trimEnd()));
  for (const cell of waiting) {
    if (clearDeadWidgets(cell, widgets?.content.comms ?? {})) continue;
    if (cell.model.executionCount && past.has(source(cell).trimEnd())) waiting.delete(cell);
  }
  isOurs &&= !isShadowed && Boolean(history?.every((ran) => shipped.has(ran)));
  await run((cell) => isOurs && shipped.has(source(cell)));
  // Opening a page is no reason to be asked to save it.
  if (!panel.isDisposed && text() === saved) panel.model.dirty = false;
}
