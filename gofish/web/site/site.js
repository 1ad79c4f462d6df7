// @ts-check
// The static site's host: it starts Python once, and gives each page's screens a line to it.
/** @import { Keys } from "../messages.d.ts" */
/** @import { Ran } from "./python.js" */
import { say } from "../language.js";
import { keepOffline } from "./offline.js";
import { SiteScreen } from "./outputs.js";
import { Python, root } from "./python.js";
import { showFault, showProgress, showStarting } from "./signs.js";
import { followLinks } from "./visits.js";

const STUCK_MS = 30_000; // A worker that the browser has ended says nothing.
const { body } = document;

/** @type {<T>(answer: Promise<T>, signal: AbortSignal) => Promise<T>} */
function watched(answer, signal) {
  let seconds = 0; // counted, so that a device that sleeps is not taken for a crash
  const timer = setInterval(() => {
    if (signal.aborted || ++seconds * 1000 > STUCK_MS) clearInterval(timer);
    if (!signal.aborted && seconds * 1000 > STUCK_MS) showFault("crash");
  }, 1000);
  return answer.finally(() => clearInterval(timer));
}

/** @type {(python: Python, signal: AbortSignal) => Promise<void>} */
async function enter(python, signal) {
  /** @type {{ cells: { id: string, code: string }[], states: Record<string, Keys> }} */
  const { cells, states } = JSON.parse(document.getElementById("page-data")?.textContent ?? "");
  const places = [...document.querySelectorAll(".live")];
  const nameOf = (/** @type {Element} */ place) => place.getAttribute("data-cell") ?? "";
  const screens = new Map(places.map((place) => [nameOf(place), new SiteScreen(place)]));
  signal.addEventListener("abort", () => screens.forEach((screen) => screen.close()));
  showStarting(!python.isReady && cells.length > 0);
  python.open();

  function finishLoading() {
    if (signal.aborted || !("loading" in body.dataset)) return;
    if (places.some((place) => !place.hasAttribute("data-shown"))) return;
    delete body.dataset.loading;
    dispatchEvent(new Event("gofish:loaded"));
  }

  /** @type {(id: string, ran: Ran) => Promise<void>} */
  async function show(id, { outputs, error }) {
    for (const place of places.filter((place) => nameOf(place).split(".")[0] === id)) {
      const name = nameOf(place);
      const { state, html } = outputs.find((output) => output.name === name) ?? {};
      const screen = /** @type {SiteScreen} */ (screens.get(name));
      if (state) {
        // Once the page has been left, Python no longer knows this screen.
        await screen.connect(
          state,
          (chosen) =>
            signal.aborted ? new Promise(() => {}) : watched(python.choose(name, chosen), signal),
        );
        continue;
      }
      await screen.close();
      place.innerHTML = html ?? '<p class="trouble" role="alert"></p>';
      if (!html) {
        place.children[0].textContent = `${say("This part does not work here.")} ${error ?? ""}`;
      }
      place.toggleAttribute("data-shown", true);
    }
    finishLoading();
  }

  // The build has drawn whatever has no luck in it.
  (async () => {
    for (const [name, state] of Object.entries(states)) {
      if (!signal.aborted) await screens.get(name)?.draw(state);
      await new Promise((resolve) => setTimeout(resolve));
    }
    finishLoading();
  })();
  // One cell at a time, so that a tap on one that has run waits for only one more.
  for (const { id, code } of cells) {
    const ran = python.run(id, code);
    await show(id, await (python.isReady ? watched(ran, signal) : ran));
    if (signal.aborted) return;
  }
  showStarting(false);
}

if (!("wordsOnly" in document.documentElement.dataset)) {
  // The page has asked for the few files that its first cards need, so Python's won't hold them up.
  const python = new Python({ progress: showProgress, failed: showFault });
  const { bindPage } = await import(new URL("../course/course.js", import.meta.url).href);
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  keepOffline(() => python.isReady && !("loading" in body.dataset));
  let page = new AbortController();
  const open = () => {
    enter(python, page.signal);
    dispatchEvent(new Event("gofish:page"));
  };
  followLinks(root, (swap) => {
    page.abort();
    page = new AbortController();
    swap();
    bindPage();
    open();
  });
  open();
}
