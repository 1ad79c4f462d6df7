// Cards as images, and hands as groups of one rank. `ART` comes from gofish.render.
import { faces } from "../decks/faces.js";
import { h, set } from "../elements.js";
import { rankOf } from "../nouns.js";

const images = new Map();

// Copying an image is much quicker than setting its long address again.
function image(key, attributes, svg) {
  if (!images.has(key)) {
    const src = `data:image/svg+xml,${encodeURIComponent(svg())}`;
    images.set(key, h("img", { src, alt: "", draggable: "false", ...attributes }));
  }
  return images.get(key).cloneNode();
}

// A hidden card's code is "", and it shows its back.
export function card(code, attributes = {}) {
  const suit = code.at(-1);
  const src = faces.get(code)?.src;
  if (src) return set(image(code, { class: "card", "data-key": code, src }, () => ""), attributes);
  const face = () =>
    ART.faces[rankOf(code)].replace("PIP", ART.pips[suit]).replace("INK", ART.inks[suit]);
  return set(
    image(code, { class: "card", "data-key": code }, code ? face : () => ART.back),
    attributes,
  );
}

// A person at a shared table brings their own picture, as a `data:` address.
export const portrait = (name, mood = "") =>
  name in ART.portraits
    ? image(`face ${name} ${mood}`, { class: "face", "data-mood": mood || null }, () =>
        ART.portraits[name].replace(`id="${mood}" display="none"`, ""),
      )
    : image(name, { class: "face", src: name }, () => "");

export function byRank(codes, spread) {
  if (spread === "loose") return codes.map((code) => [code, [code]]);
  const groups = new Map();
  for (const code of codes) groups.set(rankOf(code), [...(groups.get(rankOf(code)) ?? []), code]);
  return [...groups];
}

const FAN = 0.27; // how much of a covered card shows; the same figure is in felt.css
const GAP = 6;
const SMALLEST = 44;
const SMALLEST_WITH_WORDS = 48;

// The widest cards, up to `widest`, at which these groups fit the space.
export function cardWidth(groups, width, height, widest, spread) {
  const smallest = faces.has(groups[0]?.[1][0]) ? SMALLEST_WITH_WORDS : SMALLEST;
  const shows = spread === "row" ? 1.05 : FAN;
  for (let size = widest; size > smallest; size -= 2) {
    let rows = 1;
    let used = -GAP;
    for (const [, cards] of groups) {
      const needs = GAP + size * (1 + shows * (cards.length - 1));
      if (used + needs > width) [rows, used] = [rows + 1, -GAP];
      used += needs;
    }
    if (rows * (size * 1.4 + GAP) - GAP <= height) return size;
  }
  return smallest;
}
