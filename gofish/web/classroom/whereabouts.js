// @ts-check
// Tells the class board which step a pupil is on.

const AT_A_TABLE = ["rooms", "table"];
const { page } = document.body.dataset;

/** @type {(event: Event) => HTMLElement | null} */
const stepOf = ({ target }) => target instanceof Element ? target.closest(".lesson-step") : null;

/** Gives what to call with each new connection. @param {(message: object) => unknown} send */
export function whereabouts(send) {
  /** @type {HTMLElement | null} */
  let current = null;

  function tell(tapped = false) {
    current ??= document.querySelector(".lesson-step:not([hidden])");
    const at = page ? current && [page, current.dataset.step] : AT_A_TABLE;
    if (at && !document.hidden) send({ at, tapped }); // Of two tabs, the one in sight counts.
  }

  addEventListener("gofish:step", (event) => {
    current = stepOf(event);
    tell();
  });
  addEventListener("click", (event) => {
    const { target } = event;
    if (!(target instanceof Element && target.closest(".lesson-step .live"))) return;
    current = stepOf(event);
    tell(true);
  }, { capture: true });
  for (const type of ["DOMContentLoaded", "visibilitychange", "focus"]) {
    addEventListener(type, () => tell());
  }
  return tell;
}
