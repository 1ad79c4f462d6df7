// @ts-check
// The websocket host. Unlike the others, its screen may change without being asked.
/** @import { Chosen, DrawnScreen, Keys, ScreenScript } from "../messages.d.ts" */

/** @type {() => Promise<ScreenScript>} */
const screenScript = () => /** @type {any} */ (globalThis).gofishScreen;

export class HostedScreen {
  /** @type {Keys[]} The script takes any change for its answer, so changes wait while one is due. */
  #held = [];
  #isAnswerDue = false;
  #isClosed = false;
  /** @type {DrawnScreen | undefined} */
  #drawn;
  #el;
  #serial;

  /** @param {Element} el @param {Keys} state @param {(chosen: Chosen) => void} transmit */
  constructor(el, state, transmit) {
    this.#el = el;
    this.#serial = state.serial;
    /** A websocket loses nothing, and a new one brings a new screen. @param {Chosen} chosen */
    const send = (chosen) => {
      if (!this.#isAnswerDue) transmit(chosen);
      this.#isAnswerDue = true;
    };
    screenScript().then(({ draw }) => {
      if (this.#isClosed) return;
      this.#drawn = draw(el, { ...state, serial: this.#serial }, { send, isRemote: true });
      this.#pass();
    });
  }

  close() {
    this.#isClosed = true;
    this.#drawn?.close();
    this.#drawn = undefined;
    this.#el.replaceChildren();
  }

  /** @param {Keys} changed @param {boolean} answers */
  receive(changed, answers) {
    this.#serial = changed.serial ?? this.#serial;
    this.#held.push(changed);
    if (answers) this.#isAnswerDue = false;
    this.#pass();
  }

  /** Each change in turn, since each has steps of its own to play. */
  #pass() {
    while (this.#drawn && !this.#isAnswerDue && this.#held.length) {
      this.#drawn.update({ ...this.#held.shift(), serial: this.#serial });
    }
  }
}
