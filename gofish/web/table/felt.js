// One scene as elements: the seats, the stock, and what is being said.
import { say } from "../language.js";
import { cardName, counted, rankName, rankOf, theCard } from "../nouns.js";
import { byRank, card, portrait } from "./cards.js";
import { h } from "../elements.js";

// Where the other players sit, clockwise from the near seat.
const PLACES = [
  [],
  ["top"],
  ["top-left", "top-right"],
  ["left", "top", "right"],
  ["left", "top-left", "top-right", "right"],
  ["left", "top-left", "top", "top-right", "right"],
];

const TAGS = {
  you: say("you"),
  dealer: say("dealer"),
  peek: say("peek"),
  away: say("away"),
  computer: say("computer"),
};
const seatName = (name) => (name === "You" ? say("You") : name === "Computer" ? say("Computer") : name);

const pressable = (choice) =>
  choice
    ? { "data-choice": choice.id, "data-style": choice.style, "aria-label": choice.label }
    : { "aria-disabled": "true" };

function group(rank, codes, scene, choice, near, badge = choice?.badge) {
  const cards = codes.map((code) =>
    card(code, { "data-card": code, "data-new": scene.new.includes(code) }),
  );
  const names = codes.map((code) => cardName(code)).join(", ");
  const described = [names, badge].filter(Boolean).join("; ");
  const inside = [...cards, badge && h("span", { class: "badge" }, badge)];
  if (!near && !choice)
    return h("span", { class: "group", "data-key": rank, role: "img", "aria-label": described }, inside);
  return h(
    "button",
    {
      type: "button",
      class: "group",
      "data-key": rank,
      "data-ask": rank,
      "aria-label": names,
      "aria-description": choice ? described : badge,
      "aria-pressed": choice?.style === "picked" && "true",
      ...pressable(choice),
    },
    inside,
  );
}

function hand(seat, number, scene, choices, badges, spread) {
  const open = seat.cards.some(Boolean);
  const inside = open
    ? byRank(seat.cards, spread).map(([rank, codes]) =>
        group(
          rank,
          codes,
          scene,
          choices.find((choice) => choice.rank === rank && (choice.seat ?? 0) === number),
          number === 0,
          badges[rank],
        ),
      )
    : seat.cards.map(() => h("span", { class: "slot" }, card("")));
  const empty = !seat.cards.length && scene.at >= 0 && h("span", { class: "none" }, say("empty hand"));
  return h(
    "div",
    { class: `hand ${open ? "open" : "closed"}`, "data-key": "hand", "data-spot": `hand${number}` },
    inside,
    empty,
  );
}

function books(seat, number) {
  const piles = seat.books.map((code) =>
    h("span", { class: "slot" }, card(code, { alt: code && say("{rank} {book}", { rank: rankName(rankOf(code)), book: seat.book }) })),
  );
  return h(
    "div",
    { class: "books", "data-key": "books", "data-spot": `books${number}` },
    h("span", { class: "score", "data-key": "score" }, seat.score),
    piles,
  );
}

function seatOf(player, number, scene, choices, badges, spread) {
  const seat = scene.seats[number];
  const choice = choices.find((choice) => choice.seat === number && !choice.rank);
  const plate = h(
    choice ? "button" : "div",
    {
      class: "plate",
      "data-key": "plate",
      ...(choice && { type: "button", ...pressable(choice) }),
    },
    portrait(player.face, seat.mood),
    h(
      "span",
      { class: "who" },
      h("bdi", { class: "name" }, seatName(player.name)),
      h("span", { class: "count" }, counted(seat.cards.length, "card")),
    ),
    h(
      "span",
      { class: "tags" },
      player.tags.map((tag) => h("span", { class: `tag ${tag}` }, TAGS[tag])),
    ),
  );
  return h(
    "div",
    {
      class: "seat",
      role: "group",
      "aria-label": seatName(player.name),
      "data-key": number,
      "data-turn": scene.turn === number,
      "data-asked": scene.seats.length > 2 && scene.asking?.[1] === number,
      "data-place": number ? PLACES[scene.seats.length - 1][number - 1] : "near",
    },
    plate,
    books(seat, number),
    hand(seat, number, scene, choices, badges, spread),
  );
}

function stock({ stock, top }) {
  const pile = stock
    ? card(top, { alt: top && say("Peek: the top card is {card}", { card: theCard(top) }) })
    : h("span", { class: "card" });
  return h(
    "div",
    { class: "stock", "data-key": "stock", style: `--depth: ${Math.ceil(stock / 10)}px` },
    h(
      "span",
      { class: "pile", "data-spot": "stock" },
      pile,
      top && h("span", { class: "tag peek" }, TAGS.peek),
    ),
    h(
      "span",
      { class: "count" },
      h("b", {}, say("Stock"), " "),
      h("span", {}, stock ? counted(stock, "card") : say("empty")),
    ),
  );
}

function talk(scene, players, result, won, afterword) {
  if (result)
    return h(
      "div",
      { class: "talk", "data-key": "result" },
      won && h("span", { class: "cheer", "aria-hidden": "true" }, [..."★●★●★●★●★"].map((one) => h("i", {}, one))),
      h("p", { class: "result", "data-won": won }, result),
      afterword.length > 0 && h("p", { class: "afterword" }, afterword.join(" ")),
    );
  if (scene.at < 0 && players.length > 2) {
    return h(
      "p",
      { class: "talk", "data-key": "round" },
      h("span", { class: "round", "aria-hidden": "true" }, "↻"),
      say("Cards go round like a clock"),
    );
  }
  const bubbles = scene.talk.map(([number, words], turn) =>
    h(
      "p",
      { class: turn ? "bubble answer" : "bubble", "data-key": `${scene.move} ${turn}` },
      portrait(players[number].face),
      h("span", {}, words),
      !turn && scene.shown && card(scene.shown),
    ),
  );
  const lucky =
    scene.lucky &&
    h("p", { class: "lucky", "data-key": scene.lucky }, card(scene.lucky), say("Lucky fish!"));
  return h(
    "div",
    { class: "talk", "data-key": "talk", "aria-hidden": "true" },
    h("div", { class: "bubbles" }, bubbles),
    lucky,
  );
}

// `settled` is the state once its steps have all been shown, and otherwise null.
export function felt(players, scene, settled, spread) {
  const choices = settled?.choices ?? [];
  const [near, ...others] = players.map((player, number) =>
    seatOf(player, number, scene, choices, settled ? player.badges : {}, spread),
  );
  const across = h(
    "div",
    {},
    others,
    stock(scene),
    talk(scene, players, settled?.result, settled?.won, settled?.afterword),
  );
  return { across, near: h("div", {}, near) };
}
