// @ts-check
// A table in words. Its state holds no hidden card, so none can be spoken.
/** @import { TableState } from "../messages.d.ts" */
import { say } from "../language.js";
import { counted, plural, rankOf, some, theCard } from "../nouns.js";
import { choices, listed } from "./words.js";

const RECALLED = 16; // lines of the log

/** @param {TableState["players"][number]} player */
function subject({ name, tags }) {
  const isYou = name === "You" || tags.includes("you");
  return { isYou, who: isYou ? say("You") : name === "Computer" ? say("The computer") : name };
}

/** @type {(person: ReturnType<typeof subject>, what: string) => string} */
const has = ({ isYou, who }, what) =>
  isYou ? say("You have {what}.", { what }) : say("{who} has {what}.", { who, what });

/** In a game that is under way, a hand is told by its ranks, which takes half as long. */
const isBrief = (/** @type {TableState} */ { size, scene }) => size !== "lesson" && scene.move > 0;

/** @type {(cards: string[], brief: boolean) => string} */
function hand(cards, brief) {
  if (!cards.every(Boolean)) return counted(cards.length, "card");
  if (!brief) return listed(cards.map(theCard));
  const ranks = cards.map(rankOf);
  return listed(
    [...new Set(ranks)].map((rank) => some(ranks.filter((other) => other === rank).length, rank)),
  );
}

/**
 * What may be said with the other players listening: not the hand, nor words that could name it.
 * @type {(state: TableState) => TableState}
 */
export function overheard(state) {
  const { scene, choices, cover, prompt, secret } = state;
  if (cover) return { ...state, prompt: `${cover.title}. ${prompt}` };
  if (!secret) return state;
  const seats = scene.seats.map((seat) => ({ ...seat, cards: seat.cards.map(() => "") }));
  const plain = choices.filter(({ rank, badge }) => !rank && !badge);
  return { ...state, scene: { ...scene, seats }, choices: plain, prompt: "" };
}

/** @param {TableState} state Who holds what, and the stock. */
export function cardLines(state) {
  const { scene } = state;
  const [brief, people] = [isBrief(state), state.players.map(subject)];
  const lines = people.flatMap(({ who, isYou }, seat) => {
    if (!state.players[seat].tags.includes("dealer")) return [];
    return isYou ? say("You are the dealer.") : say("{who} is the dealer.", { who });
  });
  if (scene.at < 0 || (people.length > 2 && !brief)) {
    const names = listed(people.map(({ who }) => who));
    lines.unshift(
      people.length > 2
        ? say("The players, going round like a clock, are {names}.", { names })
        : say("The players are {names}.", { names }),
    );
  }
  scene.seats.forEach(({ cards, books, score }, seat) => {
    const { who, isYou } = people[seat];
    if (scene.at < 0 || (brief && cards.includes(""))) return;
    if (cards.length) lines.push(has(people[seat], hand(cards, brief && state.spread === "fan")));
    else lines.push(isYou ? say("You have no cards.") : say("{who} has no cards.", { who }));
    const ranks = listed(books.filter(Boolean).map((code) => plural(rankOf(code))));
    if (books.length && !brief) lines.push(has(people[seat], `${score}${ranks && `: ${ranks}`}`));
  });
  if (!scene.stock) lines.push(say("The stock is empty."));
  else if (!brief) {
    lines.push(say("The stock has {cards}.", { cards: counted(scene.stock, "card") }));
  }
  if (scene.top) lines.push(say("Its top card is {card}.", { card: theCard(scene.top) }));
  return lines;
}

/** @param {TableState} state What has happened: in a game, only since the last ask. */
export function pastLines({ log, scene, size }) {
  const past = log.slice(0, Math.max(scene.at, 0));
  const asks = past.flatMap((line, place) => (line[0] === "\t" ? place : []));
  const from = size === "lesson"
    ? asks.find((place) => place >= past.length - RECALLED)
    : asks.at(-1);
  return past.slice(from).map((line) => line.trim());
}

/** @param {TableState} state What can be tapped. A brief hand has just named its own ranks. */
export function offerLine(state) {
  const offers = state.choices.filter(({ style, rank }) =>
    style !== "auto" && !(rank && isBrief(state))
  );
  const cards = offers.filter(({ rank }) => rank).map(({ label }) => label);
  const others = offers.filter(({ rank }) => !rank).map(({ label }) => label);
  const start = cards[0]?.replace(/“.*”$|\S+$/, "");
  const alike = cards.length > 1 && cards.every((label) => label.startsWith(start));
  const joined = alike
    ? [start + listed(cards.map((label) => label.slice(start.length)), "or")]
    : cards;
  return alike && !others.length
    ? say("You can choose: {choices}.", { choices: joined[0] })
    : choices([...joined, ...others]);
}
