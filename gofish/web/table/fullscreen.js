// @ts-check
// A table that fills the window and, where the browser allows, the screen. An iPhone does not.

/** @param {HTMLElement} table @param {boolean} [isInLab] */
export function toggleFullScreen(table, isInLab) {
  if (!table.toggleAttribute("data-fills")) {
    if (document.fullscreenElement) document.exitFullscreen();
    return;
  }
  // In the app the whole page goes, so that a notice about the connection still shows.
  (isInLab ? table : document.documentElement).requestFullscreen?.().catch(() => {});
  document.onfullscreenchange = () =>
    table.toggleAttribute("data-fills", !!document.fullscreenElement);
}
