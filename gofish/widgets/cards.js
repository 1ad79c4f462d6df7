// Cards as images, and hands as groups of one rank. `ART` comes from gofish.render.
import { h } from "./dom.js";

const urls = new Map();

function urlOf(key, svg) {
  if (!urls.has(key)) urls.set(key, `data:image/svg+xml,${encodeURIComponent(svg())}`);
  return urls.get(key);
}

export const rankOf = (code) => code.slice(0, -1);
export const cardName = (code) => `${ART.ranks[rankOf(code)]} of ${ART.suits[code.at(-1)]}`;
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

// A hidden card's code is "", and it shows its back.
export function card(code, attributes = {}) {
  const suit = code.at(-1);
  const src = urlOf(code, () =>
    code
      ? ART.faces[rankOf(code)].replace("PIP", ART.pips[suit]).replace("INK", ART.inks[suit])
      : ART.back,
  );
  return h("img", {
    class: "card",
    src,
    alt: "",
    draggable: "false",
    "data-key": code,
    ...attributes,
  });
}

export const portrait = (name) =>
  h("img", { class: "face", alt: "", src: urlOf(`face ${name}`, () => ART.portraits[name]) });

export function byRank(codes) {
  const groups = new Map();
  for (const code of codes) groups.set(rankOf(code), [...(groups.get(rankOf(code)) ?? []), code]);
  return [...groups];
}

const FAN = 0.27; // how much of a covered card shows; the same figure is in felt.css
const GAP = 6;
const SMALLEST = 44;

// The widest cards, up to `widest`, at which these groups fit the space.
export function cardWidth(groups, width, height, widest) {
  for (let size = widest; size > SMALLEST; size -= 2) {
    let rows = 1;
    let used = -GAP;
    for (const [, cards] of groups) {
      const needs = GAP + size * (1 + FAN * (cards.length - 1));
      if (used + needs > width) [rows, used] = [rows + 1, -GAP];
      used += needs;
    }
    if (rows * (size * 1.4 + GAP) - GAP <= height) return size;
  }
  return SMALLEST;
}
