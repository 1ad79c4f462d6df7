// @ts-check
// The site's host. A screen may be drawn, and tapped, before Python has made it.
/** @import { Chosen, DrawnScreen, Keys, ScreenScript } from "../messages.d.ts" */

/** @type {() => Promise<ScreenScript>} */
const screenScript = () => /** @type {any} */ (globalThis).gofishScreen;

export class SiteScreen {
  /** @type {((chosen: Chosen) => Promise<Keys>) | undefined} */
  #choose;
  /** @type {Chosen | undefined} A choice that was made before Python was there. */
  #early;
  /** @type {Promise<DrawnScreen> | undefined} */
  #drawing;
  #el;

  /** @param {Element} el */
  constructor(el) {
    this.#el = el;
    el.toggleAttribute("data-starting", true);
  }

  /** @param {Keys} state */
  draw(state) {
    return (this.#drawing ??= screenScript().then(({ draw }) => {
      this.#el.replaceChildren();
      const drawn = draw(this.#el, state, { send: (chosen) => this.#send(chosen) });
      this.#el.toggleAttribute("data-shown", true);
      return drawn;
    }));
  }

  /** Python has made the screen. @type {(state: Keys, choose: (chosen: Chosen) => Promise<Keys>) => Promise<void>} */
  async connect(state, choose) {
    const drawn = await this.draw(state);
    this.#choose = choose;
    this.#el.removeAttribute("data-starting");
    if (this.#early) this.#send(this.#early);
    else drawn.update(state);
  }

  close = () => this.#drawing?.then((drawn) => drawn.close());

  /** @param {Chosen} chosen */
  async #send(chosen) {
    this.#el.dispatchEvent(new Event("gofish:chosen", { bubbles: true }));
    if (!this.#choose) return void (this.#early = chosen);
    const changed = await this.#choose(chosen);
    (await this.#drawing)?.update(changed);
  }
}
