// @ts-check
// The projector's own controls. hosts/app/projector_routes.py is the other end.
import { say } from "../language.js";
import { line } from "../live/page.js";

const [fill, joined] = /** @type {HTMLElement[]} */ (
  ["fill", "joined"].map((id) => document.getElementById(id))
);

for (const button of document.querySelectorAll("[data-news]")) {
  button.addEventListener("click", () => line.send({ show: button.getAttribute("data-news") }));
}

fill.hidden = !document.fullscreenEnabled;
fill.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
});
document.addEventListener("fullscreenchange", () => {
  fill.textContent = document.fullscreenElement ? say("Leave full screen") : say("Full screen");
});

addEventListener("gofish:news", (event) => {
  const news = event instanceof CustomEvent && event.detail;
  if (news.joined) joined.textContent = news.joined;
  if (news.code && news.code !== document.querySelector(".link b")?.textContent) location.reload();
  // The projector's notebook leads here. A later reload must not put its deal up again.
  if (location.hash === "#deal" && line.send({ show: "deal" })) {
    history.replaceState(null, "", location.pathname + location.search);
  }
});
