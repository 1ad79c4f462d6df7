// @ts-check
// The list of what has happened. Only new lines are added, so a screen reader says each once.
import { say } from "../language.js";
import { h } from "../elements.js";

export function log() {
  /** @type {HTMLElement} */
  const element = h("div", {
    class: "log",
    role: "log",
    "aria-label": say("What has happened"),
    tabindex: "0",
    "data-empty": say("Every ask is noted here."),
  });
  const toEnd = () => (element.scrollTop = element.scrollHeight);
  /** @type {string[]} */
  let shown = [];

  /** @param {string[]} lines */
  function show(lines) {
    const differs = shown.findIndex((line, n) => line !== lines[n]);
    const kept = differs < 0 ? shown.length : differs;
    for (let extra = shown.length - kept; extra; extra--) element.lastChild?.remove();
    const fresh = lines.slice(kept);
    element.append(
      ...fresh.map((line) => h("p", { class: line[0] === "\t" && "ask" }, line.trim())),
    );
    if (fresh.length) requestAnimationFrame(toEnd);
    shown = lines;
  }

  return { element, show };
}
