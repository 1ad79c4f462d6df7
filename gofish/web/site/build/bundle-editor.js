// @ts-check
/// <reference lib="deno.ns" />
// Joins CodeMirror's packages into codemirror.js. Deno runs this beside their node_modules.
// `deno bundle` would fetch an esbuild of its own choosing, which could not be pinned.

const ENTRY = `
export * from "@codemirror/state";
export * from "@codemirror/view";
export * from "@codemirror/commands";
export * from "@codemirror/language";
export { python } from "@codemirror/lang-python";
export { classHighlighter, tags } from "@lezer/highlight";
`;

/** @param {string} name a package @returns {string} the text of its ES module */
function moduleOf(name) {
  const about = JSON.parse(Deno.readTextFileSync(`node_modules/${name}/package.json`));
  return Deno.readTextFileSync(`node_modules/${name}/${about.exports?.import ?? about.module}`);
}

/** @typedef {(filter: {filter: RegExp}, answer: (asked: {path: string}) => object) => void} Hook */
/** @param {{onResolve: Hook, onLoad: Hook}} build */
function setup(build) {
  build.onResolve({ filter: /./ }, ({ path }) => ({ path, namespace: "npm" }));
  build.onLoad({ filter: /./ }, ({ path }) => ({ contents: moduleOf(path) }));
}

const BUNDLER = "node_modules/esbuild-wasm";
const esbuild = await import(new URL(`${BUNDLER}/esm/browser.js`, import.meta.url).href);
const wasmModule = await WebAssembly.compile(Deno.readFileSync(`${BUNDLER}/esbuild.wasm`));
await esbuild.initialize({ wasmModule, worker: false });
const { outputFiles } = await esbuild.build({
  stdin: { contents: ENTRY },
  plugins: [{ name: "npm", setup }],
  bundle: true,
  minify: true,
  format: "esm",
  write: false,
});
Deno.writeFileSync("codemirror.js", outputFiles[0].contents);
Deno.exit();
