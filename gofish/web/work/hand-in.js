// @ts-check
// Writes a hand-in: a name and answers, with no marks. records/hand_in.py reads it.
/** @import { Entry } from "./record.js" */

export const LONGEST_LINK = 2000;
export const MOST_ANSWERS = 5000;

/**
 * @param {{ learner: string, name: string, title: string }} about
 * @param {Entry[]} entries Oldest first.
 */
export async function writeHandIn({ learner, name, title }, entries) {
  /** @type {[string, string, string, unknown[]][]} */
  const runs = [];
  let last = 0;
  for (const { time, page, cell, activity, item, option, hinted } of entries) {
    const [atPage, atCell, atActivity] = runs.at(-1) ?? [];
    const isSame = atPage === page && atCell === cell && atActivity === activity;
    if (!isSame) runs.push([page, cell, activity, []]);
    runs[runs.length - 1][3].push([time - last, item, option, Number(hinted)]);
    last = time;
  }
  const json = new Blob([JSON.stringify([learner, name, title, runs])]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = Array.from(new Uint8Array(await packed.arrayBuffer()));
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return `hand-in=1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}
