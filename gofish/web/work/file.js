// @ts-check
// All of a learner's work as one file. docs/kept-work.md gives the format.
/** @import { Learner } from "./learners.js" */
/** @import { Places } from "./places.js" */
import { say } from "../language.js";
import { FACES } from "./learners.js";
import { mergePlaces, places } from "./places.js";
import { mergeRecord, record } from "./record.js";
import { parsed } from "./storage.js";

const [KIND, VERSION, MOST_BYTES] = ["gofish-work", 1, 5_000_000];

/** @typedef {{ learner: Learner, answers: unknown, places: Places }} Saved */

/** A pupil's has their id in the class, so a hand-in from home finds their row. @param {Learner} learner */
export function writeWork({ id, pupil, face, name, isReleased }) {
  const learner = { id: pupil ?? id, face, name, isReleased };
  const work = { learner, answers: record(id), places: places(id) };
  return JSON.stringify({ kind: KIND, version: VERSION, ...work });
}

/** An error says why it can't be read. @param {Blob} file @returns {Promise<Saved>} */
export async function readWork(file) {
  if (file.size > MOST_BYTES) throw new Error(say("That file is too large: over 5 MB."));
  const { kind, version, learner, answers, places } = parsed(await file.text()) ?? {};
  if (kind === KIND && version > VERSION) {
    throw new Error(say("That file was saved by a newer Go Fish."));
  }
  if (kind !== KIND || !/^[0-9a-f]{16}$/.test(learner?.id)) {
    throw new Error(say("That is not a file of saved work, or it is damaged."));
  }
  const isPlace = (/** @type {any} */ one) =>
    Number.isSafeInteger(one?.[0]) && typeof one[1] === "string";
  return {
    learner: {
      id: `${learner.id}`,
      face: Math.abs(learner.face | 0) % FACES,
      name: typeof learner.name === "string" ? learner.name.slice(0, 50) : "",
      isReleased: learner.isReleased === true,
    },
    answers,
    places: Object.fromEntries(Object.entries(places ?? {}).filter(([, one]) => isPlace(one))),
  };
}

/** Nothing that is here is lost by it. @type {(saved: Saved, learner: string) => void} */
export function mergeWork(saved, learner) {
  mergeRecord(saved.answers, learner);
  mergePlaces(saved.places, learner);
}
