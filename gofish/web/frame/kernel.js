// @ts-check
// The app's line to a page's kernel: its widgets, checking on it, "Carry on", and leaving.

import { say } from "../language.js";
import { isAllKept } from "../work/work.js";
import { isGameKey } from "./links.js";
import { end, finishLoading, hasEnded, isLoading, notice } from "./loading.js";
import { draw, fetchStates, freeOnLeaving, keepConnected, whenStarted } from "./patches.js";

const CHECK_MS = 4000;

/** @type {import("./patches.js").Kernel | undefined} */
let kernel;
/** @type {Element | null | undefined} The game that was last played. */
let lastUsed;
let hasStarted = false;
let isLeaving = false;
let silences = 0;
let timer = setTimeout(check, CHECK_MS);

whenStarted(async (manager) => {
  hasStarted = true;
  kernel = manager?.kernel;
  if (!manager) return;
  await fetchStates(manager, hasEnded);
  kernel?.connectionStatusChanged.connect(soon);
  for (let output; (output = nextToDraw());) {
    if (hasEnded()) return;
    await draw(manager, output);
    output.toggleAttribute("data-shown", true);
  }
  setTimeout(finishLoading);
});

/** The learner may change step meanwhile, and the step that they are on goes first. */
function nextToDraw() {
  const undrawn = ".live:not([data-shown])";
  return document.querySelector(`.lesson-step:is([data-wanted], :not([hidden])) ${undrawn}`) ??
    document.querySelector(undrawn);
}

/** @param {string} route @returns {string | null} Null until the page has a kernel. */
function address(route) {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  if (!config) return null;
  const { baseUrl, kernelId } = JSON.parse(config);
  return `${baseUrl}${route}/${kernelId}`;
}

/** @param {string} url */
async function askServer(url) {
  try {
    const { status } = await fetch(url, { signal: AbortSignal.timeout(8000) });
    return { 200: "there", 403: "ended", 404: "ended" }[status] ?? "silent";
  } catch {
    return "silent";
  }
}

/** @param {number} ms */
function checkIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(check, ms);
}

function soon() {
  if (!isLeaving && !hasEnded()) checkIn(500);
}

async function check() {
  const url = address("api/kernels");
  const answer = url && await askServer(url);
  if (isLeaving) return;
  const cannotStart = hasStarted && !kernel && answer === "there"; // the network failed just then
  if (answer === "ended" || cannotStart || kernel?.isDisposed) return offerToCarryOn();
  if (answer === "silent" && ++silences > 1) notice("lost");
  if (answer === "there") {
    keepConnected(kernel, silences > 0);
    if (silences) notice(isLoading() ? "slow" : null);
    silences = 0;
  }
  checkIn(silences ? CHECK_MS / 2 : CHECK_MS);
}

function offerToCarryOn() {
  const table = lastUsed?.isConnected ? lastUsed : document.querySelector("[data-carry-on]");
  const game = table?.getAttribute("data-carry-on");
  const [words, button] = document.querySelectorAll('.notice [data-when="ended"] > *');
  if (game) words.textContent = say("The table has gone to sleep, but your game is safe.");
  /** @type {HTMLElement} */ (button).onclick = () => {
    if (game && !isAllKept()) { // The address must hold what the browser would not.
      const others = [...new URLSearchParams(location.search)].filter(([key]) => !isGameKey(key));
      const query = new URLSearchParams([...new URLSearchParams(game), ...others]);
      history.replaceState(history.state, "", `?${query}`);
    }
    location.reload();
  };
  end();
}

addEventListener("gofish:progress", ({ target }) => {
  lastUsed = /** @type {Element} */ (target).closest("[data-carry-on]") ?? lastUsed;
});
addEventListener("online", soon);
document.addEventListener("visibilitychange", soon);

// beforeunload can be a false alarm, so the checks start again if the page turns out to stay.
addEventListener("beforeunload", () => {
  isLeaving = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    isLeaving = false;
    check();
  }, 5 * CHECK_MS);
});
addEventListener("pagehide", () => (isLeaving = true));
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
freeOnLeaving(() => address("voila/api/shutdown"));
