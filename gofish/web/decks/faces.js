// @ts-check
// The cards of other decks than the standard one. A code begins with its deck's digest.
/** @import { Face } from "../messages.d.ts" */

/** @type {Map<string, Face>} By code. A page may hold several copies of this script. */
export const faces = (/** @type {any} */ (globalThis).gofishFaces ??= new Map());

/** @param {Record<string, Face>} more */
export function learnFaces(more) {
  for (const [code, face] of Object.entries(more)) faces.set(code, face);
}

/** The face that some quoted words are, if they are one. @param {string} words */
export function faceCalled(words) {
  const name = words.replace(/[\u2068\u2069]/g, "");
  return [...faces.values()].findLast((face) => face.name === name);
}
