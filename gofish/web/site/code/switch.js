// @ts-check
// The "Show the Python" switch. All else in this folder is loaded only once it is on.
import { h } from "../../elements.js";
import { say } from "../../language.js";
import { keep, read } from "../../work/work.js";
import { canHave } from "../network.js";

const SWITCH = "input[data-show-python]";
let shown = new AbortController();
/** @type {Element | null} The page whose Python is shown. */
let main = null;

async function refresh() {
  const isOn = read("python").on === true;
  for (const box of document.querySelectorAll("input")) if (box.matches(SWITCH)) box.checked = isOn;
  const wanted = isOn ? document.querySelector("main") : null;
  if (wanted === main) return;
  shown.abort();
  const { signal } = shown = new AbortController();
  if (!(main = wanted)) return;
  try {
    await (await import("./page.js")).showPython(wanted, signal);
  } catch {
    if (signal.aborted) return;
    const words = say("The Python did not download. Check the Wi-Fi, and load the page again.");
    const note = h("p", { class: "trouble", role: "alert" }, words);
    wanted.prepend(note);
    signal.addEventListener("abort", () => note.remove());
  }
}

addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.matches(SWITCH))) return;
  if (target.checked && !await canHave("extras")) target.checked = false;
  else keep("python", { on: target.checked });
  refresh();
});
addEventListener("gofish:page", refresh);
if (document.readyState !== "loading") refresh();
