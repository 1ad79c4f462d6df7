// @ts-check
// The one way to build elements. Words given as children stay text.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */

// Most elements are made only for `morph` to compare. In an inert document, their images never
// load. One that must act before it is put in the page needs `document.adoptNode` first.
const inert = document.implementation.createHTMLDocument();

/**
 * `true` gives an attribute with no value, and `false`, `null` and `undefined` are skipped.
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (isGiven(value) || value === "") element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * As in `h("p", { class: "note", hidden: isQuiet }, "Hello, ", isNew && h("b", {}, name))`.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(name, attributes = {}, ...children) {
  const element = set(inert.createElement(name), attributes);
  element.append(.../** @type {(Node | string)[]} */ (children.flat().filter(isGiven)));
  return element;
}

/** @type {(words: Child | Child[], press: () => unknown, kind?: string) => HTMLButtonElement} */
export function button(words, press, kind) {
  const element = h("button", { type: "button", class: kind }, words);
  element.addEventListener("click", press);
  return element;
}

/** Adds a style sheet, and is done once that has loaded or failed. @param {URL} address */
export function loadStyles({ href }) {
  const link = document.head.appendChild(h("link", { rel: "stylesheet", href }));
  return new Promise((resolve) => link.onload = link.onerror = resolve);
}

/** @param {unknown} value */
function isGiven(value) {
  return Boolean(value) || value === 0;
}
