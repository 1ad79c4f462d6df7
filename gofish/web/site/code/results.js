// @ts-check
// What shows under a box of code: a race's progress, prints, pictures, tables and errors.
/** @import { News, Output, Python } from "../python.js" */
/** @import { Runner } from "./runner.js" */
import { button, h } from "../../elements.js";
import { say } from "../../language.js";
import { SiteScreen } from "../outputs.js";
import { Ended } from "./runner.js";

const SLOW_MS = 700; // A table's player that takes longer gets a Stop button.
const MOST_PRINTED = 12_000; // letters, over a whole game

export class Results {
  #printed = h("pre", { class: "python-printed", tabindex: "0", hidden: true });
  #words = h("div", { class: "python-words", role: "status" });
  #outputs = h("div", { class: "python-outputs" });
  #bar = h("progress", { "aria-label": say("Games played"), hidden: true });
  #doing = h("span");
  #stop = button(`■ ${say("Stop")}`, () => this.#runner.stop(), "stop");
  /** Goes beside the Run button. */
  activity = h(
    "span",
    { class: "python-activity", hidden: true },
    this.#stop,
    this.#bar,
    this.#doing,
  );
  element = h("div", {}, this.#printed, this.#words, this.#outputs);
  /** @type {SiteScreen[]} */
  #screens = [];
  #raceSoFar = "";
  #runner;

  /** @param {Runner} runner */
  constructor(runner) {
    this.#runner = runner;
    runner.addEventListener("ended", () => {
      if (!this.#screens.length) return;
      this.#closeScreens();
      this.#outputs.replaceChildren();
      this.tell(say("This game has stopped. Press Run for a new one."));
    });
  }

  clear() {
    this.#closeScreens();
    for (const part of [this.#printed, this.#words, this.#outputs]) part.replaceChildren();
    [this.#printed.hidden, this.#raceSoFar] = [true, ""];
  }

  /** @param {string} words */
  tell = (words) => this.#words.replaceChildren(h("p", {}, words));

  /** @param {string} error What went wrong, and on further lines, where. */
  showError(error) {
    const [what, ...where] = error.split("\n");
    const lines = where.length > 0 && h("pre", {}, where.join("\n"));
    this.#words.replaceChildren(h("div", { class: "python-error" }, h("p", {}, what), lines));
  }

  /** @param {Node} way To a line at fault. */
  offer = (way) => (this.#words.firstElementChild ?? this.#words).append(way);

  /**
   * Python's answer, or nothing if it was stopped.
   * @template T
   * @param {(python: Python) => Promise<T>} ask
   * @param {string} [doing] With none, nothing shows unless it is slow.
   */
  async await(ask, doing) {
    const show = () => {
      this.#doing.textContent = doing ?? say("Your player is thinking…");
      this.activity.hidden = false;
      if (!doing) this.#stop.scrollIntoView({ block: "nearest" });
    };
    const timer = doing ? void show() : setTimeout(show, SLOW_MS);
    const starting = setInterval(() => {
      if (!doing || !this.#bar.hidden) return;
      this.#doing.textContent = this.#runner.isReady ? doing : say("Starting Python…");
    }, 200);
    try {
      return await this.#runner.work(ask, (news) => this.#hear(news));
    } catch (why) {
      if (!(why instanceof Ended)) throw why;
      this.tell(doing ? why.message : `${why.message} ${say("Press Run for a new game.")}`);
      this.#outputs.innerHTML = this.#raceSoFar && `<div>${this.#raceSoFar}</div>`;
    } finally {
      clearTimeout(timer);
      clearInterval(starting);
      if (document.activeElement === this.#stop) {
        this.activity.parentNode?.querySelector("button")?.focus();
      }
      this.activity.hidden = this.#bar.hidden = true;
    }
  }

  /** @param {Output[]} outputs */
  async show(outputs) {
    if (!outputs.length && this.#printed.hidden && !this.#words.firstChild) {
      this.tell(say("Done, with nothing to show."));
    }
    for (const { name, html, state } of outputs) {
      const place = this.#outputs.appendChild(h("div", state ? { class: "python-screen" } : {}));
      if (!state) {
        place.innerHTML = html ?? "";
        continue;
      }
      const screen = new SiteScreen(place);
      this.#screens.push(screen);
      await screen.connect(state, async (chosen) => {
        if (!this.#screens.includes(screen)) return new Promise(() => {});
        return await this.await((python) => python.choose(name, chosen)) ?? new Promise(() => {});
      });
    }
    // A screen reader hears the start of what has come.
    const heard = this.#screens.length ? "" : this.#printed.innerText + this.#outputs.innerText;
    this.#words.append(h("span", { class: "python-heard" }, heard.slice(0, 200)));
  }

  /** @param {News} news */
  #hear({ printed, race }) {
    if (printed) {
      this.#printed.hidden = false;
      this.#printed.textContent = (this.#printed.textContent + printed).slice(-MOST_PRINTED);
    }
    if (!race) return;
    Object.assign(this.#bar, { hidden: false, max: race.games, value: race.played });
    [this.#doing.textContent, this.#raceSoFar] = [race.words, race.html];
  }

  #closeScreens() {
    for (const screen of this.#screens.splice(0)) screen.close();
  }
}
