// @ts-check
// What there is to say about one screen that has not been said already.
/** @import { TableState } from "../messages.d.ts" */
import { linesOf, shows } from "./page-words.js";
import { cardLines, offerLine, overheard, pastLines } from "./table-words.js";
import { choices, withoutRepeats } from "./words.js";

/** @type {WeakMap<Element, () => TableState | null>} Each table's state, while it is at rest. */
export const tables = new WeakMap();

export class ScreenReading {
  /** Whether the learner has just pressed something in it. */
  wasPressed = false;
  /** @type {string[]} The steps that have been told since the table was last at rest. */
  told = [];
  /** @type {string[]} */
  #said = [];
  /** @type {number | undefined} */
  #run;
  #screen;

  /** @param {Element} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /** Nothing until the cards have stopped, since the words might give the play away. */
  news() {
    const screen = this.#screen;
    const table = screen.querySelector(".gofish-table");
    const state = table && tables.get(table)?.();
    if ((table && !state) || screen.querySelector("[data-busy]") || !shows(screen)) return [];
    const isLesson = screen.matches(".gofish-lesson");
    const isNew = this.#run !== (state?.run ?? 0);
    const { told, wasPressed } = this;
    const said = new Set(isNew && isLesson ? [] : this.#said);
    const unsaid = (/** @type {string[]} */ lines) => lines.filter((line) => !said.has(line));

    const parts = state?.secret || state?.cover ? ".gofish-note" : ".gofish-note, .gofish-panel";
    const lines = [...screen.querySelectorAll(parts)].flatMap(linesOf);
    const words = lines.filter(({ kind }) => kind === "words").map(({ text }) => text);
    const buttons = [".answers button", "button:not(.answers *)"].map((which) =>
      choices(lines.filter(({ element }) => element.matches(which)).map(({ text }) => text))
    );
    const at = table && state && shows(table) ? this.#tableWords(state, isNew) : NO_TABLE;
    // After a move the same prompt is news again, but the same cards are not.
    if (isNew || told.length) { for (const line of [at.prompt, at.offers]) said.delete(line); }

    const [first, last] = isLesson ? [words, buttons] : [[], [...words, ...buttons]];
    // Beside a question, the table's prompt is what leads up to it.
    const middle = buttons[0] ? [at.prompt, ...first] : [...first, at.prompt];
    const body = [at.alert, ...at.cards, ...middle];
    const news = [
      ...at.past,
      ...withoutRepeats(unsaid(body), [...told, ...at.past]),
      ...unsaid([at.offers, ...last]),
    ].filter(Boolean);
    this.#said = [...body, at.offers, ...last];
    [this.#run, this.told, this.wasPressed] = [state?.run ?? 0, [], false];
    if (news.length || told.length || !wasPressed) return news;
    // A press that changed nothing was refused as the last one was.
    const refusals = lines.filter(({ element }) => element.matches(".bad, .problem"));
    return withoutRepeats([state?.problem ?? "", ...refusals.map(({ text }) => text)], []);
  }

  /** @type {(state: TableState, isNew: boolean) => typeof NO_TABLE} */
  #tableWords(whole, isNew) {
    const state = overheard(whole);
    const recalls = state.recalls || state.size !== "lesson";
    const mustChoose = state.choices.some(({ style }) => style !== "auto" && style !== "tool") ||
      this.#screen.querySelector(".answers button");
    const isWatched = !isNew && state.choices.some(({ style }) => style === "auto");
    return {
      past: isNew && !this.told.length && recalls ? pastLines(state) : [],
      alert: state.problem || [state.result, ...state.afterword].join(" ").trim(),
      cards: isNew || mustChoose ? cardLines(state) : [],
      prompt: state.problem || isWatched ? "" : state.prompt,
      offers: isWatched ? "" : offerLine(state),
    };
  }
}

/** @type {{ past: string[], alert: string, cards: string[], prompt: string, offers: string }} */
const NO_TABLE = { past: [], alert: "", cards: [], prompt: "", offers: "" };
