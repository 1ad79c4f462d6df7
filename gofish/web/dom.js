// Updating elements in place, so that focus and scrolling stay put.

// Brings an element into view, and rings it for a moment.
export function pointAt(element) {
  const ring = { boxShadow: "0 0 0 5px #8fd3ff" };
  element.scrollIntoView({ block: "nearest" });
  element.animate([ring, ring, { boxShadow: "0 0 0 5px transparent" }], 1200);
}

const keyOf = (node) =>
  node.nodeName + (node.getAttribute?.("data-key") ?? node.getAttribute?.("data-choice") ?? "");

// Makes the children of `old` like those of `fresh`.
export function morph(old, fresh) {
  const spare = [...old.childNodes];
  const keys = spare.map(keyOf);
  const wanted = [...fresh.childNodes].map((node) => {
    const place = keys.indexOf(keyOf(node));
    if (place < 0) return node;
    keys.splice(place, 1);
    return update(spare.splice(place, 1)[0], node);
  });
  for (const node of spare) node.remove();
  wanted.forEach((node, place) => {
    if (old.childNodes[place] !== node) old.insertBefore(node, old.childNodes[place] ?? null);
  });
}

function update(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.data = fresh.data;
    return old;
  }
  const value = fresh.value;
  const changed = old.getAttribute("value") !== fresh.getAttribute("value");
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, fresh);
  if (old.matches("input") && changed) old.value = value;
  return old;
}
