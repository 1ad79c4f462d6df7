// Which browsers run Python without wasm-GC.
import assert from "node:assert/strict";
import { hasFaultyGc } from "../../gofish/web/site/wasm-gc.js";

const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const WEBKIT = `${MAC} AppleWebKit/605.1.15 (KHTML, like Gecko)`;

Deno.test("wasm-GC is refused in any WebKit that is not known to be Safari 26 or later", () => {
  const agents = {
    [`${WEBKIT} Version/18.3 Safari/605.1.15`]: true,
    [`${WEBKIT} CriOS/133.0.6943.84 Mobile/15E148 Safari/604.1`]: true,
    [WEBKIT]: true,
    [`${WEBKIT} Version/26.0 Safari/605.1.15`]: false,
    [`${MAC} AppleWebKit/537.36 (KHTML, like Gecko) Chrome/133.0.0.0 Safari/537.36`]: false,
    [`${MAC} Gecko/20100101 Firefox/140.0`]: false,
  };
  for (const [agent, isFaulty] of Object.entries(agents)) {
    assert.equal(hasFaultyGc(agent), isFaulty, agent);
  }
});
