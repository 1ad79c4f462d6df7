// @ts-check
// The strip across the felt: what is happening, what to do, and the buttons for it.
/** @import { Offer, Step, TableState } from "../messages.d.ts" */
import { say } from "../language.js";
import { morph } from "../dom.js";
import { h } from "../elements.js";

const SAID = ["Asked", "HandedOver", "Denied"]; // The bubbles tell these.

/** @type {(name: string, label: string) => HTMLElement} A button that Python never hears of. */
const local = (name, label) =>
  h("button", { type: "button", "data-key": name, "data-local": name }, label);

/** @param {Offer} choice */
export const button = ({ id, label, style, badge }) =>
  h(
    "button",
    {
      type: "button",
      "data-choice": id,
      "data-style": style,
      "data-card": badge || null,
      "aria-label": label,
    },
    badge || label,
  );

export function status() {
  const story = h("span", { "aria-hidden": "true" }); // The log reads these words out.
  const prompt = h("span", { role: "status" });
  const words = h("p", { class: "words" }, story, prompt);
  const actions = h("div", { class: "actions" });
  const element = h("div", { class: "status" }, words, actions);

  /** @type {(state: TableState, step: Step | null, paused: boolean, skips: boolean) => void} */
  function show({ choices: all, problem, prompt: toDo, asks, cover }, step, paused, skips) {
    // A cover shows its own button, and the projector's tools have their own place.
    const choices = cover ? [] : all.filter(({ style }) => !asks || style !== "tool");
    const watching = choices.some(({ style }) => style === "auto")
      ? [local("pause", paused ? say("Play") : say("Pause")), local("step", say("Step"))]
      : [];
    const offered = choices.filter(({ rank, seat, style }) =>
      rank === null && seat === null && style !== "auto" && (!step || style === "tool")
    );
    morph(
      actions,
      h("div", {}, watching, skips && step && local("skip", say("Skip")), offered.map(button)),
    );
    const isSaid = step && SAID.includes(step.kind) && element.closest(".gofish-game");
    story.textContent = problem || isSaid ? "" : (step?.text ?? "");
    const text = problem || (step ? "" : toDo);
    if (prompt.textContent !== text) prompt.textContent = text;
    element.toggleAttribute("data-problem", Boolean(problem));
  }

  return { element, words, show };
}
