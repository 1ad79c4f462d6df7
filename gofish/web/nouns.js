// @ts-check
// Cards and counts by name, in the page's language. gofish/i18n/nouns.py has the names.
/** @import {} from "./messages.d.ts" */
import { noun } from "./language.js";

/** @param {string} code As in "10H". */
export const rankOf = (code) => code.slice(0, -1);
export const rankName = (/** @type {string} */ rank) => noun(NAMES.ranks[rank]);
export const plural = (/** @type {string} */ rank) => noun(NAMES.plurals[rank]);
export const suitName = (/** @type {string} */ suit) => noun(NAMES.suits[suit]);

/** @param {string} code */
const inEnglish = (code) => `${NAMES.ranks[rankOf(code)]} of ${NAMES.suits[code.slice(-1)]}`;
export const cardName = (/** @type {string} */ code) => noun(inEnglish(code));
export const theCard = (/** @type {string} */ code) => noun(`the ${inEnglish(code)}`);

/** @type {(count: number, rank: string) => string} As in "two sevens". */
export const some = (count, rank) =>
  noun(`${NAMES.numbers[count]} ${(count === 1 ? NAMES.ranks : NAMES.plurals)[rank]}`);

/** @type {(count: number, thing: string) => string} As in "7 cards". */
export const counted = (count, thing) => noun(`${count} ${thing}${count === 1 ? "" : "s"}`);
