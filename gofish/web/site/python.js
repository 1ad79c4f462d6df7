// @ts-check
// The page's line to a worker with Python in it.
/** @import { Chosen, Keys } from "../messages.d.ts" */
import { canHave } from "./network.js";

/**
 * @typedef {{ runtime: string, library: string, bytes: number, language: string,
 *   catalogues: string[] }} Places
 * @typedef {"download" | "old" | "crash"} Fault
 * @typedef {{ name: string, html?: string, state?: Keys }} Output
 * @typedef {{ outputs: Output[], error?: string, lines?: [string, number][] }} Ran
 * @typedef {{ played: number, games: number, words: string, html: string }} Race
 * @typedef {{ printed?: string, race?: Race }} News
 * @typedef {{ type: "run", cell: string, code: string } | { type: "script", code: string }
 *   | { type: "choose", name: string, chosen: Chosen, needs?: string }
 *   | { type: "board", method: string, given: unknown[] }} Question
 * @typedef {{ type: "start", places: Places } | { type: "open", isLearners: boolean }
 *   | Question & { number: number }} ToPython
 * @typedef {{ type: "progress", share: number } | { type: "ready" } | { type: "failed", why: Fault }
 *   | { type: "answer", number: number, result: unknown } | { type: "news", news: News }} FromPython
 */

/** The site's own folder. */
export const root = new URL(document.body.dataset.site ?? "", location.href);

/** The archive that a choice needs, where few learners ever make it. */
const LATE = new Map([["deck-file", "readers.zip"], ["qr", "board.zip"]]);

export class Python {
  isReady = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #asked = 0;
  /** @type {Map<number, (result: any) => void>} */
  #waiting = new Map();

  /** @param {{ progress(share: number): void, failed(why: Fault): void, hear?(news: News): void }} listener */
  constructor({ progress, failed, hear }) {
    const { runtime, library, ...others } = JSON.parse(document.body.dataset.places ?? "");
    const folder = (/** @type {string} */ path) => new URL(`${path}/`, root).href;
    this.#send({
      type: "start",
      places: { runtime: folder(runtime), library: folder(library), ...others },
    });
    // A script that did not come gives an event with no message.
    this.#worker.onerror = ({ message }) => failed(message ? "crash" : "download");
    this.#worker.onmessage = (/** @type {MessageEvent<FromPython>} */ { data }) => {
      if (data.type === "progress") progress(data.share);
      else if (data.type === "failed") failed(data.why);
      else if (data.type === "news") hear?.(data.news);
      else if (data.type === "ready") this.isReady = true;
      else {
        this.#waiting.get(data.number)?.(data.result);
        this.#waiting.delete(data.number);
      }
    };
  }

  /** Begins another page. Whatever the last one was waiting for never comes. */
  open(isLearners = false) {
    this.#waiting.clear();
    this.#send({ type: "open", isLearners });
  }

  /** @type {(cell: string, code: string) => Promise<Ran>} */
  run = (cell, code) => this.#ask({ type: "run", cell, code });

  /** @type {(name: string, chosen: Chosen) => Promise<Keys>} */
  choose = async (name, chosen) => {
    // A screen answers a choice that it does not know, and does nothing else.
    if (LATE.has(chosen.choice) && !await canHave("extras")) chosen = { ...chosen, choice: "none" };
    return await this.#ask({ type: "choose", name, chosen, needs: LATE.get(chosen.choice) });
  };

  /** @type {(code: string) => Promise<string>} A learner's page as a .py file. */
  script = (code) => this.#ask({ type: "script", code });

  /** @type {(method: string, given: unknown[]) => Promise<any>} One of hosts/site/board.py's. */
  board = (method, given) => this.#ask({ type: "board", method, given });

  stop = () => this.#worker.terminate();

  /** @param {ToPython} message */
  #send(message) {
    this.#worker.postMessage(message);
  }

  /** @param {Question} question @returns {Promise<any>} */
  #ask(question) {
    this.#send({ ...question, number: ++this.#asked });
    return new Promise((resolve) => this.#waiting.set(this.#asked, resolve));
  }
}
