// @ts-check
// Whether a part of the site can be had just now, from the offline copy or else from the host.
// The parts are "course", "extras", and each further language by its code.
import { h } from "../elements.js";
import { say } from "../language.js";

const PATIENCE_MS = 8000; // Wi-Fi with no internet behind it may never answer.
const WORKER = new URL("../../../service-worker.js", import.meta.url);

/**
 * The service worker says which parts its copy lacks: at once, and again when it has fetched more.
 * @type {(worker: ServiceWorker, wish: object, hear: (lacking: string[]) => void) => void}
 */
export function askTheCopy(worker, wish, hear) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => hear(data.lacking ?? ["course"]);
  worker.postMessage(wish, [port2]);
}

/** @type {(part: string) => Promise<boolean>} */
const isKept = (part) =>
  new Promise((resolve) => {
    const worker = navigator.serviceWorker?.controller;
    if (!worker) return resolve(false);
    askTheCopy(
      worker,
      {},
      (lacking) => resolve(!lacking.some((p) => p === part || p === "course")),
    );
    setTimeout(resolve, PATIENCE_MS, false);
  });

/** It asks for the one file that the copy never holds. */
const hostAnswers = () =>
  fetch(WORKER, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(({ status }) => status < 500 || status === 501, () => false);

/** If it can't be had, the page says so, and the caller must change nothing. @param {string} part */
export async function canHave(part) {
  document.querySelector(".needs-network")?.remove();
  if (await isKept(part) || await hostAnswers()) return true;
  const words = h("p", {}, say("That needs the network. Check the Wi-Fi, and try again."));
  const note = h("div", { class: "notice needs-network", role: "alert" }, words);
  document.body.append(note);
  addEventListener("pointerdown", () => note.remove(), { once: true });
  setTimeout(() => note.remove(), 10_000);
  return false;
}
