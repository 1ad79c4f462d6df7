// @ts-check
// What the decks page needs of the browser: its shelf, its address, and files.
import { h } from "../elements.js";
import { linkedDeck, shelf, textOf } from "./shelf.js";

const MOST_BYTES = 1_000_000;
const [SIDE, LONGEST_PICTURE] = [320, 24_000];

/** Drawing it again leaves its metadata behind, and any script. @param {File} file */
async function shrunk(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.adoptNode(h("canvas"));
  for (let side = SIDE;; side *= 0.85) {
    const scale = side / Math.max(image.width, image.height);
    canvas.width = Math.max(1, image.width * scale);
    canvas.height = Math.max(1, image.height * scale);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    [pen.fillStyle, pen.imageSmoothingQuality] = ["#fffefa", "high"];
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    const picture = canvas.toDataURL("image/jpeg", 0.8);
    if (picture.length <= LONGEST_PICTURE) return picture;
  }
}

/** One byte too many is enough to be told why. @param {File} file */
async function inBase64(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * @param {HTMLElement} root The panel.
 * @param {(choice: string, text: string) => void} send
 * @param {boolean} isInLab Whose address is no use to anybody else.
 * @param {AbortSignal} signal
 */
export function bindDecks(root, send, isInLab, signal) {
  const list = () => send("shelf", JSON.stringify(shelf().map(({ id, name }) => [id, name])));
  const follow = () => linkedDeck() && send("deck-link", linkedDeck());
  list();
  follow();
  addEventListener("hashchange", follow, { signal });
  addEventListener("storage", ({ key }) => key?.includes(".deck.") && list(), { signal });

  root.addEventListener("click", (event) => {
    const button = /** @type {Element} */ (event.target).closest("button:not([aria-disabled])");
    const { shelved, home, choice } = /** @type {HTMLElement} */ (button)?.dataset ?? {};
    // Or else a reload would bring the link's deck back, in place of the next one.
    if (linkedDeck() && (choice === "to-list" || choice === "copy")) {
      history.replaceState(history.state, "", location.pathname + location.search);
    }
    if (shelved) send("open", textOf(shelved));
    else if (home !== undefined) send("share", isInLab ? "" : location.origin + location.pathname);
    else return;
    event.stopPropagation();
  }, { capture: true });

  root.addEventListener("change", async ({ target }) => {
    if (!(target instanceof HTMLInputElement && target.dataset.file)) return;
    const [choice, files] = [target.dataset.file, [...target.files ?? []]];
    for (const file of files) {
      const content = choice === "picture" ? shrunk(file).catch(() => "") : inBase64(file);
      send(choice, `${file.name}\n${await content}`);
    }
    target.value = "";
  });
}

/** The table comes into view when a deck is played, and else the top. @param {HTMLElement} root */
export function showDecks(root) {
  const mode = root.querySelector(".decks")?.getAttribute("data-key") ?? "";
  if (mode === (root.dataset.mode ?? "list")) return;
  root.dataset.mode = mode;
  const table = root.closest(".gofish-together")?.querySelector(".gofish-table");
  (mode === "play" ? table : root.querySelector(".row"))?.scrollIntoView({ block: "nearest" });
}
