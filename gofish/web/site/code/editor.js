// @ts-check
// A box of code: CodeMirror or, where that can't be loaded, a plain one. Tab always leaves it.
import { h } from "../../elements.js";

/**
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {(text: string) => void} replace
 * @property {(lines: number[]) => void} mark The lines at fault, until the code is next changed.
 * @property {(line: number) => void} goTo
 * @property {() => void} close
 * @typedef {{ label: string, changed?(): void, run?(): void }} Options With no `run`, it is read-only.
 * @typedef {(parent: HTMLElement, code: string, options: Options) => Editor} MakeEditor
 */

/** @returns {Promise<MakeEditor>} */
export const loadEditor = () =>
  import(new URL("../codemirror.js", import.meta.url).href).then(codeMirror, () => plainBox);

/** @param {any} cm @returns {MakeEditor} */
function codeMirror(cm) {
  const { Decoration, EditorState, EditorView } = cm;
  const marking = cm.StateEffect.define();
  const atFault = Decoration.line({ class: "python-fault" });
  const marks = cm.StateField.define({
    create: () => Decoration.none,
    /** @type {(old: unknown, change: any) => unknown} */
    update: (old, { effects, docChanged }) =>
      effects.find((/** @type {any} */ effect) => effect.is(marking))?.value ??
        (docChanged ? Decoration.none : old),
    provide: (/** @type {unknown} */ field) => EditorView.decorations.from(field),
  });

  return (parent, code, { label, changed, run }) => {
    const typing = [
      cm.lineNumbers(),
      cm.history(),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.indentUnit.of("    "),
      cm.keymap.of([
        { key: "Shift-Enter", run: () => (run?.(), true) },
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
      ]),
      EditorView.updateListener.of((/** @type {any} */ update) => update.docChanged && changed?.()),
      marks,
    ];
    const view = new EditorView({
      parent: document.adoptNode(parent),
      doc: code,
      extensions: [
        run ? typing : [EditorState.readOnly.of(true), EditorView.editable.of(false)],
        cm.python(),
        cm.syntaxHighlighting(cm.classHighlighter),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label }),
      ],
    });
    const lineAt = (/** @type {number} */ number) =>
      view.state.doc.line(Math.min(number, view.state.doc.lines));
    return {
      text: () => view.state.doc.toString(),
      replace: (insert) =>
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
      mark(lines) {
        const ranges = lines.map((line) => atFault.range(lineAt(line).from));
        view.dispatch({ effects: marking.of(Decoration.set(ranges, true)) });
      },
      goTo(line) {
        view.focus();
        view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      },
      close: () => view.destroy(),
    };
  };
}

/** @type {MakeEditor} */
function plainBox(parent, code, { label, changed, run }) {
  const box = h("textarea", {
    "aria-label": label,
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    wrap: "off",
  });
  const fit = () => box.rows = box.value.split("\n").length + 1;
  [box.value, box.readOnly] = [code, !run];
  box.addEventListener("input", () => (fit(), changed?.()));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.shiftKey) return;
    event.preventDefault();
    run?.();
  });
  fit();
  parent.append(box);
  return {
    text: () => box.value,
    replace(text) {
      box.value = text;
      box.dispatchEvent(new Event("input"));
    },
    mark() {},
    goTo(line) {
      const lines = box.value.split("\n").slice(0, line);
      const end = lines.join("\n").length;
      box.focus();
      box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    },
    close() {},
  };
}
