// @ts-check
// The way in to a learner's work. Loading it settles whose page this is.
import { lastLearner } from "./learners.js";
import { sitDown } from "./outbox.js";
import { migrate } from "./released.js";
import { page } from "./storage.js";

export { learner } from "./learners.js";
export { keep, keepText, read, readText } from "./places.js";
export { addAnswers, record } from "./record.js";
export { isAllKept, page } from "./storage.js";
export { doneCells, missed, TICK, ticks } from "./tally.js";

if (!page.learner) {
  migrate();
  const seat = globalThis.document?.getElementById("pupil-work")?.textContent;
  page.learner = seat ? sitDown(JSON.parse(seat)) : lastLearner();
  // Firefox puts this to the visitor, so it waits until they have work to keep.
  addEventListener("gofish:recorded", () => navigator.storage?.persist?.(), { once: true });
}
