// @ts-check
// All the script that a widget carries. The rest is in one other widget, which a page loads once.

/** @type {Record<string, Promise<any>>} */
const loaded = (/** @type {any} */ (globalThis).gofishScripts ??= {});

/** @type {(model: any, id: string) => Promise<any>} */
async function load(model, id) {
  const [script, styles] = JSON.parse((await model.widget_manager.get_model(id)).get("value"));
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** @param {{ model: any }} view */
async function render(view) {
  const id = view.model.get("script").replace("IPY_MODEL_", "");
  return (await (loaded[id] ??= load(view.model, id))).default.render(view);
}

export default { render };
