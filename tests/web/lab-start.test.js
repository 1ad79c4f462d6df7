// Which cells JupyterLab runs unasked, and which wait for Start.
import assert from "node:assert/strict";
import { watch } from "../../gofish/web/lab/gofish-notebooks/lesson.js";

const [FIRST, SECOND, MINE] = ["from gofish import deal", "deal()", "print('mine')"];
const signal = { connect() {} };
const element = () => ({
  classList: { add() {}, toggle() {} },
  addEventListener(_type, listener) {
    this.click = listener;
  },
  toggleAttribute() {},
});

/** Opens a notebook of these cells, in a kernel with this history and beside these files. */
async function open(sources, { history = [], beside = [] } = {}) {
  const [ran, button, words] = [[], element(), element()];
  const cell = (source) => ({
    node: element(),
    model: {
      type: "code",
      executionCount: null,
      sharedModel: { getSource: () => source },
      outputs: { toJSON: () => [] },
      getMetadata() {},
    },
  });
  const kernel = {
    requestHistory: () => ({ content: { history: history.map((code) => [0, 0, code]) } }),
    requestCommInfo: () => ({ content: { comms: {} } }),
  };
  const panel = {
    context: { path: "course/page.ipynb" },
    content: { widgets: sources.map(cell) },
    sessionContext: { session: { kernel }, kernelChanged: signal, statusChanged: signal },
    layout: { insertWidget() {} },
    model: { getMetadata() {} },
    activate() {},
  };
  const lab = {
    PageConfig: { getOption: (name) => name === "gofishCells" && JSON.stringify([FIRST, SECOND]) },
    NotebookActions: { executionScheduled: signal },
    CodeCell: {
      execute: ({ model }) => Promise.resolve(void ran.push(model.sharedModel.getSource())),
    },
    Widget: class {
      node = { ...element(), children: [button, words] };
      setHidden() {}
    },
  };
  await watch(panel, lab, { get: () => ({ content: beside.map((name) => ({ name })) }) });
  return { ran, words: words.textContent, start: button.click };
}

Deno.test("our cells run by themselves, even in a kernel that has run them before", async () => {
  const page = await open([FIRST, SECOND], { history: [FIRST], beside: ["notes.txt"] });
  assert.deepEqual([page.ran, page.words], [[FIRST, SECOND], null]);
});

Deno.test("a learner's cell and all below it wait for Start", async () => {
  const page = await open([FIRST, MINE, SECOND]);
  assert.deepEqual(page.ran, [FIRST]);
  assert.match(page.words, /the rest of this page/);
  await page.start();
  assert.deepEqual(page.ran, [FIRST, MINE, SECOND]);
});

Deno.test("our cells wait if they could reach a learner's code", async () => {
  for (const danger of [{ history: [MINE] }, { beside: ["random.py"] }, { beside: ["gofish"] }]) {
    const page = await open([FIRST, SECOND], danger);
    assert.deepEqual(page.ran, []);
    assert.match(page.words, /bring this page to life/);
  }
});

Deno.test("a notebook that is not about Go Fish is left alone", async () => {
  const page = await open([SECOND, MINE]);
  assert.deepEqual([page.ran, page.start], [[], undefined]);
});
