// @ts-check
// What the course adds to JupyterLab's page. Plain Voilà loads it too, and has no notebook tracker.

import "./abort-signal.js";
import { watch } from "./lesson.js";
import { followOrder } from "./ways.js";

/** @import { App, Notebooks, Packages } from "./jupyter.d.ts" */

const NEEDS = ["@jupyterlab/notebook", "@jupyterlab/cells", "@jupyterlab/coreutils"]
  .concat("@jupyterlab/services", "@lumino/widgets");

const href = new URL("lab.css", import.meta.url).href;
document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));

/**
 * @param {Record<string, Record<string, { get(): Promise<() => object> }>>} shared
 *   The page's own packages, by name and then by version.
 */
export async function plugins(shared) {
  if (!NEEDS.every((name) => name in shared)) return [];
  const loading = NEEDS.map(async (name) => (await Object.values(shared[name])[0].get())());
  /** @type {Packages} */
  const lab = Object.assign({}, ...await Promise.all(loading));
  const settings = lab.ServerConnection.makeSettings();
  /** @type {(route: string, init?: object) => Promise<any>} */
  async function ask(route, init = {}) {
    const url = `${settings.baseUrl}gofish/${route}`;
    const answer = await lab.ServerConnection.makeRequest(url, init, settings);
    return answer.ok ? answer.json() : Promise.reject(new Error(answer.statusText));
  }
  // Only a server with our extension gives these cells.
  const followWork = lab.PageConfig.getOption("gofishCells") &&
    await import(`${settings.baseUrl}gofish/web/work/lab.js`)
      .then(({ keepWork }) => keepWork(lab, ask)).catch(console.error);
  return [{
    id: "gofish-notebooks:lessons",
    description: "Brings a Go Fish lesson to life when it opens.",
    autoStart: true,
    optional: [lab.INotebookTracker],
    /** @param {App} app @param {Notebooks | null} notebooks */
    activate(app, notebooks) {
      const open = (/** @type {string} */ path) =>
        app.commands.execute("docmanager:open", { path });
      if (notebooks && followWork) followWork(notebooks, open);
      const lookers = new WeakMap();
      const lookAgain = () => lookers.get(notebooks?.currentWidget ?? {})?.();
      notebooks?.widgetAdded.connect((_, panel) => {
        watch(panel, lab, app.serviceManager.contents);
        lookers.set(panel, followOrder(panel, lab, ask, open));
        lookers.get(panel)();
      });
      notebooks?.currentChanged.connect(lookAgain);
      app.serviceManager.contents.fileChanged.connect(lookAgain);
      addEventListener("focus", lookAgain);
    },
  }];
}
