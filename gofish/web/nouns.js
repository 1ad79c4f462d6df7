// @ts-check
// Cards and counts by name, in the page's language. gofish/i18n/nouns.py has the names.
/** @import {} from "./messages.d.ts" */
import { faces } from "./decks/faces.js";
import { noun, say } from "./language.js";

/** Another deck's card, in quotes. @param {string} code */
const face = (code) => faces.has(code) && `“${faces.get(code)?.name}”`;

/** @param {string} code As in "10H". */
export const rankOf = (code) => code.slice(0, -1);
export const rankName = (/** @type {string} */ rank) => face(`${rank}S`) || noun(NAMES.ranks[rank]);
export const plural = (/** @type {string} */ rank) => face(`${rank}S`) || noun(NAMES.plurals[rank]);
export const suitName = (/** @type {string} */ suit) => noun(NAMES.suits[suit]);

/** @param {string} code */
const inEnglish = (code) => `${NAMES.ranks[rankOf(code)]} of ${NAMES.suits[code.slice(-1)]}`;
export const cardName = (/** @type {string} */ code) => face(code) || noun(inEnglish(code));
export const theCard = (/** @type {string} */ code) => face(code) || noun(`the ${inEnglish(code)}`);

/** @type {(count: number, rank: string) => string} As in "two sevens". */
export const some = (count, rank) =>
  faces.has(`${rank}S`)
    ? say("{count} of {face}", { count, face: plural(rank) })
    : noun(`${NAMES.numbers[count]} ${(count === 1 ? NAMES.ranks : NAMES.plurals)[rank]}`);

/** @type {(count: number, thing: string) => string} As in "7 cards". */
export const counted = (count, thing) => noun(`${count} ${thing}${count === 1 ? "" : "s"}`);
