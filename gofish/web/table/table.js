// The table. Python answers a choice at once with steps, and they are played here at the
// player's pace. Nothing in this file knows the rules.
import { say } from "../language.js";
import { morph, pointAt } from "../dom.js";
import { h } from "../elements.js";
import { progress } from "../link.js";
import { PACES } from "../settings/settings.js";
import { shared } from "../shared.js";
import { address } from "./address.js";
import { clicker } from "./clicker.js";
import { cover } from "./cover.js";
import { felt } from "./felt.js";
import { fitting } from "./fitting.js";
import { withFlights } from "./flights.js";
import { toggleFullScreen } from "./fullscreen.js";
import { keyboard } from "./keyboard.js";
import { teacherTools } from "./teacher-tools.js";
import { log } from "./log.js";
import { Playback } from "./playback.js";
import { status } from "./status.js";
import { toolbar } from "./toolbar.js";

const FLIGHT_MS = 650;

export function table(el, link, state) {
  let paused = false;
  let catchesUp = false; // on what happened while others held the device
  const oldLink = address();

  const { settings } = shared;
  const pace = () => PACES[settings.values.pace];
  const [strip, record, lid] = [status(), log(), cover()];
  const bar = toolbar(state.size, settings, {
    log: record.element,
    onDeal: (typed) => choose("deal", typed),
    onFullScreen: () => toggleFullScreen(root, link.isInLab),
  });
  const [across, near] = ["across", "near"].map((name) => h("div", { class: name }));
  const tools = state.asks && teacherTools();
  const cloth = h("div", { class: "felt" }, across, strip.element, near, lid.element);
  const root = h(
    "div",
    {
      class: "gofish-table",
      role: "group",
      "aria-label": say("Card table"),
      "data-size": state.size,
      "data-teaching": Boolean(tools),
      "data-lm-suppress-shortcuts": "true",
    },
    h("div", { class: "frame" }, bar.element, cloth, tools?.elements, record.element),
  );
  if (state.size === "lesson" || tools) record.element.tabIndex = -1; // it never scrolls there
  el.append(root);
  const [focus, room] = [keyboard(cloth), fitting(cloth, near)];
  const audience = shared.audience(root, () => (playback.step || link.waiting() ? null : state));
  const playback = new Playback(pace, play, audience);
  const unwatch = settings.watch("pace", () => playback.step && playback.advance());

  const offers = (id) => state.choices.some((choice) => choice.id === id);
  const unplug = state.size === "large" ? clicker(root, offers, choose) : () => {};

  const automatic = () => state.choices.find((choice) => choice.style === "auto");

  function choose(choice, text) {
    link.send(choice, text);
    mark();
  }

  function receive(next) {
    if (next.run !== state.run) for (const ghost of cloth.querySelectorAll(".flying")) ghost.remove();
    if (next.run !== state.run) paused = next.paused;
    oldLink.drop(next.spent);
    const news =
      (next.run !== state.run && !next.quiet) || (next.problem && next.problem !== state.problem);
    catchesUp = Boolean(state.cover);
    state = next;
    if (!playback.receive(next)) draw();
    if (news && next.size !== "lesson") root.scrollIntoView({ block: "nearest" });
  }

  function play(step) {
    const still = !step || matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still) draw();
    else withFlights(cloth, step, FLIGHT_MS * Math.min(pace(), 1.3), draw);
    if (!step && automatic() && !paused && !link.waiting()) choose(automatic().id);
  }

  function draw() {
    const { step } = playback;
    const scene = step?.scene ?? state.scene;
    focus.remember();
    if (root.dataset.seats !== `${scene.seats.length}`) root.dataset.seats = scene.seats.length;
    const fresh = felt(state.players, scene, step ? null : state, state.spread);
    if (root.dataset.spread !== state.spread) root.dataset.spread = state.spread;
    // With another's hand open, the table is one to study, and takes the room that it needs.
    const isGame = state.size === "full" && !state.replay && scene.seats.slice(1).every(({ cards }) => !cards.some(Boolean));
    root.classList.toggle("gofish-game", isGame);
    root.toggleAttribute("data-over", Boolean(state.result) && !step);
    lid.show(state);
    morph(across, fresh.across);
    morph(near, fresh.near);
    strip.show(state, step, paused, catchesUp);
    tools?.show(state, scene);
    record.show(state.log.slice(0, Math.max(scene.at, 0)));
    bar.show(state);
    root.dataset.move = scene.move;
    root.toggleAttribute("data-recalls", state.recalls);
    root.toggleAttribute("data-replay", state.replay);
    if (state.link) root.dataset.carryOn = state.link;
    else delete root.dataset.carryOn;
    mark();
    room.fit(scene, state.run);
    if (!step) focus.restore();
  }

  function mark() {
    const busy = Boolean(playback.step) || link.waiting() || el.closest("[data-starting]");
    const yours = state.choices.some(({ style }) => style !== "auto" && style !== "tool");
    root.toggleAttribute("data-busy", Boolean(playback.step));
    root.dataset.state = busy ? "waiting" : state.result ? "over" : yours ? "your-turn" : "waiting";
    progress(root);
  }

  root.addEventListener("click", (event) => {
    const { choice, style, local } = event.target.closest("button")?.dataset ?? {};
    if (local === "skip") {
      for (const ghost of cloth.querySelectorAll(".flying")) ghost.remove();
      playback.stop();
      playback.advance();
    } else if (local) {
      paused = local === "step" || !paused;
      if (local === "step" && !link.waiting()) choose(automatic().id);
      if (playback.step) draw();
      else playback.advance();
    } else if (choice && (style === "tool" || (event.detail < 2 && !link.waiting())))
      choose(choice);
  });
  // A card that can't be played just now points to what can be done: here, or beside the table.
  near.addEventListener("click", ({ target }) => {
    if (playback.step || !target.closest(".group[aria-disabled]")) return;
    if (state.choices.length && state.prompt) pointAt(strip.words);
    else root.dispatchEvent(new CustomEvent("gofish:no-move", { bubbles: true }));
  });

  if (state.size !== "lesson" && location.search) link.send("link", location.search);
  return {
    show: receive,
    awaitsAnswer: () => true,
    stall(problem) {
      state = { ...state, problem };
      draw();
    },
    close() {
      playback.stop();
      room.close();
      oldLink.close();
      bar.close();
      unwatch();
      unplug();
      tools?.close();
    },
  };
}
