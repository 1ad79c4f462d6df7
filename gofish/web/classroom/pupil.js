// @ts-check
// A pupil's page in a shared class: sending their work, and what the teacher does to the page.
// hosts/app/pupil_routes.py is the other end.
import { carrySettings } from "../carried.js";
import { openLine } from "../live/line.js";
import { forget, saveLearner } from "../work/learners.js";
import { nextToSend } from "../work/outbox.js";
import { mergeRecord } from "../work/record.js";
import { keep, learner, page, read } from "../work/work.js";
import { whereabouts } from "./whereabouts.js";

const SEND_MS = 5000; // An answer goes at once. A place changes with every tap, so it waits.

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);
/** @type {[HTMLDialogElement, HTMLElement, HTMLAnchorElement]} */
const [cover, holder, waiting] = [
  find(".pupil-cover"),
  find(".pupil-cover .output"),
  find(".pupil-waiting"),
];
const seat = JSON.parse(find("#pupil-work").textContent);
const base = document.documentElement.dataset.home ?? "/";

let [isPaused, hasScreen, isStale, sent] = [false, false, false, 0];
/** @type {(() => void) | undefined} What to do once the last message has been saved. */
let whenSaved;
const send = (/** @type {object} */ message) => line.send(message);
const tellPlace = whereabouts(send);

function sendWork() {
  const next = nextToSend(seat);
  whenSaved = next && send({ work: next.work, number: ++sent }) ? next.saved : undefined;
  // The app has started again, so this page has no kernel. It goes on once its work is safe.
  if (isStale && !next) setTimeout(() => location.reload(), 1500 * Math.random());
  isStale &&= Boolean(next);
}

const line = openLine(`${base}class/line`, holder, {
  heard(news) {
    if (
      news.leave ||
      ("sitting" in news && `${news.sitting}${news.pupil}` !== seat.sitting + seat.pupil)
    ) {
      if (news.leave) forget(page.learner);
      return location.reload();
    }
    if ("run" in news) {
      isStale = news.run !== seat.run && Boolean(document.body.dataset.page);
      if (learner().pupil) saveLearner({ ...learner(), name: news.name });
      dispatchEvent(new Event("gofish:renamed"));
      isPaused = news.paused;
      sendWork();
    }
    if ("waiting" in news) {
      waiting.hidden = !news.waiting;
      [waiting.textContent, waiting.href] = [news.waiting?.words, base + news.waiting?.to];
    }
    if (news.saved === sent) {
      whenSaved?.();
      sendWork();
    }
    if ("recorded" in news) mergeRecord(news.recorded);
    if ("screen" in news) hasScreen = Boolean(news.screen);
    if (news.redirect) runRedirect(news.redirect);
    showCover();
  },
  // With no teacher to lift it, a cover would stay for good. A new connection brings it back.
  stands(state) {
    if (state === "open") tellPlace();
    hasScreen = false;
    isPaused &&= state === "open";
    showCover();
  },
});

setInterval(sendWork, SEND_MS);
addEventListener("gofish:posted", () => setTimeout(() => whenSaved || sendWork()));
// The first comes before the line hangs up, and the second when a tablet is put down.
for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, sendWork, true);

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
  if (read("redirect").number === number) return;
  keep("redirect", { number });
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
