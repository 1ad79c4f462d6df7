// A full game's deal box and reminder of the rules, and the projector's own controls.
import { say } from "../language.js";
import { h } from "../elements.js";
import { paceMenu } from "../settings/controls.js";

export function toolbar(size, settings, { onDeal, onFullScreen }) {
  if (size === "lesson") return { element: null, show() {}, close() {} };
  // Full screen hides the page's own menu.
  const pace = size === "large" && paceMenu(settings);

  let refused = false;
  let typing = false;
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": say("Deal number"),
  });
  const deal = h(
    "form",
    { class: "deal" },
    h("label", {}, h("small", {}, say("Deal number")), number),
    h("button", { "aria-label": say("Go to this deal") }, say("Go")),
  );
  number.onfocus = () => number.select();
  number.oninput = () => (typing = true);
  deal.onsubmit = (event) => {
    event.preventDefault();
    typing = false;
    refused = true; // until a new deal says otherwise
    onDeal(number.value);
  };

  const list = h("dl");
  const close = h("button", { type: "button", "data-style": "primary" }, say("Back to the table"));
  const rules = h(
    "dialog",
    { class: "rules", "aria-label": say("The rules"), tabindex: "-1" },
    list,
    close,
  );
  const open = h("button", { type: "button", "aria-haspopup": "dialog" }, say("Rules"));
  close.onclick = () => rules.close();
  rules.onclick = (event) => event.target === rules && rules.close();
  open.onclick = () => {
    rules.showModal();
    rules.focus();
    rules.scrollTop = 0;
  };

  const enlarge = h("button", { type: "button" }, say("Full screen"));
  enlarge.onclick = onFullScreen;

  let run;
  return {
    element: h(
      "div",
      { class: "bar" },
      deal,
      pace && h("label", {}, h("small", {}, say("Pace")), pace.element),
      open,
      size === "large" && enlarge,
      rules,
    ),
    close: () => pace && pace.close(),
    show(state) {
      if (state.deal === null) deal.remove();
      const focused = document.activeElement === number;
      if (typing && deal.contains(document.activeElement)) {
        refused = true; // so that the true number returns if they leave it unsent
      } else if (run !== state.run || (!focused && (refused ? !state.problem : !number.value))) {
        [number.value, refused, typing] = [state.deal, false, false];
        if (focused) number.select();
      }
      number.placeholder = state.cover || state.secret ? say("secret") : "";
      if (run === state.run) return;
      run = state.run;
      list.replaceChildren(
        ...state.rules.flatMap(([name, words]) => [h("dt", {}, name), h("dd", {}, words)]),
      );
    },
  };
}
