// @ts-check
// The bar above a lesson in JupyterLab: which lessons are done, and whose work it is.
/** @import { Packages, Panel } from "../lab/gofish-notebooks/jupyter.d.ts" */
/** @import { Ask } from "./lab.js" */
import { button, h } from "../elements.js";
import { language, say } from "../language.js";
import { nameOf as learnersName, pictureOf } from "./faces.js";
import { nameOf } from "./lab.js";
import { showMenu } from "./menu.js";
import { addAnswers, doneCells, learner, record, TICK, ticks } from "./work.js";

/** @type {(panel: Panel, lab: Packages, ask: Ask, open: (path: string) => void) => Promise<void>} */
export async function addLessonsBar(panel, lab, ask, open) {
  const { name, folder } = nameOf(panel);
  /** @type {{ path: string, label: string, core: string[], isListed: boolean }[]} */
  const lessons = await ask(`lessons?${new URLSearchParams({ folder })}`).catch(() => []);
  if (!lessons.length || panel.isDisposed) return;
  const bar = new lab.Widget();
  const host = { lessons, home: `${location.origin}/`, changed: draw, reopen: draw };
  const unsaved = h("span", { role: "alert", hidden: true }, say("Your work is not being saved."));

  function draw() {
    const entries = record();
    const finished = ticks(entries);
    const stops = lessons.filter(({ isListed }) => isListed).map(({ path, label }) => {
      const isDone = finished.has(path);
      const stop = button(isDone ? `✓ ${label}` : label, () => open(folder + path));
      stop.toggleAttribute("data-finished", isDone);
      if (isDone) stop.setAttribute("aria-label", `${label}, ${say("finished")}`);
      if (path === name) stop.setAttribute("aria-current", "page");
      return stop;
    });
    const who = learnersName(learner());
    const chip = button([pictureOf(learner(), 22), h("bdi", {}, who)], () => showMenu(host));
    chip.setAttribute("aria-label", say("Whose work: {name}", { name: who }));
    bar.node.replaceChildren(h("nav", { "aria-label": say("Lessons") }, stops), unsaved, chip);
  }

  function recount() {
    const entries = record();
    const [core, done] = [
      lessons.find(({ path }) => path === name)?.core,
      doneCells(entries, name),
    ];
    if (!ticks(entries).has(name) && core?.every((cell) => done.has(cell))) {
      addAnswers(name, "", [TICK]);
    }
    draw();
  }

  const listening = new AbortController();
  const { signal } = listening;
  panel.disposed.connect(() => listening.abort());
  addEventListener("gofish:recorded", recount, { signal });
  addEventListener("gofish:filed", (event) => {
    unsaved.hidden = event instanceof CustomEvent && event.detail;
  }, { signal });
  bar.node.classList.add("gofish-lessons");
  bar.node.lang = language();
  recount();
  panel.layout.insertWidget(1, bar); // under the toolbar
}
