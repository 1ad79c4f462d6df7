// The offline copy's bookkeeping, on a stand-in for the browser's caches and for the site's host.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";

const SCRIPT = Deno.readTextFileSync("gofish/web/site/root/service-worker.js");
const ROOT = "https://school.test/fish/";
const EXTRAS = ["codemirror.js", "more_stdlib.zip", "board.zip", "readers.zip"];
const sha = (text) => createHash("sha256").update(text).digest("hex");

/** Two editions differ in a page, in a script and in their scripts' folder. */
function edition(build) {
  const script = `static/${build}/site.js`;
  const extras = EXTRAS.map((name) => `static/${build}/${name}`);
  const files = { "ask.html": `${build} lesson`, "guide.html": "guide", [script]: `${build}()` };
  extras.forEach((path, place) => (files[path] = EXTRAS[place]));
  const hashes = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, sha(text)]));
  for (const path of ["ask.html", "guide.html"]) files[path] += hashes[path];
  return { files, script, extras, listed: { build, version: "1", hashes, others: [] } };
}
const [OLD, NEW] = [edition("old"), edition("new")];

class Browser {
  stores = new Map();
  host = {}; // by path
  fetched = [];
  hasRoom = true;

  caches = {
    keys: () => Promise.resolve([...this.stores.keys()]),
    delete: (name) => Promise.resolve(this.stores.delete(name)),
    match: (url, { cacheName }) => {
      const text = this.stores.get(cacheName)?.get(url);
      return Promise.resolve(text && new Response(text));
    },
    open: (name) => {
      const store = this.stores.get(name) ?? this.stores.set(name, new Map()).get(name);
      return Promise.resolve({
        keys: () => [...store.keys()].map((url) => ({ url })),
        put: async (url, file) => {
          if (!this.hasRoom) throw new Error("QuotaExceededError");
          store.set(url, await file.text());
        },
      });
    },
  };

  fetch = (wanted) => {
    if (!this.host) return Promise.reject(new TypeError("offline"));
    const path = (wanted.url ?? wanted).slice(ROOT.length).split("?")[0];
    this.fetched.push(path);
    return Promise.resolve(new Response(this.host[path], { status: this.host[path] ? 200 : 404 }));
  };

  /** Fails, as an installation does, if the worker refuses the build. */
  async install({ listed }, folder = "") {
    const self = { gofishSite: listed, registration: {}, skipWaiting() {} };
    const locks = { request: () => Promise.resolve(), query: () => ({}) };
    const location = { href: `${ROOT}${folder}service-worker.js` };
    const scope = { self, location, caches: this.caches, fetch: this.fetch, navigator: { locks } };
    new Function(...Object.keys(scope), SCRIPT)(...Object.values(scope));
    async function send(type, event) {
      const work = [];
      const wait = (promise) => work.push(promise);
      self[type]({ ...event, waitUntil: wait, respondWith: wait });
      return (await Promise.all(work))[0];
    }
    await send("oninstall");
    return {
      get: async (path) =>
        (await send("onfetch", { request: new Request(ROOT + folder + path) })).text(),
      /** What the copy lacks when a page asks, and what once it has fetched more. */
      async lacking() {
        const said = [];
        const ports = [{ postMessage: ({ lacking }) => said.push(lacking) }];
        await send("onmessage", { data: { build: listed.build }, ports });
        return said;
      },
    };
  }

  serve(site, changes = {}) {
    [this.host, this.fetched] = [{ ...site.files, ...changes }, []];
    return this.install(site);
  }
}

const test = (name, run) => Deno.test(name, { sanitizeOps: false }, () => run(new Browser()));

test("a build is not used until the host has all of it", async (browser) => {
  const old = await browser.serve(OLD);
  const faults = {
    "ask.html": [undefined, "Sign in to the Wi-Fi", OLD.files["ask.html"], "new lesson"],
    [NEW.script]: [undefined, "Sign in to the Wi-Fi", OLD.files[OLD.script], "new("],
  };
  for (const [path, texts] of Object.entries(faults)) {
    for (const text of texts) {
      for (const name of browser.stores.keys()) if (/ new /.test(name)) browser.stores.delete(name);
      await assert.rejects(browser.serve(NEW, { [path]: text }), /does not have this build's/);
      assert.equal(await old.get("ask.html"), OLD.files["ask.html"]);
    }
  }
  const worker = await browser.serve(NEW);
  browser.host = null;
  assert.equal(await worker.get("ask.html"), NEW.files["ask.html"]);
});

test("the extras are kept once one is used, and are carried into the next build", async (browser) => {
  const old = await browser.serve(OLD);
  assert.deepEqual(await old.lacking(), [["extras"], ["extras"]]);
  await old.get(OLD.extras[1]);
  assert.deepEqual(await old.lacking(), [[], []]);
  const worker = await browser.serve(NEW);
  assert.deepEqual(browser.fetched.sort(), ["ask.html", NEW.script]);
  assert.deepEqual(await worker.lacking(), [[], []]);
  browser.host = null;
  assert.deepEqual(await Promise.all(NEW.extras.map(worker.get)), EXTRAS);
});

test("a site inside another site's folder has its own copy", async (browser) => {
  const outer = await browser.serve(OLD);
  for (const [path, text] of Object.entries(NEW.files)) browser.host[`inner/${path}`] = text;
  const inner = await browser.install(NEW, "inner/");
  for (const worker of [outer, inner]) await worker.lacking(); // which tidies up
  browser.host = null;
  assert.equal(await outer.get("ask.html"), OLD.files["ask.html"]);
  assert.equal(await inner.get("ask.html"), NEW.files["ask.html"]);
});

test("a copy that has lost a file says so, and pages come from the host until it is mended", async (browser) => {
  const worker = await browser.serve(OLD);
  [...browser.stores.values()][0].delete(`${ROOT}guide.html`);
  browser.host = NEW.files;
  assert.equal(await worker.get("ask.html"), NEW.files["ask.html"]);
  assert.deepEqual(await worker.lacking(), [["course", "extras"], ["extras"]]);
  assert.equal(await worker.get("ask.html"), OLD.files["ask.html"]);
});

test("with no room the site works online, and claims nothing", async (browser) => {
  browser.hasRoom = false;
  for (const site of [OLD, NEW]) {
    const worker = await browser.serve(site);
    assert.equal(await worker.get("ask.html"), site.files["ask.html"]);
    assert.ok((await worker.lacking()).every((parts) => parts.includes("course")));
  }
});
