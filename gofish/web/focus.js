// @ts-check
// In an activity, the keyboard's focus goes on to whatever is to be done next, and is never lost.

const NEXT = [
  ".plate[data-choice]",
  ".answers button",
  ".near [data-style=hint]",
  ".gofish-panel button.primary",
  ".near [data-choice]",
  ".actions [data-choice]",
  ".gofish-panel button",
];

/** @param {HTMLElement} activity */
export function leadFocus(activity) {
  let isLeading = false;
  activity.tabIndex = -1;
  let isAfresh = false; // after "Try again", which stays on offer
  activity.addEventListener("click", ({ target }) => {
    isLeading = activity.contains(document.activeElement);
    isAfresh = target instanceof Element && target.matches("[data-choice=again]");
  }, true);

  function lead() {
    const active = document.activeElement ?? document.body;
    isLeading &&= active === document.body || activity.contains(active);
    if (!isLeading) return;
    const isBusy = activity.querySelector("[data-busy]") !== null;
    const isUsable = active.closest("[data-choice]") && !(isBusy && active.closest(".after-play"));
    const isDone = !isAfresh && activity.querySelector('[data-done="true"]');
    if (isUsable && !(isAfresh && !isBusy) && !(isDone && active.closest(".near"))) return;
    // Once it is done, the next Enter goes on, and does not undo it.
    const onward = isDone && (activity.querySelector(".gofish-panel button.primary") ??
      document.querySelector('[data-view="steps"] .step-bar .next') ?? activity);
    const next = isBusy
      ? null
      : onward || NEXT.map((one) => activity.querySelector(one)).find(Boolean);
    isAfresh &&= isBusy;
    (next instanceof HTMLElement ? next : activity).focus({ preventScroll: true });
  }
  // The table and its words report one after the other, and both must have been drawn.
  activity.addEventListener("gofish:progress", () => queueMicrotask(lead));
}
