// @ts-check
// A pupil's page in a shared class: their name, their reports, and what the teacher does to it.
// hosts/app/class_routes.py is the other end.
import { carrySettings } from "../carried.js";
import { openLine } from "../live/line.js";
import { outbox } from "./outbox.js";
import { reporting } from "./reporting.js";

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
/** @type {HTMLElement[]} */
const [hello, holder, problem] = [".pupil-hello", ".pupil-cover .output", ".pupil-naming .trouble"]
  .map(find);
/** @type {HTMLDialogElement[]} */
const [cover, naming] = [".pupil-cover", ".pupil-naming"].map(find);
/** @type {HTMLInputElement} */
const nameBox = find("#pupil-name");
const base = hello.dataset.class ?? "/";

let [isPaused, hasScreen] = [false, false];
const send = (/** @type {object} */ message) => line.send(message);
const reports = outbox(hello.dataset.pupil ?? "", send);
const tellPlace = reporting(send, reports.add);

const line = openLine(`${base}class/line`, holder, {
  opened() {
    reports.opened();
    tellPlace();
  },
  heard(news) {
    if ("counted" in news) reports.counted(news.counted);
    if ("screen" in news) hasScreen = Boolean(news.screen);
    if ("paused" in news) isPaused = news.paused;
    if ("name" in news) {
      for (const name of document.querySelectorAll("[data-pupil-name]")) {
        name.textContent = news.name;
      }
    }
    if ("named" in news) problem.textContent = news.named;
    if (news.named === "") naming.close();
    if (news.redirect) runRedirect(news.redirect);
    if (news.removed) location.assign(base);
    showCover();
  },
  // With no teacher to lift it, a cover would stay for good. A new connection brings it back.
  stands(state) {
    hasScreen = false;
    isPaused &&= state === "open";
    showCover();
  },
});

function showCover() {
  const isCovered = isPaused || hasScreen;
  cover.toggleAttribute("data-paused", isPaused);
  if (isCovered === cover.open) return;
  if (!isCovered) return cover.close();
  globalThis.speechSynthesis?.cancel();
  cover.showModal();
  cover.focus();
}

/** @param {{ number: number, to: string }} redirect */
function runRedirect({ number, to }) {
  send({ went: number });
  if (!reports.takeRedirect(number)) return;
  const there = new URL(base + to, location.href);
  carrySettings(there);
  if (there.pathname !== location.pathname) return location.assign(there);
  if (!there.hash) return;
  const turn = () => location.hash = there.hash; // It needs no new kernel.
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", turn);
  else turn();
}

cover.addEventListener("cancel", (event) => event.preventDefault());
cover.addEventListener("close", showCover); // A browser lets a second Escape through.
addEventListener("pageshow", ({ persisted }) => persisted && reports.read());

addEventListener("click", ({ target }) => {
  hello.removeAttribute("data-new");
  if (!(target instanceof Element && target.closest("[data-rename]"))) return;
  problem.textContent = "";
  naming.showModal();
});
naming.querySelector(".plain")?.addEventListener("click", () => naming.close());
naming.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!send({ name: nameBox.value.slice(0, 200) })) {
    problem.textContent = problem.dataset.offline ?? "";
  }
});
