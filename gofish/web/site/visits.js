// @ts-check
// Going to another page of the site without loading it afresh, so that Python keeps running.

const { body } = document;

/** Two addresses with one of these show the same page, at some step or other. */
const pageAt = () => `${location.pathname} ${new URLSearchParams(location.search).get("view")}`;

/**
 * @param {URL} root The site's own folder.
 * @param {(swap: () => void) => void} change Leaves the page, calls `swap`, and enters the new one.
 */
export function followLinks(root, change) {
  let [shown, visits] = [pageAt(), 0];
  // The frame stays while the address changes, so its links must not depend on the folder.
  const stays = ".masthead a:not([href^='?']), link[rel=icon], link[rel=manifest]";
  for (
    const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(stays))
  ) {
    link.setAttribute("href", link.href);
  }

  /** @type {(address: string, isNew: boolean) => Promise<void>} */
  async function visit(address, isNew) {
    const number = ++visits;
    const html = await fetch(address).then((page) => (page.ok ? page.text() : ""), () => "");
    if (number !== visits) return;
    const fresh = new DOMParser().parseFromString(html, "text/html");
    const main = fresh.querySelector("main");
    // Another build or language, or a teacher's own script, needs a page of its own.
    const isOurs = fresh.body.dataset.build === body.dataset.build && !("ended" in body.dataset) &&
      fresh.documentElement.lang === document.documentElement.lang;
    if (!main || !isOurs || main.querySelector("script:not([type])")) {
      return isNew ? location.assign(address) : location.reload();
    }
    change(() => {
      if (isNew) history.pushState(null, "", address);
      [shown, document.title] = [pageAt(), fresh.title];
      for (const name of ["page", "view", "start", "loading"]) {
        if (name in fresh.body.dataset) body.dataset[name] = fresh.body.dataset[name];
        else delete body.dataset[name];
      }
      for (const link of document.querySelectorAll(".masthead a[data-page]")) {
        link.setAttribute("href", link.getAttribute("href")?.split("?")[0] ?? "");
        if (link.getAttribute("data-page") === body.dataset.page) {
          link.setAttribute("aria-current", "page");
        } else link.removeAttribute("aria-current");
      }
      document.querySelector(".masthead .menu")?.removeAttribute("open");
      document.querySelector("main")?.replaceWith(main);
      scrollTo(0, 0);
      main.focus({ preventScroll: true });
    });
  }

  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href]");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!(link instanceof HTMLAnchorElement) || !isPlain || event.defaultPrevented) return;
    if (link.target || link.download || !link.href.startsWith(root.href)) return;
    // Some hosts take the .html off every link.
    if (!link.dataset.page && !/(\.html|\/[^./]*)$/.test(link.pathname)) return;
    if (link.hash && link.pathname === location.pathname && link.search === location.search) return;
    event.preventDefault();
    setTimeout(() => visit(link.href, true)); // by when the frame has added its keys to the link
  });
  addEventListener("popstate", (event) => {
    visits++;
    if (pageAt() === shown) return;
    event.stopImmediatePropagation(); // The step is not one of this page's.
    visit(location.href, false);
  }, { capture: true });
}
