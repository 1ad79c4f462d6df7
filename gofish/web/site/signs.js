// @ts-check
// What the site says about itself: how far Python has got, and what to do if it has failed.
/** @import { Fault } from "./python.js" */

const sign = /** @type {HTMLElement} */ (document.querySelector(".starting"));

/** @param {number} share Of the download. Starting Python is the last tenth of the bar. */
export function showProgress(share) {
  const percent = Math.round(Math.min(share, 1) * 90);
  sign.setAttribute("aria-valuenow", `${percent}`);
  sign.style.setProperty("--done", `${percent}%`);
}

/** @param {boolean} isStarting */
export function showStarting(isStarting) {
  sign.hidden = !isStarting || "ended" in document.body.dataset;
  sign.removeAttribute("data-tapped");
}

/** @param {Fault} why */
export function showFault(why) {
  document.body.dataset.ended = "";
  showStarting(false);
  if (document.querySelector(".notice > [data-when]:not([hidden])")) return;
  if (document.fullscreenElement) document.exitFullscreen();
  if (why === "old") document.documentElement.dataset.wordsOnly = why;
  const line = document.querySelector(`.notice [data-when="${why}"]`);
  line?.removeAttribute("hidden");
  line?.querySelector("button")?.addEventListener("click", () => location.reload());
}

// The sign has words only for someone who is waiting on it.
addEventListener("gofish:chosen", () => sign.toggleAttribute("data-tapped", !sign.hidden));
