// @ts-check
// In a class, the server has the work, and this device only a copy. What the server has yet to
// save waits in the outbox, under the sitting in which it was done, whoever has the device next.
/** @import { Places } from "./places.js" */
/** @import { Entry } from "./record.js" */
import { forget, learners, saveLearner } from "./learners.js";
import { mergePlaces, places } from "./places.js";
import { mergeRecord } from "./record.js";
import { get, keys, newId, parsed, remove, set } from "./storage.js";

/**
 * @typedef {{ answers: Entry[], places: Places }} Work
 * @typedef {Work & { class: string, sitting: string, pupil: string, face: number, name: string }} Seat
 */

const LONGEST = 60_000; // characters in one message

export function forgetPupils(except = "") {
  for (const { id, pupil } of learners()) if (pupil && id !== except) forget(id);
}

/** Makes the copy for a page, and gives its learner's id. @param {Seat} seat */
export function sitDown(seat) {
  const [id, box] = [`pupil-${seat.pupil}`, `outbox.${seat.class}.${seat.sitting}`];
  forgetPupils(id);
  saveLearner({ id, pupil: seat.pupil, face: seat.face, name: seat.name });
  const waiting = keys(`outbox.${seat.class}.`).map((key) => parsed(get(key)))
    .flatMap((one) => one?.pupil === seat.pupil ? one.answers ?? [] : []);
  keys(`${id}.answers.`).forEach(remove); // The teacher may have moved some to another pupil.
  mergeRecord([...seat.answers, ...waiting], id);
  mergePlaces(seat.places, id);

  /** @type {(name: string, work: Partial<Work>) => void} */
  function post(name, work) {
    set(`${box}.${name}`, JSON.stringify({ pupil: seat.pupil, ...work }));
    if (work.answers) dispatchEvent(new Event("gofish:posted"));
  }
  /** @type {(event: Event) => any} */
  const detail = (event) => event instanceof CustomEvent && event.detail;
  addEventListener("gofish:recorded", (event) => post(newId(), { answers: detail(event) }));
  addEventListener("gofish:kept", (event) => {
    const key = detail(event);
    post(key, { places: { [key]: places(id, key)[key] } });
  });
  return id;
}

/**
 * The next message for the server, and what to call once it has been saved.
 * @param {{ class: string, sitting: string }} seat Its own work goes before any earlier pupil's.
 */
export function nextToSend(seat) {
  const start = `outbox.${seat.class}.`;
  const sitting = keys(start + seat.sitting).length ? seat.sitting : keys(start)[0]?.split(".")[2];
  if (!sitting) return;
  /** @type {Work & { sitting: string }} */
  const work = { sitting, answers: [], places: {} };
  /** @type {Map<string, string>} */
  const taken = new Map();
  let length = 0;
  for (const key of keys(`${start}${sitting}.`)) {
    const text = get(key);
    if (text.length > LONGEST) remove(key); // a place that no screen would take
    if (text.length > LONGEST || (length += text.length) > LONGEST) continue;
    taken.set(key, text);
    work.answers.push(...parsed(text)?.answers ?? []);
    Object.assign(work.places, parsed(text)?.places);
  }
  return { work, saved: () => taken.forEach((text, key) => get(key) === text && remove(key)) };
}
