// The deal box, the pace, and the reminder of the rules.
import { h } from "./dom.js";

const PACES = { slow: 1.6, normal: 1, quick: 0.45, instant: 0 };

// The pace is shared by every table, and lasts as long as the tab.
function storedPace(pace) {
  try {
    if (pace) sessionStorage.setItem("gofish-pace", pace);
    return sessionStorage.getItem("gofish-pace");
  } catch {
    return pace; // Storage is switched off.
  }
}

export function toolbar(size, { onDeal, onPace, onFullScreen }) {
  const pace = h(
    "select",
    { "aria-label": "Pace", class: "pace" },
    Object.keys(PACES).map((name) =>
      h("option", { value: name }, name[0].toUpperCase() + name.slice(1)),
    ),
  );
  const wishes = [new URLSearchParams(location.search).get("pace"), storedPace(), "normal"];
  pace.value = wishes.find((wish) => Object.hasOwn(PACES, wish));
  pace.onchange = () => {
    storedPace(pace.value);
    for (const other of document.querySelectorAll(".gofish-table .pace")) other.value = pace.value;
    onPace();
  };

  let refused = false;
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": "Deal number",
  });
  const deal = h(
    "form",
    { class: "deal" },
    h("label", {}, h("small", {}, "Deal number"), number),
    h("button", { "aria-label": "Go to this deal" }, "Go"),
  );
  number.onfocus = () => number.select();
  deal.onsubmit = (event) => {
    event.preventDefault();
    refused = true; // until a new deal says otherwise
    onDeal(number.value);
  };

  const list = h("dl");
  const close = h("button", { type: "button", "data-style": "primary" }, "Back to the table");
  const rules = h(
    "dialog",
    { class: "rules", "aria-label": "The rules", tabindex: "-1" },
    list,
    close,
  );
  const open = h("button", { type: "button", "aria-haspopup": "dialog" }, "Rules");
  close.onclick = () => rules.close();
  rules.onclick = (event) => event.target === rules && rules.close();
  open.onclick = () => {
    rules.showModal();
    rules.focus();
    rules.scrollTop = 0;
  };

  const enlarge = h("button", { type: "button" }, "Full screen");
  enlarge.onclick = onFullScreen;

  let run;
  return {
    element: h(
      "div",
      { class: "bar" },
      size !== "lesson" && deal,
      h("label", {}, h("small", {}, "Pace"), pace),
      open,
      size === "large" && enlarge,
      rules,
    ),
    pace: () => PACES[pace.value],
    show(state) {
      if (run !== state.run || (refused && !state.problem && document.activeElement !== number)) {
        [number.value, refused] = [state.deal, false];
      }
      if (run === state.run) return;
      run = state.run;
      list.replaceChildren(
        ...state.rules.flatMap(([name, words]) => [h("dt", {}, name), h("dd", {}, words)]),
      );
    },
  };
}
