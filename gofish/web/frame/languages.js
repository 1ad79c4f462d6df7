// @ts-check
// The switch between languages, which keeps the rest of the address and the step.
import { markUntranslated } from "../language.js";

markUntranslated(document.documentElement);

addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a[data-language]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  const language = link.dataset.language ?? "";
  if ("static" in document.documentElement.dataset) {
    if (!await (await import("../site/network.js")).canHave(language)) return;
  }
  const url = new URL(location.href);
  url.searchParams.set("lang", language);
  history.replaceState(history.state, "", url);
  location.reload();
}, { capture: true });
