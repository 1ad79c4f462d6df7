// @ts-check
// The browser's speech, one utterance at a time, and only ever in a voice that is on the device.
import { byLanguage, utterances } from "./words.js";

/** @typedef {"looking" | "found" | "none" | "blocked" | "failed"} News */

const LOOKS = 20; // for a voice, as they can load late
const LOOK_MS = 200;
const NOVELTY = /com\.apple\.(speech\.synthesis|eloquence)|\+/;

/** @param {string} text How long to wait for an `end` event, which can get lost. */
const patience = (text) => 2500 + 110 * text.length;

/** @type {(voices: SpeechSynthesisVoice[], tags: string[]) => SpeechSynthesisVoice | undefined} */
export function pickVoice(voices, [pageTag, ...readersTags]) {
  const plain = (/** @type {string} */ tag) => tag.toLowerCase().replace("_", "-");
  const language = (/** @type {string} */ tag) => plain(tag).split("-")[0];
  const merit = (/** @type {SpeechSynthesisVoice} */ voice) =>
    4 * Number(!NOVELTY.test(voice.voiceURI)) + 2 * Number(voice.default) +
    Number(readersTags.map(plain).includes(plain(voice.lang)));
  return voices
    .filter(({ localService, lang }) => localService && language(lang) === language(pageTag))
    .sort((one, other) => merit(other) - merit(one))[0];
}

export class Voice {
  /** @type {ReturnType<typeof byLanguage>} */
  #queue = [];
  /** @type {SpeechSynthesisUtterance | null} Held, or Chrome may collect it and lose its events. */
  #utterance = null;
  /** @type {SpeechSynthesisVoice | undefined} Picking is slow: Linux may list 13,000. */
  #voice;
  #timer = 0;
  #tags;
  #report;

  /**
   * @param {string[]} tags The page's language, and then those that the reader prefers.
   * @param {(news: News) => void} report
   */
  constructor(tags, report) {
    this.#tags = tags;
    this.#report = report;
  }

  get isSpeaking() {
    return this.#utterance !== null || this.#queue.length > 0;
  }

  /** @param {string[]} lines They follow whatever is still to be said. */
  say(lines) {
    const wasSpeaking = this.isSpeaking;
    this.#queue.push(...lines.flatMap(utterances).flatMap(byLanguage));
    if (!wasSpeaking) this.#next();
  }

  hush() {
    const wasSpeaking = this.#utterance;
    clearTimeout(this.#timer);
    [this.#queue, this.#utterance] = [[], null];
    if (wasSpeaking) speechSynthesis.cancel();
  }

  /** @param {News} news */
  #giveUp(news) {
    this.hush();
    this.#report(news);
  }

  #next(looks = 0) {
    clearTimeout(this.#timer);
    this.#utterance = null;
    if (!this.#queue.length) return;
    if (!globalThis.speechSynthesis) return this.#giveUp("none");
    const voices = speechSynthesis.getVoices();
    if (!this.#voice || !voices.includes(this.#voice)) this.#voice = pickVoice(voices, this.#tags);
    if (this.#voice) {
      if (looks) this.#report("found");
      const [{ text, language }] = this.#queue.splice(0, 1);
      const own = language && pickVoice(voices, [language, ...this.#tags]);
      return this.#speak(text, own || this.#voice);
    }
    if (looks === LOOKS) return this.#giveUp("none");
    if (looks === 2) this.#report("looking");
    this.#timer = setTimeout(() => this.#next(looks + 1), LOOK_MS);
  }

  /** @type {(text: string, voice: SpeechSynthesisVoice) => void} */
  #speak(text, voice) {
    const utterance = (this.#utterance = new SpeechSynthesisUtterance(text));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
    let hasStarted = false;
    utterance.onstart = () => (hasStarted = true);
    utterance.onend = () => utterance === this.#utterance && this.#next();
    utterance.onerror = ({ error }) => {
      if (utterance !== this.#utterance) return;
      if (error === "interrupted" || error === "canceled") this.#next();
      else this.#giveUp(error === "not-allowed" ? "blocked" : "failed");
    };
    this.#timer = setTimeout(() => {
      // Until the page has been tapped, iOS drops an utterance and says nothing of it.
      if (!hasStarted && !speechSynthesis.speaking) return this.#giveUp("blocked");
      this.#utterance = null;
      speechSynthesis.cancel();
      this.#next();
    }, patience(text));
    speechSynthesis.speak(utterance);
  }
}
