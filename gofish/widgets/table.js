// The table. Python answers a choice at once with steps, and they are played here at the
// player's pace. Nothing in this file knows the rules.
import { byRank, cardWidth } from "./cards.js";
import { h, morph, pointAt } from "./dom.js";
import { felt } from "./felt.js";
import { arrow, withFlights } from "./flights.js";
import { connect, progress, silence } from "./link.js";
import { toolbar } from "./toolbar.js";

const FLIGHT_MS = 650;
const STEP_MS = {
  Dealt: 1500,
  Asked: 1500,
  HandedOver: 1600,
  Denied: 1100,
  Fished: 1500,
  BookLaid: 1700,
  Refilled: 1600,
  TurnPassed: 700,
  Ended: 0,
};
const OWN_ASK_MS = 700;

function render({ model, el }) {
  let state = model.get("state");
  let step = null; // the step on show, or null once the table has caught up with the state
  let queue = [];
  let reached = state.scene.at;
  let paused = false;
  let wantsFocus = false;
  let stalled = "";
  let logged = [];
  let room;
  let timer;

  const link = connect(model, receive, () => {
    stalled = silence();
    draw();
  });
  const bar = toolbar(state.size, {
    onDeal: (typed) => choose("deal", typed),
    onPace: () => step && advance(),
    onFullScreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen(),
  });
  const [across, near, actions] = ["across", "near", "actions"].map((name) =>
    h("div", { class: name }),
  );
  const story = h("span", { "aria-hidden": "true" }); // The log reads these words out.
  const prompt = h("span", { role: "status" });
  const status = h("div", { class: "status" }, h("p", { class: "words" }, story, prompt), actions);
  const cloth = h("div", { class: "felt" }, across, status, near);
  const log = h("div", {
    class: "log",
    role: "log",
    "aria-label": "What has happened",
    tabindex: "0",
  });
  const root = h(
    "div",
    {
      class: "gofish-table",
      role: "group",
      "aria-label": "Card table",
      "data-size": state.size,
      "data-lm-suppress-shortcuts": "true",
    },
    h("div", { class: "frame" }, bar.element, cloth, log),
  );

  const automatic = () => state.choices.find((choice) => choice.style === "auto");

  function choose(choice, text) {
    link.send(choice, text);
    mark();
  }

  function receive(next) {
    if (next.run !== state.run || next.scene.at < reached) {
      clearTimeout(timer);
      [step, queue, reached] = [null, [], -2];
      for (const ghost of cloth.querySelectorAll(".flying")) ghost.remove();
    }
    const news =
      (next.run !== state.run && !next.quiet) || (next.problem && next.problem !== state.problem);
    if (bar.pace()) queue.push(...JSON.parse(next.steps).filter(({ scene }) => scene.at > reached));
    [state, reached, stalled] = [next, next.scene.at, ""];
    if (step) draw();
    else advance();
    if (news && next.size !== "lesson") root.scrollIntoView({ block: "nearest" });
  }

  function advance() {
    clearTimeout(timer);
    const pace = bar.pace();
    if (!pace) queue = [];
    step = queue.shift() ?? null;
    if (!step) {
      draw();
      if (automatic() && !paused && !link.waiting()) choose(automatic().label);
      return;
    }
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still) draw();
    else withFlights(cloth, step, FLIGHT_MS * Math.min(pace, 1.3), draw);
    const own = step.kind === "Asked" && step.scene.turn === 0 && !automatic();
    timer = setTimeout(advance, pace * (own ? OWN_ASK_MS : STEP_MS[step.kind]));
  }

  function buttons() {
    const offered = state.choices.filter(
      ({ rank, seat, style }) =>
        rank === null && seat === null && style !== "auto" && (!step || style === "tool"),
    );
    const local = (name, label) =>
      h("button", { type: "button", "data-key": name, "data-local": name }, label);
    return h(
      "div",
      {},
      automatic() && [local("pause", paused ? "Play" : "Pause"), local("step", "Step")],
      offered.map(({ label, style, badge }) =>
        h(
          "button",
          {
            type: "button",
            "data-choice": label,
            "data-style": style,
            "data-card": badge || null,
            "aria-label": label,
          },
          badge || label,
        ),
      ),
    );
  }

  function draw() {
    const scene = step?.scene ?? state.scene;
    wantsFocus ||= cloth.contains(document.activeElement);
    if (root.dataset.seats !== `${scene.seats.length}`) {
      root.dataset.seats = scene.seats.length;
      requestAnimationFrame(measure);
    }
    const fresh = felt(state.players, scene, step ? null : state);
    morph(across, fresh.across);
    morph(near, fresh.near);
    morph(actions, buttons());
    const problem = stalled || state.problem;
    story.textContent = problem ? "" : (step?.text ?? "");
    const words = problem || (step ? "" : state.prompt);
    if (prompt.textContent !== words) prompt.textContent = words;
    status.toggleAttribute("data-problem", Boolean(problem));
    drawLog(state.log.split("\n", Math.max(scene.at, 0)));
    bar.show(state);
    root.dataset.move = scene.move;
    if (state.link) root.dataset.carryOn = state.link;
    else delete root.dataset.carryOn;
    mark();
    fit();
    keepFocus();
  }

  function drawLog(lines) {
    const differs = logged.findIndex((line, n) => line !== lines[n]);
    const kept = differs < 0 ? logged.length : differs;
    for (let extra = logged.length - kept; extra; extra--) log.lastChild.remove();
    const fresh = lines.slice(kept);
    log.append(...fresh.map((line) => h("p", { class: line[0] === "\t" && "ask" }, line.trim())));
    if (fresh.length) requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
    logged = lines;
  }

  function mark() {
    const busy = Boolean(step) || link.waiting();
    const yours = state.choices.some(({ style }) => style !== "auto" && style !== "tool");
    root.toggleAttribute("data-busy", Boolean(step));
    root.dataset.state = busy ? "waiting" : state.result ? "over" : yours ? "your-turn" : "waiting";
    progress(root);
  }

  // The room that the style sheet gives the near hand. Asking is slow, so it waits for a resize.
  function measure() {
    const hand = near.querySelector(".hand");
    const style = getComputedStyle(hand);
    room = [
      hand.clientWidth - 2,
      parseFloat(style.minHeight),
      parseInt(style.getPropertyValue("--widest")),
    ];
    fit();
  }

  function fit() {
    const { seats, asking } = step?.scene ?? state.scene;
    if (room?.[2])
      near.style.setProperty("--card", `${cardWidth(byRank(seats[0].cards), ...room)}px`);
    arrow(cloth, seats.length > 2 && asking);
  }

  // Someone playing by keyboard always has somewhere to be.
  function keepFocus() {
    const active = document.activeElement;
    if (active !== document.body && !cloth.contains(active)) wantsFocus = false;
    if (!wantsFocus || step) return;
    const next = cloth.querySelector(
      ".plate[data-choice], .actions [data-choice]:not([data-style=tool])",
    );
    const picking = active.matches("[data-style=picked]");
    if (next && picking) next.focus({ preventScroll: true });
    else if (!active.matches("[data-choice], [data-local]"))
      (near.querySelector("[data-choice]") ?? next)?.focus({ preventScroll: true });
    wantsFocus = false;
  }

  cloth.addEventListener("click", (event) => {
    const { choice, style, local } = event.target.closest("button")?.dataset ?? {};
    if (local) {
      paused = local === "step" || !paused;
      if (local === "step" && !link.waiting()) choose(automatic().label);
      if (step) draw();
      else advance();
    } else if (choice && (style === "tool" || (event.detail < 2 && !link.waiting())))
      choose(choice);
  });
  // A card that can't be played just now points to what can be done: here, or beside the table.
  near.addEventListener("click", ({ target }) => {
    if (step || !target.closest(".group[aria-disabled]")) return;
    if (state.choices.length) pointAt(prompt.parentElement);
    else root.dispatchEvent(new CustomEvent("gofish:no-move", { bubbles: true }));
  });
  log.addEventListener("click", () => {
    log.toggleAttribute("data-open");
    log.scrollTop = log.scrollHeight;
  });
  near.addEventListener("keydown", (event) => {
    const side = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[
      event.key
    ];
    if (side) event.target[side]?.focus();
  });

  const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
  el.append(root);
  resizes.observe(root);
  if (state.size !== "lesson" && location.search) {
    link.send("link", location.search);
    // A reload starts afresh, so the asks of a game that was carried on leave the address.
    const query = new URLSearchParams(location.search);
    if (query.has("asks")) {
      query.delete("asks");
      history.replaceState(history.state, "", `?${query}`);
    }
  }
  advance();
  return () => {
    clearTimeout(timer);
    resizes.disconnect();
    link.close();
  };
}

export default { render };
