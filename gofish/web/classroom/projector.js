// @ts-check
// The projector's own controls. hosts/app/projector_routes.py is the other end.
import { say } from "../language.js";
import { line } from "../live/page.js";

const [fill, done, joined] = /** @type {HTMLElement[]} */ (
  ["fill", "done", "joined"].map((id) => document.getElementById(id))
);

done.addEventListener("click", () => line.send({ done: true }));

fill.hidden = !document.fullscreenEnabled;
fill.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
});
document.addEventListener("fullscreenchange", () => {
  fill.textContent = document.fullscreenElement ? say("Leave full screen") : say("Full screen");
});

addEventListener("gofish:news", (event) => {
  if (event instanceof CustomEvent && event.detail.joined) joined.textContent = event.detail.joined;
});
