// @ts-check
// A learner's own decks, kept among their places. docs/decks.md gives the keys.
/** @import { Shelved } from "../messages.d.ts" */
import { places } from "../work/places.js";
import { keep, keepText, read, readText } from "../work/work.js";

const PART = 15_000; // characters, so that a class's server keeps each

/** @type {(id: string, part: number) => string} */
const partKey = (id, part) => `deck-part.${id}.${part}`;
const partsOf = (/** @type {string} */ id) => Number(read(`deck.${id}`).parts ?? 0);

export const shelf = () =>
  Object.keys(places(undefined, "deck.")).map((key) => key.slice("deck.".length))
    .filter(partsOf).map((id) => {
      const { name, digest } = read(`deck.${id}`);
      return { id, name, digest };
    });

/** @param {string} id */
export const textOf = (id) =>
  Array.from({ length: partsOf(id) }, (_, part) => readText(partKey(id, part))).join("");

/** @param {Shelved} deck */
export function shelve({ id, name, digest, text }) {
  const parts = inPieces(text, PART);
  for (let part = 0; part < Math.max(parts.length, partsOf(id)); part++) {
    keepText(partKey(id, part), parts[part] ?? "");
  }
  keep(`deck.${id}`, { name, digest, parts: parts.length });
}

/** No emoji is cut in two. @type {(text: string, most: number) => string[]} */
export const inPieces = (text, most) => text.match(new RegExp(`[^]{1,${most}}`, "gu")) ?? [];

/** The deck in the address, after its `#`. */
export const linkedDeck = () => (location.hash.startsWith("#deck=") ? location.hash : "");

/**
 * Gives Python each deck that a kept place or a link is about to name.
 * @type {(naming: string, send: (choice: string, text: string) => void) => void}
 */
export function sendDecks(naming, send) {
  for (const { id, digest } of shelf()) {
    if (naming.includes(`"draft":"${id}"`)) send("draft", textOf(id));
    else if (digest && naming.includes(`${digest}`)) send("deck", textOf(id));
  }
}
