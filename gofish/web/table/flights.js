// Cards on the move, and the arrow from whoever asks to whoever is asked.
import { card } from "./cards.js";

// The card itself if it shows at that spot, or else the last card there, or else the spot.
function findCard(felt, spot, code) {
  const place = felt.querySelector(`[data-spot="${spot}"]`);
  return (
    place.querySelector(`[data-card="${code}"]`) ??
    [...place.querySelectorAll(".card")].at(-1) ??
    place
  );
}

function boxOf(felt, element) {
  const [outer, box] = [felt.getBoundingClientRect(), element.getBoundingClientRect()];
  const width = element.matches(".card") ? box.width : 40;
  return { x: box.x - outer.x + box.width / 2, y: box.y - outer.y + box.height / 2, width };
}

const FLYING = 80; // a card's width in the air
const at = ({ x, y, width }, turn = 0) => ({
  transform: `translate(${x - FLYING / 2}px, ${y - FLYING * 0.7}px) scale(${width / FLYING}) rotate(${turn}deg)`,
});

function fly(felt, code, from, to, hidden, duration, delay) {
  const middle = {
    x: (from.x + to.x) / 2,
    y: (from.y + to.y) / 2,
    width: Math.max(from.width, to.width) * 1.15,
  };
  const ghost = card(code, { class: "card flying" });
  felt.append(ghost);
  const flight = ghost.animate([at(from), at(middle, -7), at(to)], {
    duration,
    delay,
    easing: "ease-in-out",
    fill: "both",
  });
  flight.onfinish = flight.oncancel = () => ghost.remove();
  hidden?.animate([{ opacity: 0 }, { opacity: 0 }], duration + delay);
}

// Runs `draw`, and sends the step's cards from where they lay to where they lie now.
export function withFlights(felt, step, duration, draw) {
  const [source, target, codes] = step.fly ?? ["stock", "", step.kind === "Dealt" ? [""] : []];
  const starts = codes.map((code) => boxOf(felt, findCard(felt, source, code)));
  draw();
  if (step.kind === "Dealt") {
    const { seats, turn } = step.scene;
    const hands = seats.map((_, n) =>
      felt.querySelectorAll(`[data-spot="hand${(turn + n) % seats.length}"] .card`),
    );
    const gap = (duration * 1.6) / (hands.length * hands[0].length || 1);
    const ends = hands.map((cards) => [...cards].map((landing) => boxOf(felt, landing)));
    hands.forEach((cards, n) =>
      cards.forEach((landing, round) =>
        fly(felt, "", starts[0], ends[n][round], landing, duration / 2, gap * (round * hands.length + n)),
      ),
    );
    return;
  }
  const landings = codes.map((code) => findCard(felt, target, code));
  const ends = landings.map((landing) => boxOf(felt, landing));
  codes.forEach((code, n) => {
    const landing = landings[n];
    fly(
      felt,
      code,
      starts[n],
      ends[n],
      landing.matches(".card") && (!n || "card" in landing.dataset) ? landing : null,
      duration,
      n * 70,
    );
  });
}

// A curve that bends towards the middle of the table, so that it passes the seats between.
export function arrow(felt, asking) {
  felt.querySelector(":scope > .arrow")?.remove();
  if (!asking) return;
  const middle = { x: felt.clientWidth / 2, y: felt.clientHeight / 2 };
  const [from, to] = asking.map((seat) => {
    const { x, y } = boxOf(felt, felt.querySelector(`.seat[data-key="${seat}"] .face`));
    const part = 26 / Math.hypot(middle.x - x, middle.y - y);
    return { x: x + (middle.x - x) * part, y: y + (middle.y - y) * part };
  });
  const bend = { x: (from.x + to.x) / 4 + middle.x / 2, y: (from.y + to.y) / 4 + middle.y / 2 };
  const turn = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  felt.insertAdjacentHTML(
    "beforeend",
    `<svg class="arrow" aria-hidden="true"><path d="M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}"/>
     <path class="head" d="M2 0-14 8v-16z" transform="translate(${to.x} ${to.y}) rotate(${turn})"/></svg>`,
  );
}
