// @ts-check
// Back and Next lead to a lesson's neighbours in its folder. The server says which links to turn,
// and only what is drawn changes: the notebook stays as it was written.

/** @import { Packages, Panel, Relink } from "./jupyter.d.ts" */

/**
 * @param {Panel} panel
 * @param {Packages} lab
 * @param {(route: string) => Promise<Relink[]>} ask
 * @param {(path: string) => void} open
 * @returns {() => Promise<void>} Asks the server again, as the folder may have changed.
 */
export function followOrder(panel, lab, ask, open) {
  /** @type {Relink[]} */
  let relinks = [];

  /** @param {Relink} relink */
  function linkFor({ words, path: name, lead }) {
    const path = panel.context.path.replace(/[^/]*$/, () => name);
    const link = Object.assign(document.createElement("a"), { textContent: words });
    link.href = `${lab.PageConfig.getTreeUrl()}/${
      path.split("/").map(encodeURIComponent).join("/")
    }`;
    link.addEventListener("click", (event) => {
      event.preventDefault();
      open(path);
    });
    const added = Object.assign(document.createElement("span"), { className: "gofish-way" });
    if (lead) added.append(" · ", document.createElement("strong"));
    (added.lastElementChild ?? added).append(lead && `${lead} `, link);
    return added;
  }

  function draw() {
    if (!relinks.length) return;
    const selector = ".jp-MarkdownOutput a:not([data-turned], .gofish-way a)";
    for (const link of panel.node.querySelectorAll(selector)) {
      const href = link.getAttribute("href")?.replace(/[?#].*/, "") ?? "";
      const file = new URLSearchParams(`file=${href.replaceAll("+", "%2B")}`).get("file");
      const before = link.previousSibling?.textContent;
      const isBold = !before && link.parentElement?.matches("strong:not(td *)");
      const mine = relinks.filter((relink) =>
        (relink.kind === "**" ? isBold : before?.endsWith(relink.kind)) &&
        `/${file}`.endsWith(`/${relink.old_path}`)
      );
      if (!mine.length) continue;
      link.setAttribute("data-turned", mine.some((relink) => !relink.lead) ? "away" : "");
      link.after(...mine.map(linkFor));
    }
  }

  // JupyterLab draws a cell when it comes into view, and again after each edit.
  new MutationObserver(draw).observe(panel.node, { childList: true, subtree: true });

  return async () => {
    if (!/(^|\/)\d[^/]*$/.test(panel.context.path)) return;
    const query = new URLSearchParams({ path: panel.context.path });
    const found = await ask(`ways?${query}`).catch(() => relinks);
    if (JSON.stringify(found) === JSON.stringify(relinks)) return;
    relinks = found;
    for (const cell of panel.content.widgets) {
      for (const added of cell.node.querySelectorAll(".gofish-way")) added.remove();
      for (const link of cell.node.querySelectorAll("a")) link.removeAttribute("data-turned");
    }
    draw();
  };
}
