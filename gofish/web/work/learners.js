// @ts-check
// The learners who use this device.
import { get, keys, newId, page, parsed, remove, set } from "./storage.js";

/**
 * @typedef {object} Learner
 * @property {string} id
 * @property {number} face The number of their picture and given name.
 * @property {string} name One that was typed, if any.
 * @property {string} [pupil] Their id in a class, whose work this is only a copy of.
 * @property {boolean} [isReleased] Whether their work began in version 1.
 */

export const FACES = 320;

/** @returns {Learner[]} */
export const learners = () =>
  keys("learner.").map((key) => parsed(get(key))).filter((one) => typeof one?.id === "string");

/** @param {Learner} learner */
export function saveLearner(learner) {
  set(`learner.${learner.id}`, JSON.stringify({ ...learner, version: 2 }));
  return learner;
}

/** Someone new, with a picture that nobody else here has. */
export function addLearner() {
  const [taken, start] = [learners().map(({ face }) => face), Math.floor(Math.random() * FACES)];
  const faces = Array.from({ length: FACES }, (_, n) => (start + n) % FACES);
  const face = faces.find((one) => !taken.includes(one)) ?? start;
  return saveLearner({ id: newId(), face, name: "" });
}

/** Pages that open from now on are theirs, unless those are a class's. @param {string} id */
export const switchTo = (id) => set("last", id);

/** Removes one learner, and all their work. @param {string} id */
export const forget = (id) => [`learner.${id}`, ...keys(`${id}.`)].forEach(remove);

/** A page whose learner has been forgotten, here or in another tab, keeps nothing more. */
export const isKnown = (/** @type {string} */ id) => get(`learner.${id}`) !== "";

/** A first visit asks nothing. */
export function lastLearner() {
  if (!isKnown(get("last"))) switchTo(addLearner().id);
  return get("last");
}

/** Whose page this is. @returns {Learner} */
export const learner = () => ({
  id: page.learner,
  face: 0,
  name: "",
  ...parsed(get(`learner.${page.learner}`)),
});
