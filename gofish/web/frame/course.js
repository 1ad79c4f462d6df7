// The frame around a lesson, whatever serves it: its menu, steps and ticks.
import { bindLinks } from "./links.js";
import { bindMenu } from "./menu.js";
import { bindSteps } from "./steps.js";

const { body } = document;

let binding;

// A host that swaps `main` for another page's calls this again.
export function bindPage() {
  binding?.abort();
  binding = new AbortController();
  for (const bind of [bindMenu, bindLinks, bindSteps]) bind(binding.signal);
}

// This may run before the parser has come to `main`.
const bindOnceThere = () => document.querySelector("main") && (arrival.disconnect(), bindPage());
const arrival = new MutationObserver(bindOnceThere);
arrival.observe(body, { childList: true });
bindOnceThere();
