// @ts-check
// What a screen keeps in the browser: its own place, and the answers that are given at it.
/** @import { State } from "./messages.d.ts" */
import { linkedDeck, sendDecks, shelve } from "./decks/shelf.js";
import { addAnswers, keepText, learner, missed, readText, record } from "./work/work.js";

/**
 * @param {{ page: string, cell?: string | null }} where A screen in no cell keeps nothing.
 * @param {<Key extends keyof State>(key: Key) => State[Key]} state
 * @param {Record<"send" | "sendWhole", (choice: string, text: string) => void>
 *   & { waiting(): boolean }} link
 */
export function keeping({ page, cell }, state, { send, sendWhole, waiting }) {
  const key = cell && state("kept") !== null && `activity.${page}#${cell}`;
  let stored = key ? readText(key) : "";
  /** @type {string | null | undefined} The place as this screen last gave it. */
  let own;
  /** @type {string | undefined} Likewise, the deck that is being made. */
  let shelved;
  let [serial, isFollowing] = [state("serial"), false];
  const resumes = stored !== "";
  // Version 1 kept choices but no record, so there the choices are made into answers.
  const isUnrecorded = resumes && learner().isReleased &&
    !record().some((one) => one.page === page && one.cell === cell);
  if (key && state("table")?.size !== "lesson") {
    if (resumes && linkedDeck()) sendWhole("deck", linkedDeck());
    sendDecks(stored + location.search, sendWhole);
  }
  if (resumes) send(isUnrecorded ? "recover" : "resume", stored);

  function tellMissed(always = false) {
    const known = state("reviews");
    const topics = known ? missed(record()).join() : "";
    if (known && (always || known.join() !== topics)) send("missed", topics);
  }
  tellMissed(resumes);

  /** Another tab has gone on, so this one does too, and never has an older place to keep. */
  function follow() {
    if (!key || stored === readText(key)) return;
    isFollowing = true;
    sendDecks(stored = readText(key), sendWhole);
    send("resume", stored);
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("gofish:recorded", () => tellMissed(), { signal });
  for (const type of ["storage", "pageshow"]) addEventListener(type, follow, { signal });

  return {
    resumes,
    /** @param {boolean} isOwn Whether this new state answers a choice that was made here. */
    record(isOwn) {
      if (cell && isOwn && serial !== state("serial")) addAnswers(page, cell, state("answers"));
      serial = state("serial");
    },
    /** Call this with each state, once the first has been resumed. */
    save() {
      if (isFollowing && waiting()) return;
      const deck = state("shelf");
      if (deck && deck.text !== shelved && !isFollowing) shelve(deck);
      shelved = deck?.text;
      if (key && own !== state("kept") && !isFollowing) keepText(key, stored = state("kept") ?? "");
      [own, isFollowing] = [state("kept"), false];
    },
    close: () => listening.abort(),
  };
}
