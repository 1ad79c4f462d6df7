// @ts-check
// All that the app's page does with the insides of Voilà, ipywidgets and anywidget.
// tests/browser/test_patches.py fails when the reason for one of these changes.
//
// Two more can't be in this file:
// - abort-signal.js, which JupyterLab's page needs too.
// - no-mathjax.js. Voilà fetches a typesetter by its address, from a CDN unless given another.

import "../lab/gofish-notebooks/abort-signal.js";

/**
 * @typedef {{ connect(listener: (value?: unknown) => void): void }} Signal
 *
 * @typedef {object} Kernel
 * @property {string} connectionStatus
 * @property {Signal} connectionStatusChanged
 * @property {boolean} isDisposed
 * @property {() => Promise<void>} reconnect
 *
 * @typedef {object} Renderer
 * @property {{ attach(renderer: Renderer, parent: Element): void }} constructor
 * @property {(model: object) => Promise<void>} renderModel
 *
 * @typedef {object} Manager
 * @property {Kernel} [kernel]
 * @property {Signal} restored
 * @property {boolean} restoredStatus
 * @property {{ createRenderer(type: string): Renderer }} rendermime
 * @property {(id: string) => Promise<{ has(key: string): boolean }>} get_model
 * @property {() => Promise<void>} _loadFromKernel
 * @property {() => Promise<void>} _loadFromKernelModels
 */

const WIDGET = "application/vnd.jupyter.widget-view+json";
const STUCK_MS = 20_000;

// anywidget gives a widget two seconds to load, which a slow tablet can miss.
AbortSignal.timeout = (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms === 2000 ? 120_000 : ms);
  return controller.signal;
};

/**
 * Voilà's only sign that it has started is to set `window.jupyterapp`.
 * @param {(manager: Manager | undefined) => void} then Gets no manager if the kernel was not found.
 */
export function whenStarted(then) {
  Object.defineProperty(window, "jupyterapp", {
    configurable: true,
    set(app) {
      Object.defineProperty(window, "jupyterapp", { value: app });
      then(app.widgetManager);
    },
  });
}

/**
 * Waits for every widget's state. If the kernel takes four seconds to answer, ipywidgets falls
 * back on a way that can hang for good. This asks again in its place.
 * @param {Manager} manager
 * @param {() => boolean} isHopeless
 */
export async function fetchStates(manager, isHopeless) {
  manager._loadFromKernelModels = async () => {
    await new Promise((resolve) => setTimeout(resolve, 250));
    if (!isHopeless()) await manager._loadFromKernel();
  };
  if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
}

/**
 * Voilà would draw each widget at once, and ipywidgets give up on any whose state comes just as
 * its two seconds run out. So the page hides them from Voilà, and draws them once that has come.
 * @param {Manager} manager
 * @param {Element} output
 */
export async function draw(manager, output) {
  const renderer = manager.rendermime.createRenderer(WIDGET);
  renderer.constructor.attach(renderer, output);
  const id = output.getAttribute("data-model") ?? "";
  await renderer.renderModel({ data: { [WIDGET]: { model_id: id } } });
  const model = await manager.get_model(id).catch(() => undefined);
  if (model?.has("_esm") && model.has("beside")) await screenIn(output);
}

/** anywidget says that a widget is drawn before its script has run. @param {Element} output */
function screenIn(output) {
  return new Promise((resolve) => {
    const look = () => output.querySelector(".gofish-together") && resolve(arrival.disconnect());
    const arrival = new MutationObserver(look);
    arrival.observe(output, { childList: true, subtree: true });
    look();
  });
}

let lastConnected = Date.now();

/**
 * Jupyter's own reconnecting waits ever longer, and gives up for good after seven tries.
 * @param {Kernel | undefined} kernel
 * @param {boolean} wasSilent After a silence the kernel may only seem connected.
 */
export function keepConnected(kernel, wasSilent) {
  if (!kernel || kernel.connectionStatus === "connected") lastConnected = Date.now();
  if (wasSilent || Date.now() - lastConnected > STUCK_MS) {
    lastConnected = Date.now();
    kernel?.reconnect().catch(() => {});
  }
}

/**
 * Voilà frees the kernel on beforeunload, which phones never fire.
 * @param {() => string | null} shutdown The address that frees it.
 */
export function freeOnLeaving(shutdown) {
  addEventListener("pagehide", () => {
    const address = shutdown();
    if (address) navigator.sendBeacon(address);
  });
}
