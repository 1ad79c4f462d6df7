// @ts-check
// The board on the static site: hand-ins are read, and classes kept, in this browser alone.
import { takeFiles } from "../classroom/files.js";
import { download } from "../download.js";
import { HostedScreen } from "../live/hosted.js";
import { get, page, set } from "../work/storage.js";
import { keepOffline } from "./offline.js";
import { Python, root } from "./python.js";
import { showFault, showProgress, showStarting } from "./signs.js";

const [asking, otherTab, holder, keeping] = [".own-computer", ".other-tab", ".output", ".keeping"]
  .map((selector) => /** @type {HTMLElement} */ (document.querySelector(selector)));
const python = new Python({ progress: showProgress, failed: showFault });
/** @type {HostedScreen | undefined} */
let screen;
let hasWork = false;

/** @type {(method: string, ...given: unknown[]) => Promise<void>} */
async function call(method, ...given) {
  const news = JSON.parse(await python.board(method, given));
  hasWork = news.hasWork;
  if (!news.screen) return screen?.receive(news.changed, method === "choose");
  screen?.close();
  screen = new HostedScreen(
    holder,
    news.screen,
    (chosen) => call("choose", JSON.stringify(chosen)),
  );
}

async function openLinked() {
  const { hash } = location;
  if (!hash.startsWith("#hand-in=")) return;
  await call("open", "hand-ins", "", new TextEncoder().encode(hash));
  history.replaceState(null, "", location.pathname + location.search);
}

async function start() {
  const isKept = get("board") === "own";
  [asking.hidden, keeping.hidden] = [true, false];
  keeping.querySelector(`[data-if="${isKept ? "shared" : "own"}"]`)?.remove();
  if (isKept) {
    navigator.storage?.persist?.();
    // Each tab works on a copy, so only the newest may write.
    set("board.tab", page.load);
    addEventListener("storage", () => {
      if (get("board.tab") === page.load) return;
      python.stop();
      [holder.hidden, keeping.hidden, otherTab.hidden] = [true, true, false];
    });
  } else addEventListener("beforeunload", (event) => hasWork && event.preventDefault());

  showStarting(true);
  const { code } = JSON.parse(document.body.dataset.places ?? "");
  const course = await fetch(new URL(`${code.split("/languages/")[0]}/course.json`, root))
    .then((file) => file.ok ? file.text() : "", () => "");
  if (!course) return showFault("download");
  await call("begin", isKept, course, root.href);
  showStarting(false);
  takeFiles(async (purpose, name, content) =>
    await call("open", purpose, name, new Uint8Array(await content.arrayBuffer()))
  );
  addEventListener("hashchange", openLinked);
  await openLinked();
  keepOffline(() => true);
}

addEventListener("click", async (event) => {
  const target = /** @type {Element} */ (event.target);
  if (target instanceof HTMLButtonElement && target.closest(".own-computer, .keeping")) {
    set("board", target.value);
    if (target.value) start();
    else location.reload();
  }
  const link = target.closest("a[data-download]");
  if (!link) return;
  event.preventDefault();
  const [name, content] = await python.board("download", [link.getAttribute("href")]);
  download(name, content);
});

if (get("board")) start();
else asking.hidden = false;
