// @ts-check
// What all the screens on a page share: the settings and their controls, the sounds and the voice.
/** @import { TableState } from "./messages.d.ts" */
/** @import { Audience } from "./table/playback.js" */
import { language } from "./language.js";
import { paceAndSound } from "./settings/controls.js";
import { dock } from "./settings/dock.js";
import { Settings } from "./settings/settings.js";
import { soundPlayer } from "./sound/player.js";
import { tables } from "./speech/screen-reading.js";
import { speaker } from "./speech/speaker.js";

function start() {
  const settings = new Settings();
  const playSounds = soundPlayer(settings);
  const menu = document.querySelector("[data-settings]");
  const controls = paceAndSound(settings);
  const voice = speaker(settings, language());
  /** @type {ReturnType<typeof dock> | undefined} */
  let docked;

  menu?.append(controls);
  /** @type {Element | null | undefined} The bar of a whole game that is in view. */
  let atTable;
  // A game fills the screen, so the page's one speaker comes to it.
  function placeSpeaker() {
    const home = document.querySelector('[data-speaker=""]');
    const place = home && atTable?.isConnected ? atTable : home;
    if (place && voice.element.parentElement !== place) place.append(voice.element);
  }
  const inView = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      const place = target.querySelector("[data-speaker]");
      atTable = isIntersecting ? place : atTable === place ? null : atTable;
    }
    placeSpeaker();
  });
  placeSpeaker();
  for (const type of ["DOMContentLoaded", "gofish:page"]) addEventListener(type, placeSpeaker);

  return {
    settings,
    /** @type {(table: HTMLElement, atRest: () => TableState | null) => Audience} */
    audience(table, atRest) {
      tables.set(table, atRest);
      if (table.querySelector("[data-speaker]")) inView.observe(table);
      return {
        tell(steps) {
          if (settings.values.sound && table.clientWidth) playSounds(steps.map(({ kind }) => kind));
          if (voice.follows(table)) voice.tell(table, steps.map(({ text }) => text));
        },
        listens: () => voice.follows(table),
        isSpeaking: voice.isSpeaking,
      };
    },
    /** @param {Element} screen Gives what to call when the screen closes. */
    join: (screen) => (menu ? () => {} : (docked ??= dock(controls, voice.element))(screen)),
  };
}

/** @type {ReturnType<typeof start>} JupyterLab loads this script afresh for every screen. */
export const shared = (/** @type {any} */ (globalThis).gofishShared ??= start());
