// @ts-check
// A screen in a page: its table and panels, on one line to Python. Every host starts here.
/** @import { ScreenScript, State } from "./messages.d.ts" */
import { language, markUntranslated, say } from "./language.js";
import { learnFaces } from "./decks/faces.js";
import { h } from "./elements.js";
import { leadFocus } from "./focus.js";
import { keeping } from "./keeping.js";
import { connect } from "./link.js";
import { panel } from "./panel/panel.js";
import { shared } from "./shared.js";
import { table } from "./table/table.js";

const PLACES = /** @type {const} */ (["above", "table", "beside", "below"]);

/** @type {ScreenScript["draw"]} */
export function draw(el, state, host) {
  const keys = { ...state };
  /** @type {<Key extends keyof State>(key: Key) => State[Key]} */
  const read = (key) => JSON.parse(keys[key]);
  const kind = `gofish-together gofish-${read("kind")}`;
  const root = el.appendChild(h("div", { class: kind, lang: language() }));
  const leave = shared.join(root);
  const stopMarking = markUntranslated(root);
  if (read("kind") === "lesson") leadFocus(root);

  /** @type {string | undefined} */
  let lastUsed;
  const silence = host.isInLab
    ? say("Python has not answered yet. If this lasts, choose Run ▸ Run All Cells.")
    : say("No answer yet. Check your connection: we will keep trying.");
  const stall = () => parts.find(({ place }) => place === lastUsed)?.stall(silence);
  const link = connect(host, () => read("serial"), stall);
  const where = host.where ?? {
    page: document.body.dataset.page ?? "",
    cell: el.closest("[data-cell]")?.getAttribute("data-cell"),
  };
  const keeper = keeping(where, read, link);
  const note = root.appendChild(h("p", { class: "gofish-note", role: "status" }));
  const parts = PLACES.filter((place) => keys[place] !== "null").map((place) => {
    /** @type {(choice: string, text?: string) => void} */
    const send = (choice, text) => {
      lastUsed = place;
      link.send(choice, text);
    };
    const holder = root.appendChild(
      h("div", { class: place === "table" && "gofish-table-holder" }),
    );
    const line = { send, sendWhole: link.sendWhole, waiting: link.waiting, isInLab: host.isInLab };
    const part = place === "table" ? table(holder, line, read(place)) : panel(holder, line);
    return { place, shown: "", ...part };
  });
  // The table goes first, so that the panels hold back words that would give its play away.
  parts.sort((one, other) => Number(other.place === "table") - Number(one.place === "table"));

  // A screen that is being resumed stays blank until then, so that no other game flashes by.
  let isResuming = keeper.resumes;
  root.toggleAttribute("data-resuming", isResuming);

  let faces = "";
  function show() {
    isResuming &&= link.waiting();
    if (isResuming) return;
    keeper.save();
    if (faces !== keys.faces) learnFaces(JSON.parse(faces = keys.faces));
    root.removeAttribute("data-resuming");
    if (note.textContent !== read("note")) note.textContent = read("note");
    for (const part of parts) {
      const json = keys[part.place];
      if (json !== part.shown || part.awaitsAnswer()) part.show(JSON.parse(json));
      part.shown = json;
    }
  }

  show();
  return {
    update(changed) {
      Object.assign(keys, changed);
      const isOwn = link.waiting();
      link.answered();
      keeper.record(isOwn);
      show();
    },
    close() {
      for (const part of parts) part.close();
      keeper.close();
      link.close();
      leave();
      stopMarking();
    },
  };
}
