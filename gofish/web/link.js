// The line to Python. One choice is in flight at a time, and it carries the serial of the state
// that it answers. Python drops a stale one, so sending it again after a silence is safe.

import { inPieces } from "./decks/shelf.js";

const RESEND_MS = 4000;
const LONGEST_TEXT = 20000;
const MOST_WAITING = 20; // so that a key held down leaves no long backlog

export function connect(host, serial, onSilence) {
  let flying = null;
  let queue = [];
  let timer;

  function transmit() {
    timer = host.isRemote && setTimeout(() => {
      onSilence();
      transmit();
    }, RESEND_MS);
    try {
      host.send(flying);
    } catch {
      // The connection is down. The timer tries again.
    }
  }

  // A deck or a file, of any length. None of them is ever passed over for a newer one.
  function sendWhole(choice, text) {
    const pieces = inPieces(text, LONGEST_TEXT / 2);
    const last = pieces.pop() ?? "";
    queue.push(...pieces.map((piece) => ["more", piece]), [choice, last]);
    if (!flying) start(...queue.shift());
  }

  function send(choice, text) {
    if (!flying) return start(choice, text);
    // Every press counts, but of a slider or a box only the newest value does.
    if (text !== undefined) queue = queue.filter(([other]) => other !== choice);
    if (text !== undefined || queue.length < MOST_WAITING) queue.push([choice, text]);
  }

  function start(choice, text) {
    text ??= "";
    // One character too many is enough for Python to say that it is too long.
    flying = { serial: serial(), choice, text: text.slice(0, LONGEST_TEXT + 1) };
    transmit();
  }

  function answered() {
    clearTimeout(timer);
    flying = null;
    if (queue.length) start(...queue.shift());
  }

  return { send, sendWhole, answered, waiting: () => flying !== null, close: () => clearTimeout(timer) };
}

export const progress = (root) =>
  root.dispatchEvent(new CustomEvent("gofish:progress", { bubbles: true }));
