// @ts-check
// The button in the masthead that shows whose work this is, and the cards that it opens.
import { h } from "../elements.js";
import { say } from "../language.js";
import { nameOf, pictureOf } from "../work/faces.js";
import { get } from "../work/storage.js";
import { learner, page } from "../work/work.js";
import { homework, lessons } from "./homework.js";
import { isGameKey } from "./links.js";

const chip = /** @type {HTMLElement} */ (document.querySelector("[data-learner]"));
const home = `${location.origin}${page.prefix.slice("gofish:".length, -1)}`;

function changed() {
  const name = nameOf(learner());
  chip.replaceChildren(pictureOf(learner(), 32), h("bdi", {}, name));
  chip.setAttribute("aria-label", say("Whose work: {name}", { name }));
}

/** The step and the game in the address were the last learner's. */
function reopen() {
  const url = new URL(location.pathname, location.href);
  const kept = [...new URLSearchParams(location.search)].filter(([key]) => !isGameKey(key));
  url.search = `${new URLSearchParams(kept)}`;
  history.replaceState(null, "", url);
  location.reload();
}

const host = () => ({ lessons: lessons(), homework: homework(), home, changed, reopen });

addEventListener("click", async ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-learner]")) (await import("../work/menu.js")).showMenu(host());
  if (target.closest("[data-hand-in]")) (await import("../work/handing-in.js")).showHandIn(host());
});
addEventListener("gofish:renamed", changed);

// The device has been handed on in another tab, so this one is no longer theirs either.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => {
    if (page.learner.startsWith("pupil-")) return;
    if (get("last") !== page.learner || !get(`learner.${page.learner}`)) reopen();
    else changed();
  });
}
changed();

if (location.hash.startsWith("#hand-in=")) {
  const words = say(
    "Teachers: copy this page's address, and paste it under Homework on your board.",
  );
  if (get("board") === "own") location.replace(`${home}board.html${location.hash}`);
  else {(await import("../work/dialog.js")).showDialog(
      say("This link is a hand-in"),
      h("p", {}, words),
    );}
}
