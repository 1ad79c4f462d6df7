// @ts-check
// A card over the page, for whatever a learner does with their work.
import { button, h, loadStyles } from "../elements.js";
import { language, say } from "../language.js";

const styled = loadStyles(new URL("dialog.css", import.meta.url));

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
