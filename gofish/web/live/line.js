// @ts-check
// A page's websocket to the server, which comes back by itself. hosts/app/live.py is the other end.
import { HostedScreen } from "./hosted.js";

const SILENCE_MS = 25_000; // The server speaks every ten seconds.
const LONGEST_WAIT_MS = 4000;

/**
 * @typedef {object} Listeners
 * @property {(news: Record<string, any>) => void} heard Every message, once it has been drawn.
 * @property {(state: "open" | "lost" | "refused", words: string) => void} stands
 */

/**
 * Whatever screen the server shows is drawn in `el`, which is empty while there is none.
 * @param {string} path @param {HTMLElement} el @param {Listeners} listeners
 */
export function openLine(path, el, { heard, stands }) {
  const url = new URL(`${path}?lang=${document.documentElement.lang}`, location.href);
  const address = url.href.replace(/^http/, "ws");
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {HostedScreen | undefined} */
  let screen;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let failures = 0;
  let isRefused = false;

  /** Gives whether it could be sent. @param {object} message */
  function send(message) {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (isOpen) socket?.send(JSON.stringify(message));
    return isOpen;
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function lose() {
    hangUp();
    if (failures) stands("lost", "");
    const wait = Math.min(250 * 2 ** failures++, LONGEST_WAIT_MS);
    timer = setTimeout(connect, wait * (0.5 + Math.random() / 2)); // not a whole class at once
  }

  function listen() {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE_MS);
  }

  /** @param {Record<string, any>} news */
  function receive(news) {
    listen();
    if ("screen" in news) {
      screen?.close();
      screen = news.screen ? new HostedScreen(el, news.screen, send) : undefined;
    }
    if ("changed" in news) screen?.receive(news.changed, news.answers);
    if ("refusal" in news) {
      isRefused = true;
      hangUp();
      screen?.close();
      stands("refused", news.refusal);
    }
    heard(news);
  }

  function connect() {
    if (isRefused) return;
    hangUp();
    listen();
    socket = new WebSocket(address);
    socket.onopen = () => {
      failures = 0;
      stands("open", "");
    };
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = lose;
  }

  addEventListener("online", connect);
  addEventListener("pagehide", hangUp);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
  return { send };
}
