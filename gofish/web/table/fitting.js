// @ts-check
// Sizing the near hand's cards, and the arrow, to the room that the style sheet gives them.
/** @import { Scene } from "../messages.d.ts" */
import { byRank, cardWidth } from "./cards.js";
import { arrow } from "./flights.js";

/** @type {(felt: HTMLElement, near: HTMLElement) => { fit(scene: Scene): void, close(): void }} */
export function fitting(felt, near) {
  let [width, height, widest] = [0, 0, 0];
  /** @type {Scene | undefined} */
  let last;

  // Asking for sizes is slow, so it waits for a resize or another number of seats.
  function measure() {
    const hand = near.querySelector(".hand");
    if (!hand || !last) return;
    const style = getComputedStyle(hand);
    width = hand.clientWidth - 2;
    height = parseFloat(style.minHeight);
    widest = parseInt(style.getPropertyValue("--widest"));
    fit(last);
  }

  /** @param {Scene} scene */
  function fit(scene) {
    const { seats, asking } = scene;
    if (seats.length !== last?.seats.length) requestAnimationFrame(measure);
    last = scene;
    if (widest) {
      const spread = felt.closest("[data-spread]")?.getAttribute("data-spread");
      const size = cardWidth(byRank(seats[0].cards, spread), width, height, widest, spread);
      near.style.setProperty("--card", `${size}px`);
    }
    const canPoint = seats.length > 2 && asking && felt.clientWidth > 0; // a hidden step has no size
    arrow(felt, canPoint && asking);
  }

  const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
  resizes.observe(felt);
  return { fit, close: () => resizes.disconnect() };
}
