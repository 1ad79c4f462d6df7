// Shows the HTML that Python made, and reports which control was used.
import { bindDecks, showDecks } from "../decks/page.js";
import { morph, pointAt } from "../dom.js";
import { h } from "../elements.js";
import { progress } from "../link.js";
import { shared } from "../shared.js";
import { card } from "../table/cards.js";
import { fillOpponents, showTicks } from "./opponents.js";

// Prints one element alone. The copy stays until the page is next used, because phones
// make their preview after print() has returned.
function printAlone(element) {
  const copy = h("div", { class: "gofish-print" }, element.cloneNode(true));
  document.querySelector(".gofish-print")?.remove();
  document.body.append(copy);
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => copy.remove(), { once: true });
  window.print();
}

export function panel(el, link) {
  const body = h("div");
  const problem = h("p", { class: "problem", role: "alert" });
  const root = h(
    "div",
    { class: "gofish-panel", "data-lm-suppress-shortcuts": "true" },
    body,
    problem,
  );

  let used; // the control that a message would be about
  let html;
  let unread = false;
  let decks; // what stops listening for the decks page, if this is it

  function show(state) {
    unread = html !== undefined && (unread || html !== state.html);
    html = state.html;
    const focused = root.contains(document.activeElement);
    const fresh = h("template");
    fresh.innerHTML = state.html;
    for (const box of fresh.content.querySelectorAll("input[data-query]")) {
      box.setAttribute("value", `${location.origin}${location.pathname}?${box.dataset.query}`);
    }
    for (const blank of fresh.content.querySelectorAll("img[data-card]:not([src])")) {
      blank.replaceWith(card(blank.dataset.card));
    }
    fillOpponents(fresh.content);
    // JupyterLab lets only Markdown open its own tabs, and following a link here would unload it.
    if (link.isInLab) for (const anchor of fresh.content.querySelectorAll("a")) anchor.target = "_blank";
    problem.remove(); // or it would be taken for one of the panel's own paragraphs
    const thumb = used?.type === "range" && link.waiting() && used.value;
    morph(body, fresh.content);
    if (root.hasAttribute("data-busy")) body.querySelector("a[download]")?.click();
    if (thumb) used.value = thumb; // it has moved on since this answer
    // A choice that Python refused must not stay on show.
    for (const list of body.querySelectorAll("select")) {
      list.value = list.querySelector("[selected]")?.value;
    }
    (used?.isConnected ? (used.closest(".row, .rule, .people") ?? body) : body).after(problem);
    problem.textContent = state.problem;
    if (state.problem) problem.scrollIntoView({ block: "nearest" });
    if (focused && !root.contains(document.activeElement)) {
      root.querySelector("button:not([aria-disabled])")?.focus({ preventScroll: true });
    }
    if (!decks && body.querySelector(".decks")) {
      bindDecks(root, link.sendWhole, link.isInLab, (decks = new AbortController()).signal);
    }
    if (decks) showDecks(root);
    if (!link.waiting()) root.removeAttribute("data-busy");
    if (state.done !== null) root.dataset.done = state.done;
    progress(root);
  }

  function send(control, text) {
    used = control;
    root.toggleAttribute("data-busy", true);
    link.send(control.dataset.choice, text);
  }

  root.addEventListener("click", (event) => {
    const control = event.target.closest("button, input[data-query], input[data-link]");
    if (!control || control.hasAttribute("aria-disabled") || control.form) return;
    if (control.matches("input")) control.select();
    else if (control.dataset.print) printAlone(root.querySelector(control.dataset.print));
    else if ("starts" in control.dataset) {
      if (event.detail < 2) send(control, shared.settings.values.pace);
      root.closest(".gofish-together").querySelector(".gofish-table")?.scrollIntoView({ block: "nearest" });
    } else if (event.detail < 2 || "repeat" in control.dataset) send(control);
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target, event.target.querySelector("input").value);
  });
  for (const type of ["input", "change"]) {
    root.addEventListener(type, ({ target }) => {
      const isDue = type === (target.type === "range" || target.type === "textarea" ? "input" : "change");
      if (isDue && target.dataset.choice) send(target, target.value);
    });
  }

  // On a phone a lesson's words are under its table. Bring new ones into view once play has stopped.
  function reveal({ target }) {
    const lesson = root.closest(".gofish-lesson");
    if (!unread || !lesson?.contains(target) || lesson.querySelector("[data-busy]")) return;
    unread = false;
    root.scrollIntoView({ block: "nearest" });
  }

  const beckon = ({ target }) => root.closest(".gofish-lesson")?.contains(target) && pointAt(root);

  const tick = () => showTicks(body);

  addEventListener("gofish:recorded", tick);
  addEventListener("gofish:progress", reveal);
  addEventListener("gofish:no-move", beckon);
  el.classList.add("gofish-panel-holder");
  el.append(root);
  return {
    show,
    awaitsAnswer: () => root.hasAttribute("data-busy"),
    stall: (words) => (problem.textContent = words),
    close() {
      decks?.abort();
      removeEventListener("gofish:recorded", tick);
      removeEventListener("gofish:progress", reveal);
      removeEventListener("gofish:no-move", beckon);
    },
  };
}
