// What goes along in the address from page to page.
import assert from "node:assert/strict";
import { carrySettings } from "../../gofish/web/carried.js";

Deno.test("the view and the pace go along, unless the link has its own, and a deal does not", () => {
  Object.defineProperty(globalThis, "location", {
    value: { search: "?view=all&pace=slow&deal=7" },
  });
  const to = new URL("http://localhost/play?pace=instant#end");
  carrySettings(to);
  assert.equal(to.href, "http://localhost/play?pace=instant&view=all#end");
  const plain = new URL("http://localhost/play");
  carrySettings(plain);
  assert.equal(plain.search, "?view=all&pace=slow");
});
