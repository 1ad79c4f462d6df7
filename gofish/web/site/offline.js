// @ts-check
// The page's side of the offline copy: asking for it, and saying when it is ready.
import { h } from "../elements.js";
import { say } from "../language.js";
import { askTheCopy } from "./network.js";
import { root } from "./python.js";

const LOOK_MS = 60 * 60_000; // how often an open page looks for a new build
const { build } = document.body.dataset;
const [line, news] = /** @type {HTMLElement[]} */ (
  [".offline-line", ".offline-news"].map((name) => document.querySelector(name))
);
const language = document.documentElement.lang.replace("-", "_");

let withExtras = false;
let isNews = false;

/** The copy is ready once it has all that is in use. It names the rest. @param {string[]} lacking */
function show(lacking) {
  const inUse = ["course", language, withExtras && "extras"];
  line.hidden = lacking.some((part) => inUse.includes(part));
  const controls = lacking.map((part) =>
    part === "extras" ? ".python-switch" : `.masthead [data-language="${part}"]`
  );
  const names = controls.flatMap((one) => document.querySelector(one)?.textContent?.trim() ?? []);
  line.querySelector("small")?.replaceChildren(
    ...names.map((name) => h("div", {}, say("{name} needs the network the first time.", { name }))),
  );
  if (line.hidden || !isNews) return;
  isNews = false;
  const words = news.appendChild(h("span", {}, line.firstChild?.textContent));
  setTimeout(() => words.remove(), 5000);
}

async function ask() {
  const registration = await navigator.serviceWorker.getRegistration(root);
  // Whoever comes to make a deck may want a file's reader, a QR code and the board.
  withExtras ||= document.body.dataset.page === "more/decks.ipynb" && !location.hash &&
    navigator.onLine;
  if (registration?.scope !== root.href || !registration.active) return show(["course"]);
  askTheCopy(registration.active, { build, withExtras, language }, show);
}

/** Begins the copy, or looks for a new build. Either may fail, and is tried again later. */
async function look() {
  try {
    await ask();
    if (!navigator.onLine) return;
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", root));
    if (registration.active) await registration.update();
    else isNews = true;
  } catch {
    // The site works as well without.
  }
}

/** @param {() => boolean} isIdle Whether the page has all that it needs. */
export async function keepOffline(isIdle) {
  const icon = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=apple-touch-icon]"));
  icon.setAttribute("href", icon.href); // The page's address may move to another folder.
  if (!navigator.serviceWorker || !navigator.locks) return;
  // While this is held, the service worker keeps this build's files.
  navigator.locks.request(`gofish ${root} ${build}`, { mode: "shared" }, () => {
    return new Promise(() => {});
  }).catch(() => {});

  do await new Promise((resolve) => setTimeout(resolve, 500)); while (!isIdle());
  const askQuietly = () => ask().catch(() => show(["course"]));
  // The editor or the board may be loaded before there is a service worker to see it.
  new PerformanceObserver((loaded) => {
    if (!loaded.getEntries().some(({ name }) => /\/(codemirror|board)\.js$/.test(name))) return;
    withExtras = true;
    askQuietly();
  }).observe({ type: "resource", buffered: true });
  navigator.serviceWorker.addEventListener("controllerchange", askQuietly);
  addEventListener("gofish:page", askQuietly);
  line.closest("details")?.addEventListener("toggle", askQuietly);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  addEventListener("online", look);
  setInterval(look, LOOK_MS);
  look();
}
