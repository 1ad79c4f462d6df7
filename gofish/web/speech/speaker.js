// @ts-check
// The speaker's button, and the note that says why it is silent.
/** @import { Settings } from "../settings/settings.js" */
import { say } from "../language.js";
import { h } from "../elements.js";
import { icon } from "../settings/controls.js";
import { narrator } from "./narrator.js";

const NAME = say("Read aloud");
const SPEAKER = '<path d="M3 9.5v5h4l5 4.5V5L7 9.5z"/>' +
  '<path d="M15.5 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12"/>';
const NOTES = {
  looking: say("Looking for a voice…"),
  found: "",
  none: say("This device has no English voice of its own, so it can't read aloud.") + " " +
    say("A grown-up may be able to add one in its settings."),
  blocked: say("Tap the speaker to hear this page."),
  failed: say("This device's voice did not work. Tap the speaker to try again."),
};

/** @param {Settings} settings @param {string} language */
export function speaker(settings, language) {
  /** @type {HTMLElement} */
  const button = h("button", { type: "button", "aria-label": NAME, title: NAME }, icon(SPEAKER));
  /** @type {HTMLElement} */
  const note = h("span", { role: "status" });
  const reader = narrator(settings, language, (news) => (note.textContent = NOTES[news]));
  const show = () => button.setAttribute("aria-pressed", `${settings.values.speech}`);
  const dismiss = () => note.firstChild?.remove();
  button.onclick = reader.toggle;
  addEventListener("click", dismiss, { capture: true });
  addEventListener("keydown", ({ key }) => key === "Escape" && dismiss());
  settings.watch("speech", show);
  show();
  /** @type {HTMLElement} */
  const element = h("span", { class: "gofish-speaker" }, button, note);
  return { element, ...reader };
}
