// @ts-check
// Homework: a link sets some lessons, and the learner then sees just those, and what is left.
import { button, h } from "../elements.js";
import { say } from "../language.js";
import { keep, read, record, ticks } from "../work/work.js";

const LONGEST_TITLE = 50;
const DECKS = "more/decks.ipynb";

/** Each page that the masthead leads to, but the start. */
export const lessons = () =>
  [...document.querySelectorAll(".masthead a[data-page]:not(.brand)")].map((link) => ({
    link: /** @type {HTMLAnchorElement} */ (link),
    path: link.getAttribute("data-page") ?? "",
    label: [...link.childNodes].map((part) => part.textContent).join("").trim(),
  }));

/** The learner's, with only the lessons that this course has, in its order. */
export function homework() {
  const { pages, title } = read("homework");
  const set = lessons().filter(({ path }) => Array.isArray(pages) && pages.includes(path));
  if (set.length) return { set, pages: set.map(({ path }) => path), title: `${title ?? ""}` };
}

/** Takes the homework from the address, if it has any, and hides the other lessons. */
export function bindHomework() {
  const query = new URLSearchParams(location.search);
  if (query.has("homework")) {
    const pages = query.get("homework")?.split(",").map((name) => `${name}.ipynb`);
    keep("homework", {
      pages,
      deck: location.hash.startsWith("#deck=") ? location.hash : "",
      title: [...query.get("title") ?? ""].slice(0, LONGEST_TITLE).join(""),
    });
  }
  const pages = homework()?.pages;
  for (const { link, path } of lessons()) {
    if (path === DECKS && pages?.includes(path)) link.hash = `${read("homework").deck ?? ""}`;
    link.parentElement?.toggleAttribute("hidden", Boolean(pages && !pages.includes(path)));
  }
}

function leaveHomework() {
  keep("homework", { pages: [] });
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** Makes the start page's first step the homework's. Gives whether it is. @param {Element} step */
export function showHomework(step) {
  if (step.querySelector(".homework")) return true;
  const given = homework();
  if (!given) return false;
  const finished = ticks(record());
  const left = given.set.filter(({ path }) => !finished.has(path));
  const rows = given.set.map(({ link, path, label }) => {
    const standing = finished.has(path) ? `✓ ${say("done")}` : say("to do");
    const words = [h("b", {}, label), h("span", {}, standing)];
    return h("li", { "data-done": finished.has(path) }, h("a", { href: link.href }, words));
  });
  const handIn = h("button", { type: "button", "data-hand-in": true }, say("Hand in"));
  const next = left[0] &&
    h("a", { href: left[0].link.href }, say("Next: {page}", { page: left[0].label }));
  step.replaceChildren(h(
    "div",
    { class: "prose homework" },
    h("h1", {}, given.title || say("Homework")),
    h("p", {}, next ? say("Left to do: {count}", { count: left.length }) : say("All done!")),
    h("ol", {}, rows),
    h("p", { class: "ways" }, next, handIn),
    button(say("Show all the lessons"), leaveHomework, "quiet"),
  ));
  return true;
}
