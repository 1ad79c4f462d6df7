// @ts-check
// Keeps Pyodide from using wasm-GC where it would crash or hang the tab: in WebKit before Safari 26.
// See https://github.com/pyodide/pyodide/issues/5428 and /5670.

/** What Pyodide's two small wasm-GC modules export. It has JavaScript for when they don't compile. */
const EXPORTS = /trampoline_call|JsvError_Check/;
const LARGEST = 1024;

/**
 * An iPad calls itself a Mac, and its other browsers and home-screen apps may give no version.
 * @param {string} userAgent
 */
export const hasFaultyGc = (userAgent) =>
  /AppleWebKit/.test(userAgent) && !/Chrome\//.test(userAgent) &&
  !(Number(/Version\/(\d+)/.exec(userAgent)?.[1]) >= 26);

/** @param {BufferSource} bytes */
function refuse(bytes) {
  if (bytes.byteLength <= LARGEST && EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-GC is not safe in this browser.");
  }
  return bytes;
}

/** Call this before Pyodide is imported. */
export function refuseGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => await compile(refuse(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(refuse(bytes)) });
}
