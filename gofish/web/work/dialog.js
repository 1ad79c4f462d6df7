// @ts-check
// A card over the page, for whatever a learner does with their work.
import { h } from "../elements.js";
import { language, say } from "../language.js";

const styled = new Promise((resolve) => {
  const link = h("link", { rel: "stylesheet", href: new URL("dialog.css", import.meta.url).href });
  link.onload = link.onerror = resolve;
  document.head.append(link);
});

/** @type {(words: Node | string | Node[], press: () => unknown, kind?: string) => HTMLElement} */
export function button(words, press, kind) {
  const element = h("button", { type: "button", class: kind }, words);
  element.addEventListener("click", press);
  return element;
}

/** It takes the place of any other. @type {(title: string, ...parts: (Node | false)[]) => Promise<void>} */
export async function showDialog(title, ...parts) {
  await styled;
  document.querySelector(".gofish-work")?.remove();
  const close = button("×", () => dialog.close(), "close");
  close.setAttribute("aria-label", say("Close"));
  const names = { class: "gofish-work", lang: language(), "aria-label": title, tabindex: -1 };
  const dialog = h("dialog", names, h("div", {}, h("h1", {}, title), ...parts, close));
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  dialog.focus();
}
