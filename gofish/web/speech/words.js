// @ts-check
// Written words, made fit to be spoken.
import { faceCalled } from "../decks/faces.js";
import { say } from "../language.js";
import { cardName, rankName, suitName } from "../nouns.js";

const SUIT_SIGNS = "♠♡♢♣♤♥♦♧";
// Chrome stops an utterance after about fifteen seconds.
export const LONGEST = 160;

/** @param {string} sign A suit's letter, for that or for its sign. */
const suitOf = (sign) => "SHDCSHDC"[SUIT_SIGNS.indexOf(sign)] ?? sign;

/** @type {(things: string[], link?: string) => string} */
export function listed(things, link = "and") {
  if (things.length < 2) return things.join();
  const fields = { others: things.slice(0, -1).join(", "), last: things.at(-1) };
  return link === "or" ? say("{others} or {last}", fields) : say("{others} and {last}", fields);
}

/** @param {string} text Cards get their names, and signs that are only for the eye go. */
export function sayable(text) {
  return sparingFaces(text, (rest) => [sayableWords(rest)])[0];
}

const QUOTED = /“([^“”]*)”/g;

/**
 * A deck's faces are a teacher's words, and are left just as they are: "A" is no ace.
 * @type {(text: string, change: (rest: string) => string[]) => string[]}
 */
function sparingFaces(text, change) {
  /** @type {string[]} */
  const spared = [];
  const rest = text.replace(
    QUOTED,
    (all, words) => faceCalled(words) ? `“Ŋ${spared.push(all)}”` : all,
  );
  return change(rest).map((part) => part.replace(/“Ŋ(\d+)”/g, (all, n) => spared[n - 1] ?? all));
}

/** A face that has a language of its own is an utterance of its own. @param {string} text */
export function byLanguage(text) {
  const parts = [{ text: "", language: "" }];
  text.split(QUOTED).forEach((words, place) => {
    const face = place % 2 ? faceCalled(words) : undefined;
    if (face?.language) {
      parts.push({ text: face.name, language: face.language }, { text: "", language: "" });
    } else parts[parts.length - 1].text += place % 2 ? `“${words}”` : words;
  });
  return parts.filter(({ text, language }) => language || /[^\s.,;:!?]/.test(text));
}

/** @param {string} text */
function sayableWords(text) {
  const words = text
    .replace(/[\uFE0E\uFE0F]/g, "")
    .replace(/\s+/g, " ")
    .replace(/(\p{L}) \([AJQK]\)/gu, "$1")
    .replace(/\b(10|[2-9AJQK])([SHDC]\b|[♠-♧])/g, (_, rank, sign) => cardName(rank + suitOf(sign)))
    .replace(
      /[♠-♧]( ?[♠-♧])*/g,
      (signs) => listed([...signs.replaceAll(" ", "")].map(suitOf).map(suitName)),
    )
    // An "A" is a card only where it can't be the word.
    .replace(/\b[JQK]\b|\bA(?=[,.;:!?)]|$| (or|and|to|2)\b)/g, rankName)
    .replace(/(\d+) ?– ?(\d+)/g, (_, low, high) => say("{low} to {high}", { low, high }))
    .replace(/ ?× ?/g, ` ${say("times")} `)
    .replace(/…|\.{3}/g, ".")
    .replace(/[·•|←-⇿■-◿–—]/g, ",")
    .replace(/[☀-➿]|\p{Extended_Pictographic}/gu, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.;:!?](\s|$))/g, "")
    .replace(/([,.;:!?])( ?,)+/g, "$1")
    .replace(/^[ ,.]+|[ ,]+$/g, "");
  if (!/[\p{L}\p{N}]/u.test(words)) return "";
  return /[.!?:]["”)]?$/.test(words) ? words : `${words}.`;
}

/** @param {string} text */
export const sentences = (text) =>
  sparingFaces(
    text,
    (rest) => sayableWords(rest).replace(/([.!?]["”)]?) (?!\p{Ll})/gu, "$1\n").split("\n"),
  ).filter(Boolean);

/** @param {string} text A sentence at a time, and a long one in parts, cut at a comma if it can be. */
export function utterances(text) {
  return sentences(text).flatMap((rest) => {
    const parts = [];
    while (rest.length > LONGEST) {
      const cuts = [", ", " "].map((gap) => rest.lastIndexOf(gap, LONGEST - 1) + 1);
      const cut = cuts.find((place) => place > LONGEST / 3) ?? LONGEST;
      parts.push(rest.slice(0, cut).trim());
      rest = rest.slice(cut).trim();
    }
    return [...parts, rest];
  });
}

/** @type {(lines: string[], heard: string[]) => string[]} Less each sentence that came earlier. */
export function withoutRepeats(lines, heard) {
  const earlier = new Set(heard.flatMap(sentences));
  return lines.map((line) => {
    const fresh = sentences(line).filter((sentence) => !earlier.has(sentence));
    for (const sentence of fresh) earlier.add(sentence);
    return fresh.join(" ");
  }).filter(Boolean);
}

/** @param {string[]} labels What can be pressed, as one line. */
export function choices(labels) {
  const names = [...new Set(labels.map((label) => sayable(label).replace(/[.!]$/, "")))].filter(
    Boolean,
  );
  if (names.length < 2) {
    return names.length ? say("You can press: {choice}.", { choice: names[0] }) : "";
  }
  return say("You can choose: {others}; or {last}.", {
    others: names.slice(0, -1).join("; "),
    last: names.at(-1),
  });
}
