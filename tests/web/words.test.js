// What is spoken for written words and for a table.
import assert from "node:assert/strict";
import { cardLines, offerLine, overheard, pastLines } from "../../gofish/web/speech/table-words.js";
import {
  choices,
  LONGEST,
  sayable,
  utterances,
  withoutRepeats,
} from "../../gofish/web/speech/words.js";

const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const byRank = (names) => Object.fromEntries(names.split(" ").map((name, at) => [RANKS[at], name]));
globalThis.NAMES = {
  ranks: byRank("ace two three four five six seven eight nine ten jack queen king"),
  plurals: byRank("aces twos threes fours fives sixes sevens eights nines tens jacks queens kings"),
  suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
  numbers: ["no", "one", "two", "three", "four"],
};

Deno.test("cards get their names, and signs go", () => {
  for (
    const [written, spoken] of [
      ["7♥", "seven of hearts."],
      ["Ask for 10♠\uFE0E or QD!", "Ask for ten of spades or queen of diamonds!"],
      ["Suits (♠ ♥ ♦ ♣) don't matter.", "Suits (spades, hearts, diamonds and clubs) don't matter."],
      ["like 7 or K", "like 7 or king."],
      ["J, Q and A", "jack, queen and ace."],
      ["ace (A), 2–10, jack (J)", "ace, 2 to 10, jack."],
      ["A catch! A book is 4 × 1.", "A catch! A book is 4 times 1."],
      ["Predict ✓ done", "Predict done."],
      ["← Back · Run ▸ Next →", "Back, Run, Next."],
      ["Choose…", "Choose."],
      [", You, , 2 cards, ,", "You, 2 cards."],
      ["↻ ✓ · 🐟", ""],
      ["<b>Jo</b> has 43.5%", "<b>Jo</b> has 43.5%."],
    ]
  ) assert.equal(sayable(written), spoken);
});

Deno.test("no utterance is long enough to be cut off, and no word is lost", () => {
  assert.deepEqual(utterances('Say "Go fish!" and draw. Ask again!'), [
    'Say "Go fish!" and draw.',
    "Ask again!",
  ]);
  const long = `${"the seven of hearts, ".repeat(30)}and no more.`;
  const parts = utterances(long);
  assert.equal(parts.join(" "), long);
  assert.ok(parts.every((part) => part.length <= LONGEST && /[,.]$/.test(part)));
  assert.equal(utterances("x".repeat(2 * LONGEST)).length, 3);
});

Deno.test("a sentence is said once", () => {
  const lines = ["You draw a card. Who asks?", "Who asks?", "Look"];
  assert.deepEqual(withoutRepeats(lines, ["You draw a card."]), ["Who asks?", "Look."]);
});

Deno.test("choices are one line", () => {
  assert.equal(choices([]), "");
  assert.equal(choices(["Hint", "→"]), "You can press: Hint.");
  assert.equal(
    choices(["K", "Go fish!", "No, never"]),
    "You can choose: king; Go fish; or No, never.",
  );
});

const seat = (cards, books = []) => ({ cards, books, score: `${books.length} books` });
const table = (size, scene, more) => ({
  size,
  spread: "fan",
  players: [{ name: "You", tags: [] }, { name: "Computer", tags: ["dealer"] }],
  scene: {
    at: 0,
    move: 0,
    stock: 3,
    top: "",
    seats: [seat(["6H", "6S", "JD"]), seat(["", ""])],
    ...scene,
  },
  ...more,
});

Deno.test("a table tells the cards that show, and counts the others", () => {
  const seats = [seat(["7H"], ["AS", "6D"]), seat(["", ""], ["", ""])];
  assert.deepEqual(cardLines(table("lesson", { seats, top: "10C" })), [
    "The computer is the dealer.",
    "You have the seven of hearts.",
    "You have 2 books: aces and sixes.",
    "The computer has 2 cards.",
    "The computer has 2 books.",
    "The stock has 3 cards.",
    "Its top card is the ten of clubs.",
  ]);
});

Deno.test("a game that is under way tells a hand by its ranks, and not again as asks", () => {
  const offers = [
    { label: "Ask for sixes", rank: "6" },
    { label: "Ask for jacks", rank: "J" },
  ];
  const game = table("full", { move: 3 }, { choices: offers });
  assert.deepEqual(cardLines(game).slice(1), ["You have two sixes and one jack."]);
  assert.equal(offerLine(game), "");
  assert.equal(offerLine({ ...game, size: "lesson" }), "You can choose: Ask for sixes or jacks.");
  assert.equal(
    offerLine({ ...game, choices: [...offers, { label: "Ask Alan", rank: null }] }),
    "You can press: Ask Alan.",
  );
});

Deno.test("the past stops at the moment on show", () => {
  const log = ["\tOne?", "No.", "\tTwo?", "Yes."];
  assert.deepEqual(pastLines(table("lesson", { at: 3 }, { log })), ["One?", "No.", "Two?"]);
  assert.deepEqual(pastLines(table("full", { at: 3 }, { log })), ["Two?"]);
  assert.deepEqual(pastLines(table("lesson", { at: -1 }, { log })), []);
});

Deno.test("with other players listening, a hand is never spoken", () => {
  const offers = [
    { label: "Ask for sixes", rank: "6" },
    { label: "Ask for the six of clubs", rank: null, badge: "6♣" },
    { label: "Hide my cards", rank: null },
  ];
  const more = { choices: offers, prompt: "You drew a jack.", secret: true };
  const heard = overheard(table("full", {}, more));
  assert.equal(cardLines(heard)[1], "You have 3 cards.");
  assert.deepEqual([heard.prompt, offerLine(heard)], ["", "You can press: Hide my cards."]);
});
