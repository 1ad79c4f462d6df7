// @ts-check
// Python, in a Web Worker. It runs one page at a time, and gofish/hosts/site/worker.py does the work.
/** @import { FromPython, Places, ToPython } from "./python.js" */
import { unwrap } from "./archives.js";
import { hasFaultyGc, refuseGc } from "./wasm-gc.js";

if (hasFaultyGc(navigator.userAgent)) refuseGc();

const CATALOGUES = "/lib/languages";
const catalogue = (/** @type {string} */ code) => `languages/${code}.mo`;

/** @type {(message: FromPython) => void} */
const tellPage = (message) => postMessage(message);

const realFetch = fetch;
/** @type {Map<string, Promise<Response>>} Files that were asked for before they were needed. */
const ahead = new Map();
const handover = import("./handover.js").catch(() => undefined);

/** @param {RequestInfo | URL} address */
async function download(address) {
  const response = await realFetch(address).catch(() => undefined);
  if (!response?.ok) return fail("download");
  const copy = response.clone();
  handover.then((module) => module?.handOver(copy, started));
  return response;
}

globalThis.fetch = (/** @type {RequestInfo | URL} */ address) => {
  const response = ahead.get(`${address}`) ?? download(address);
  ahead.delete(`${address}`);
  return `${address}`.endsWith(".zip")
    ? response.then(unwrap).catch(() => fail("download"))
    : response;
};

/**
 * Each file has the whole line in turn, so that one is being started while the next comes.
 * @param {string[]} addresses In the order in which they are needed.
 * @param {number} total Their bytes, for the sign of progress.
 */
function downloadInTurn(addresses, total) {
  let [count, told] = [0, 0];
  /** @param {Response} response */
  async function arrive(response) {
    const reader = response.clone().body?.getReader();
    for (let part; (part = (await reader?.read())?.value);) {
      count += part.length;
      if (count - told > total / 50) tellPage({ type: "progress", share: (told = count) / total });
    }
  }
  let free = Promise.resolve();
  for (const address of addresses) {
    const response = free.then(() => download(address));
    free = response.then(arrive).catch(() => fail("download"));
    ahead.set(address, response);
  }
}

/** @param {"download" | "old" | "crash"} why @returns {Promise<never>} */
function fail(why) {
  tellPage({ type: "failed", why });
  return new Promise(() => {});
}

/** @type {any} */
let pyodide;
/** @type {Places} */
let places;
/** @type {Promise<unknown>} */
let started;

/** @param {Places} given */
async function start(given) {
  places = given;
  const wasm = `${places.runtime}pyodide.asm.wasm`;
  const own = places.catalogues.filter((code) => code === places.language);
  const [stdLibURL, ...others] = ["python_stdlib.zip", "course.zip", ...own.map(catalogue)]
    .map((name) => places.library + name);
  downloadInTurn([wasm, stdLibURL, ...others], places.bytes);
  // Pyodide only logs a module that it can't compile, and then waits for ever.
  for (const name of /** @type {const} */ (["instantiate", "instantiateStreaming"])) {
    const real = /** @type {Function} */ (WebAssembly[name]);
    if (!real) continue;
    WebAssembly[name] = (/** @type {unknown[]} */ ...args) =>
      real(...args).catch((/** @type {Error} */ error) => {
        if (!(error instanceof TypeError && args[0] instanceof Promise)) return fail("old");
        // A host that gives the file the wrong type rules out streaming.
        return fetch(wasm).then((file) => file.arrayBuffer())
          .then((bytes) => WebAssembly.instantiate(bytes, /** @type {any} */ (args[1])));
      });
  }
  const load = (/** @type {string} */ name) =>
    import(places.runtime + name).catch((error) =>
      fail(error instanceof SyntaxError ? "old" : "download")
    );
  const [{ loadPyodide }] = await Promise.all([load("pyodide.js"), load("pyodide.asm.js")]);
  pyodide = await loadPyodide({
    indexURL: places.runtime,
    stdLibURL,
    createPyodideModule: (await load("pyodide.asm.js")).default,
  });
  pyodide.FS.mkdir(CATALOGUES);
  await addArchive("course.zip");
  for (const code of own) await addFile(catalogue(code));
  const worker = pyodide.pyimport("gofish.hosts.site.worker");
  worker.begin(places.language, CATALOGUES);
  return worker;
}

/** Copies a file of the site's library into Python's /lib. @param {string} name */
async function addFile(name) {
  const file = await fetch(places.library + name);
  pyodide.FS.writeFile(`/lib/${name}`, new Uint8Array(await file.arrayBuffer()));
}

