// @ts-check
// A learner's picture and name. pages/faces.py makes the drawings' module.
/** @import { Learner } from "./learners.js" */
import { h } from "../elements.js";
import { language } from "../language.js";

/** @type {{ animals: string[], colours: string[], faces: number[][], names: Record<string, string[]> }} */
const { animals, colours, faces, names } =
  (await import(new URL("../course/faces.js", import.meta.url).href)).default;

/** @param {Learner} learner */
export const nameOf = ({ name, face }) => name || (names[language()] ?? names.en)[face];

/** @type {(learner: Learner, size: number) => HTMLImageElement} */
export function pictureOf({ face }, size) {
  const [animal, colour] = faces[face] ?? faces[0];
  const svg = animals[animal].replaceAll("COLOUR", colours[colour]);
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return h("img", { src, alt: "", width: size, height: size });
}
