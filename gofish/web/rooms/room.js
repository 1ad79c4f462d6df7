// @ts-check
// A shared table's page. The server draws the screen; this keeps the table in view.

const holder = /** @type {HTMLElement} */ (document.querySelector("[data-line]"));

/** @type {Element | null} */
let shown = null;
new MutationObserver(() => {
  const table = holder.querySelector(".gofish-table");
  if (table && !shown) requestAnimationFrame(() => table.scrollIntoView({ block: "nearest" }));
  shown = table;
}).observe(holder, { childList: true });
