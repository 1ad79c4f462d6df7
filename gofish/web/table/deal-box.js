// @ts-check
// The box that shows a game's deal number, and starts the one that is typed.
/** @import { TableState } from "../messages.d.ts" */
import { h } from "../elements.js";
import { say } from "../language.js";

/** @param {(typed: string) => void} onDeal */
export function dealBox(onDeal) {
  let [isRefused, isTyping] = [false, false];
  /** @type {number | undefined} */
  let run;
  const name = say("Deal number");
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": name,
  });
  const element = h(
    "form",
    { class: "deal" },
    h("label", {}, h("small", {}, name), number),
    h("button", {}, say("Deal these cards")),
  );
  number.onfocus = () => number.select();
  number.oninput = () => (isTyping = true);
  element.onsubmit = (event) => {
    event.preventDefault();
    [isTyping, isRefused] = [false, true]; // until a new deal says otherwise
    onDeal(number.value);
  };

  /** @param {TableState} state */
  function show(state) {
    if (state.deal === null) return element.remove();
    const hasFocus = document.activeElement === number;
    if (isTyping && element.contains(document.activeElement)) {
      isRefused = true; // so that the true number returns if they leave it unsent
    } else if (run !== state.run || (!hasFocus && (isRefused ? !state.problem : !number.value))) {
      [number.value, isRefused, isTyping] = [state.deal, false, false];
      if (hasFocus) number.select();
    }
    number.placeholder = state.cover || state.secret ? say("secret") : "";
    run = state.run;
  }

  return { element, show };
}