/** @type {Map<string, Promise<void>>} */
const added = new Map();
/** An archive that few pages need, with the library that it uses. @param {string} name */
function addLate(name) {
  if (!added.has(name)) added.set(name, addArchive(name));
  return Promise.all([moreLibrary ??= addMoreLibrary(), added.get(name)]);
}

/** @param {string} name */
async function addArchive(name) {
  await addFile(name);
  pyodide.pyimport("sys").path.append(`/lib/${name}`);
  python?.join_packages(`/lib/${name}`);
}

/** @type {Promise<void> | undefined} */
let moreLibrary;
/** The rest of the standard library, which our own pages don't need. */
async function addMoreLibrary() {
  await addArchive("more_stdlib.zip");
  // Typed code may name a card in any language.
  for (const code of places.catalogues) {
    if (code !== places.language) await addFile(catalogue(code));
  }
}

const MOST_PAGES = 8192; // of 64 kB

/** A learner may import anything, anywhere, and may fill a list for ever. */
async function learnersPage() {
  await (moreLibrary ??= addMoreLibrary());
  const { grow } = WebAssembly.Memory.prototype;
  // Python then raises MemoryError, before the browser would end the whole tab.
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength / 65536 + pages > MOST_PAGES) throw new RangeError("No more memory");
    return grow.call(this, pages);
  };
  const tell = (/** @type {string} */ news) => tellPage({ type: "news", news: JSON.parse(news) });
  return pyodide.pyimport("gofish.hosts.site.learner").LearnersPage(tell);
}

/** @type {(isIn: boolean) => Promise<unknown>} Gives an error if the browser refused. */
let syncClasses = () => Promise.resolve();

/** The classes' folder is in memory and, on the teacher's own computer, copied to IndexedDB. */
async function callBoard(/** @type {string} */ method, /** @type {any[]} */ given) {
  if (method === "begin") {
    const [[isKept, course, home], { FS }] = [given, pyodide];
    const folder = `/gofish classes ${encodeURIComponent(new URL(home).pathname)}`;
    await addLate("board.zip");
    FS.mkdir(folder);
    if (isKept) {
      FS.mount(FS.filesystems.IDBFS, {}, folder);
      syncClasses = (isIn) => new Promise((resolve) => FS.syncfs(isIn, resolve));
      // What could not be read must not be written over.
      if (await syncClasses(true)) syncClasses = () => Promise.resolve(true);
    }
    page = pyodide.pyimport("gofish.hosts.site.board").BoardPage(folder, course, home);
  } else if (method === "download") return page.download(...given).toJs();
  else {
    if (method === "open") await addLate("readers.zip");
    page[method](...given);
  }
  return page.news(!await syncClasses(false));
}

/** @type {any} gofish.hosts.site.worker */
let python;
/** @type {any} */
let page;
/** @type {ToPython[]} */
let inbox = [];
let isWorking = false;

/** @param {ToPython} message */
async function act(message) {
  if (message.type === "start") {
    python = await (started = start(message.places));
    tellPage({ type: "ready" });
  } else if (message.type === "open") {
    page?.destroy();
    page = message.isLearners ? await learnersPage() : python.Page();
  } else if (message.type === "board") {
    const result = await callBoard(message.method, message.given);
    tellPage({ type: "answer", number: message.number, result });
  } else if (message.type === "script") {
    tellPage({ type: "answer", number: message.number, result: page.script(message.code) });
  } else if (message.type === "run") {
    let result = JSON.parse(page.run(message.cell, message.code));
    if (result.lacks && !moreLibrary) {
      await (moreLibrary = addMoreLibrary());
      result = JSON.parse(page.run(message.cell, message.code));
    }
    tellPage({ type: "answer", number: message.number, result });
  } else {
    if (message.needs) await addLate(message.needs);
    const result = JSON.parse(page.choose(message.name, JSON.stringify(message.chosen)));
    tellPage({ type: "answer", number: message.number, result });
  }
}

onmessage = async (/** @type {MessageEvent<ToPython>} */ { data }) => {
  if (data.type === "open") inbox = inbox.filter(({ type }) => type === "start");
  inbox.push(data);
  if (isWorking) return;
  isWorking = true;
  for (let message; (message = inbox.shift());) {
    await act(message).catch((error) => {
      console.error(error);
      return fail("crash");
    });
  }
  isWorking = false;
};
