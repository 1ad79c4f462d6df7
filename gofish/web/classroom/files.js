// @ts-check
// Files and pasted text on their way to the board. A screen's choices are too small to carry them.

export const MOST_BYTES = 50_000_000;

/** @param {(purpose: string, name: string, content: Blob) => Promise<unknown>} open */
export function takeFiles(open) {
  /** One byte too many is enough to be told why. @type {(purpose: string, files: File[]) => Promise<void>} */
  async function openAll(purpose, files) {
    for (const file of files) await open(purpose, file.name, file.slice(0, MOST_BYTES + 1));
  }

  addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.dataset.purpose)) return;
    await openAll(target.dataset.purpose, [...target.files ?? []]);
    target.value = "";
  });
  addEventListener("submit", async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const box = form.querySelector("textarea");
    if (!form.dataset.purpose || !box) return;
    event.preventDefault();
    event.stopPropagation();
    if (box.value.trim()) await open(form.dataset.purpose, "", new Blob([box.value]));
    box.value = "";
  }, { capture: true });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const files = [...event.dataTransfer?.files ?? []];
    if (!files.length) return;
    event.preventDefault();
    const form = event.target instanceof Element && event.target.closest("form[data-purpose]");
    const purpose = form ? form.getAttribute("data-purpose") : null;
    if (!purpose) {
      /** @type {HTMLElement?} */ (document.querySelector("[data-choice=tab-homework]"))?.click();
    }
    openAll(purpose ?? "hand-ins", files);
  });
}
