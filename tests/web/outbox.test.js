// A pupil's reports wait until they have been counted.
import assert from "node:assert/strict";
import { outbox } from "../../gofish/web/classroom/outbox.js";

function tab() {
  const store = new Map();
  const storage = { getItem: (key) => store.get(key) ?? null, setItem: store.set.bind(store) };
  return (pupil = "a", kept = () => storage) => {
    const page = { isOpen: true, sent: [] };
    const send = ({ reports }) => page.isOpen && page.sent.push(reports) > 0;
    return Object.assign(page, outbox(pupil, send, kept));
  };
}
const steps = (page) => page.sent.map((batch) => batch.map(({ step }) => step).join(""));

Deno.test("a report is sent again, as it was, until it has been counted", () => {
  const load = tab();
  const first = load();
  first.add({ step: "a" });
  first.add({ step: "b" });
  first.opened();
  assert.deepEqual(steps(first), ["a", "ab"]);

  const second = load();
  second.opened();
  second.add({ step: "c" });
  second.counted(2);
  assert.deepEqual(second.sent[0], first.sent[1]);
  assert.deepEqual(steps(second), ["ab", "c"]);
  assert.notEqual(second.sent[1][0].load, first.sent[0][0].load);
  second.counted(1);

  const third = load();
  third.opened();
  assert.deepEqual(third.sent, []);
});

Deno.test("a long wait goes in batches, in order, even with storage blocked", () => {
  const page = tab()("a", () => assert.fail("blocked"));
  page.isOpen = false;
  for (let step = 0; step < 120; step++) page.add({ step });
  page.isOpen = true;
  page.opened();
  for (const batch of page.sent) page.counted(batch.length);
  assert.deepEqual(page.sent.map((batch) => batch.length), [50, 50, 20]);
  assert.deepEqual(page.sent.flat().map(({ step }) => step), [...Array(120).keys()]);
});

Deno.test("a redirect is run once, and another pupil inherits nothing", () => {
  const load = tab();
  const page = load();
  page.add({ step: "a" });
  assert.deepEqual([page.takeRedirect(1), load().takeRedirect(1)], [true, false]);
  const other = load("b");
  other.opened();
  assert.deepEqual([other.sent, other.takeRedirect(1)], [[], true]);
});
