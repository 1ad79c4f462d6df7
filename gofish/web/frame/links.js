// @ts-check
// Links between the course's pages: what they carry along, and the start page's "Carry on".
import { carrySettings } from "../carried.js";
import { h } from "../elements.js";
import { say } from "../language.js";
import { keep, read } from "../work/work.js";
import { bindHomework, homework } from "./homework.js";

/** @type {(selector: string) => HTMLAnchorElement[]} */
const links = (selector) => [...document.querySelectorAll("a")].filter((a) => a.matches(selector));
const isHere = (/** @type {HTMLElement} */ link) =>
  link.dataset.page === document.body.dataset.page;

/** @param {string} key */
export const isGameKey = (key) =>
  (document.body.dataset.gameKeys ?? "").split(" ").includes(key.toLowerCase());

/** The link to the page before or after this one in the course's bar. @param {1 | -1} way */
export function pageBeside(way) {
  const set = homework()?.set.map(({ link }) => link);
  const stops = [...links(".masthead .brand"), ...set ?? links(".masthead .stop")];
  const here = stops.findLastIndex(isHere);
  return here < 0 ? undefined : stops[here + way];
}

/** From the last page, and from one outside the bar, the way on is the start. */
export const nextPage = () => pageBeside(1) ?? links(".masthead .brand")[0];

/** Makes this the page to carry on from, if it is in the course's bar. */
export function keepAsLast() {
  const { page } = document.body.dataset;
  if (links(".stop").some(isHere) && read("last").page !== page) keep("last", { page });
}

/** Turns the start page's way to begin into the way to carry on. @param {Element} step */
export function offerCarryOn(step) {
  const { page } = read("last");
  const stop = links(".stop").find((link) => link.dataset.page === page);
  if (!stop || step.querySelector("[data-last-page]")) return;
  const words = say("Carry on: {page}", { page: stop.querySelector("span")?.textContent });
  const link = h("a", { href: stop.href, "data-last-page": true }, h("strong", {}, words));
  const begin = step.querySelector(".ways > *");
  if (begin) begin.replaceWith(link);
  else step.querySelector(".prose > *")?.after(h("p", { class: "ways" }, link));
}

/** @param {Event} event */
function carryAlong({ target }) {
  const link = target instanceof Element &&
    target.closest("a[href]:not([download], [data-to-view], [data-language])");
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  if (link.pathname === location.pathname && link.search === location.search) return;
  carrySettings(link);
}

const [arrival] =
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let isReload = arrival?.type === "reload";

/** @param {AbortSignal} signal */
export function bindLinks(signal) {
  for (const type of ["click", "auxclick"]) addEventListener(type, carryAlong, { signal });
  bindHomework();
  // A reload is no news of where the learner is, and it is how a switch of learner ends.
  if (!isReload) keepAsLast();
  isReload = false;
}
