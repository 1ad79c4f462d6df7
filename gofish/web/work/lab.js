// @ts-check
// A learner's work in JupyterLab, where a file keeps it. hosts/jupyter/work.py is the other end.
/** @import { Notebooks, Packages, Panel } from "../lab/gofish-notebooks/jupyter.d.ts" */
import { page } from "./storage.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const RETRY_MS = 3000;

/** @typedef {(route: string, init?: object) => Promise<any>} Ask Gives the server's JSON. */

/** A lesson's name in its course, and that course's folder. @param {Panel} panel */
export function nameOf({ context: { path } }) {
  const name = /(?:^|\/)((?:more\/)?[^/]*)$/.exec(path)?.[1] ?? path;
  return { name, folder: path.slice(0, -name.length) };
}

/** Storage that is written behind. It says "gofish:filed" as that fails or mends. @param {Ask} ask */
function fileStorage(ask, /** @type {Record<string, string>} */ kept) {
  const items = new Map(Object.entries(kept));
  /** @type {Record<string, string | null>} */
  let unsent = {};
  let isSending = false;

  async function send() {
    while (Object.keys(unsent).length) {
      const changes = unsent;
      unsent = {};
      const body = JSON.stringify(changes);
      const detail = await ask("work", { method: "POST", body, keepalive: body.length < 20_000 })
        .then(() => true, () => false);
      dispatchEvent(new CustomEvent("gofish:filed", { detail }));
      if (detail) continue;
      unsent = { ...changes, ...unsent };
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    isSending = false;
  }

  /** @type {(key: string, text: string | null) => void} */
  function change(key, text) {
    if (text === null) items.delete(key);
    else items.set(key, text);
    unsent[key] = text;
    if (!isSending) setTimeout(send, 100);
    isSending = true;
  }
  addEventListener("beforeunload", (event) => {
    if (!Object.keys(unsent).length) return;
    if (document.querySelector(".gofish-lessons [role=alert]:not([hidden])")) {
      event.preventDefault();
    } else send();
  });

  return {
    getItem: (/** @type {string} */ key) => items.get(key) ?? null,
    setItem: change,
    removeItem: (/** @type {string} */ key) => change(key, null),
    keys: () => [...items.keys()],
  };
}

/**
 * Call this before any widget is drawn. It gives what to call once the notebooks are tracked.
 * @param {Packages} lab @param {Ask} ask
 */
export async function keepWork(lab, ask) {
  const { keys, words } = await ask("work");
  page.backing = fileStorage(ask, keys);
  Object.assign(globalThis, { gofishWords: words });
  const { keepText, readText } = await import("./work.js");
  const { addLessonsBar } = await import("./lab-bar.js");

  /** @param {Notebooks} notebooks @param {(path: string) => void} open */
  return (notebooks, open) => {
    notebooks.widgetAdded.connect((_, panel) => addLessonsBar(panel, lab, ask, open));
    page.locate = (widget) => {
      for (const panel of notebooks.filter(() => true)) {
        for (const { model } of panel.content.widgets) {
          const outputs = model.outputs?.toJSON() ?? [];
          const at = outputs.findIndex(({ data }) => data?.[WIDGET]?.model_id === widget);
          if (at < 0) continue;
          // It is named as in the app, where a widget has no still picture after it.
          const before = outputs.slice(0, at);
          const number = at + 1 - before.filter(({ data }) => data?.[WIDGET]).length;
          const cell = number > 1 ? `${model.id}.${number}` : model.id;
          const where = { page: nameOf(panel).name, cell };
          // Editing a cell starts its activity afresh.
          const [key, source] = [`${where.page}#${where.cell}`, model.sharedModel.getSource()];
          const ran = readText(`source.${key}`);
          if (ran && ran !== source) keepText(`activity.${key}`, "");
          keepText(`source.${key}`, source);
          return where;
        }
      }
    };
  };
}
