// @ts-check
// Sizing the near hand's cards, and the arrow, to the room that the style sheet gives them.
/** @import { Scene } from "../messages.d.ts" */
import { byRank, cardWidth } from "./cards.js";
import { arrow } from "./flights.js";

/** @type {(felt: HTMLElement, near: HTMLElement) => { fit(scene: Scene, run: number): void, close(): void }} */
export function fitting(felt, near) {
  let [width, height, widest] = [0, 0, 0];
  /** @type {Scene | undefined} */
  let last;
  // In one game the cards only ever get smaller, so that the hand does not jump about.
  let [size, game, layout] = [Infinity, 0, ""];

  // Asking for sizes is slow, so it waits for a resize or another number of seats.
  function measure() {
    const hand = near.querySelector(".hand");
    if (!hand || !last) return;
    const style = getComputedStyle(hand);
    width = hand.clientWidth - parseFloat(style.paddingLeft) - 2;
    const inGame = felt.closest(".gofish-game") && style.getPropertyValue("--hand");
    height = inGame ? parseFloat(inGame) - 8 : parseFloat(style.minHeight);
    widest = parseInt(style.getPropertyValue("--widest"));
    size = Infinity;
    fit(last, game);
  }

  /** @type {(scene: Scene, run: number) => void} */
  function fit(scene, run) {
    const { seats, asking } = scene;
    const table = felt.closest(".gofish-table");
    const now = `${seats.length} ${table?.className} ${table?.hasAttribute("data-over")}`;
    if (layout !== now) requestAnimationFrame(measure);
    const isGame = table?.matches(".gofish-game");
    if (game !== run || !isGame) size = Infinity;
    [last, game, layout] = [scene, run, now];
    if (widest) {
      const spread = felt.closest("[data-spread]")?.getAttribute("data-spread");
      size = Math.min(
        size,
        cardWidth(byRank(seats[0].cards, spread), width, height, widest, spread),
      );
      near.style.setProperty("--card", `${size}px`);
    }
    // In a game it would cross the books, and the lit name says who is asked. A hidden step has no size.
    const canPoint = !isGame && seats.length > 2 && asking && felt.clientWidth > 0;
    arrow(felt, canPoint && asking);
  }

  const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
  resizes.observe(felt);
  return { fit, close: () => resizes.disconnect() };
}
