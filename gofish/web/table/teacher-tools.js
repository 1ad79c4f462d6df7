// @ts-check
// Round a projected table: the asks so far, and the teacher's tools, which never move.
/** @import { Scene, TableState } from "../messages.d.ts" */
import { say } from "../language.js";
import { morph } from "../dom.js";
import { h } from "../elements.js";
import { button } from "./status.js";

const STEPPING = ["back", "next"];

/** @type {(row: NonNullable<TableState["asks"]>[number], place: number, at: number) => Node} */
const line = ({ who, what, outcome, good, done }, place, at) =>
  h(
    "li",
    { "data-key": place },
    h("span", { class: "number" }, place + 1),
    h("span", { class: "asker" }, who),
    h("b", { "data-card": what }, what),
    h("span", { class: "outcome", "data-good": good && at >= done }, at >= done && outcome),
  );

export function teacherTools() {
  const list = h("ol", { "aria-label": say("The asks so far"), tabindex: "0" });
  const stepping = h("div", { class: "actions stepping" });
  const tools = h("div", { class: "actions tools" });
  const asks = h("div", { class: "asks" }, h("p", {}, say("The asks so far")), list);
  const toEnd = () => (list.scrollTop = list.scrollHeight);
  const resizes = new ResizeObserver(toEnd);
  resizes.observe(list);

  /** @type {(state: TableState, scene: Scene) => void} */
  function show(state, { at }) {
    const rows = (state.asks ?? []).filter((row) => row.at <= at);
    const grew = rows.length !== list.childElementCount;
    morph(list, h("ol", {}, rows.map((row, place) => line(row, place, at))));
    if (grew) toEnd();
    const offered = state.choices.filter(({ style }) => style === "tool");
    const steps = offered.filter(({ id }) => STEPPING.includes(id));
    morph(stepping, h("div", {}, steps.map(button)));
    morph(tools, h("div", {}, offered.filter((one) => !steps.includes(one)).map(button)));
  }

  return { elements: [stepping, tools, asks], show, close: () => resizes.disconnect() };
}
