// The frame around a notebook: its theme, ticks and loading state, and the line to its kernel.
(() => {
  "use strict";

  const { body } = document;
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];

  // anywidget gives a widget two seconds to load, which a slow tablet can miss. It also uses
  // AbortSignal.any, which iPads lack before iPadOS 17.4.
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms === 2000 ? 120_000 : ms);
    return controller.signal;
  };
  AbortSignal.any ??= (signals) => {
    const controller = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) controller.abort();
      signal.addEventListener("abort", () => controller.abort());
    }
    return controller.signal;
  };

  // Theme

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const setTheme = () => (body.dataset.jpThemeLight = !dark.matches);
  dark.addEventListener("change", setTheme);
  setTheme();

  // Navigation

  const more = document.querySelector(".masthead .more");
  addEventListener("click", ({ target }) => (more.open &&= more.contains(target)));
  addEventListener("keydown", ({ key }) => (more.open &&= key !== "Escape"));

  const tickKey = (page) => `gofish-finished:${page}`;

  function isFinished() {
    if (document.querySelector(".step.play[aria-current]")) {
      return all('.gofish-table[data-state="over"]').length > 0;
    }
    const marks = all("#course :is(h2, h3, .gofish-panel[data-done], .live:not([data-shown]))");
    const end = marks.findIndex((mark) => mark.matches("h2, h3") && /^more practice/i.test(mark.textContent));
    const core = marks.slice(0, end < 0 ? undefined : end).filter((mark) => !mark.matches("h2, h3"));
    return core.length > 0 && core.every((panel) => panel.dataset.done === "true");
  }

  function showTicks() {
    try {
      if (isFinished()) sessionStorage.setItem(tickKey(body.dataset.page), "yes");
      for (const step of all(".step:not([data-finished])")) {
        if (!sessionStorage.getItem(tickKey(step.dataset.page))) continue;
        step.dataset.finished = "";
        step.insertAdjacentHTML("beforeend", '<i class="tick" role="img" aria-label="finished"></i>');
      }
    } catch {
      // A browser that forbids storage goes without ticks.
    }
  }
  addEventListener("gofish:progress", ({ target }) => {
    if (target.matches('[data-done="true"], [data-state="over"]')) showTicks();
  });
  showTicks();

  // Loading

  function notice(when) {
    for (const line of all(".notice [data-when]")) line.hidden = line.dataset.when !== when;
  }

  const WIDGET = "application/vnd.jupyter.widget-view+json";
  const SLOW_MS = 20_000;
  const slow = setTimeout(() => notice("slow"), SLOW_MS);
  let hasScrolled = false;
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    addEventListener(type, () => (hasScrolled = true), { once: true, passive: true });
  }

  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // Voilà would draw each widget at once, and give up on any whose state comes just as its two
  // seconds run out. So they are drawn here, from the top, when all their states have come.
  async function showWidgets(manager) {
    // If the kernel takes four seconds to answer, ask again. The usual fallback can hang for good.
    manager._loadFromKernelModels = async () => {
      await pause(250);
      if (!("ended" in body.dataset)) await manager._loadFromKernel();
    };
    if (!manager.restoredStatus) await new Promise((resolve) => manager.restored.connect(resolve));
    manager.kernel?.connectionStatusChanged.connect(soon);

    for (const output of all(".live")) {
      if ("ended" in body.dataset) return;
      const renderer = manager.rendermime.createRenderer(WIDGET);
      renderer.constructor.attach(renderer, output);
      await renderer.renderModel({ data: { [WIDGET]: { model_id: output.dataset.model } } });
      output.dataset.shown = "";
    }
    await pause(0);
    finishLoading();
  }

  function finishLoading() {
    clearTimeout(slow);
    if ("ended" in body.dataset) return;
    delete body.dataset.loading;
    notice(null);
    showTicks();
    // The widgets have pushed the page about since the browser looked for the anchor.
    if (!hasScrolled) document.querySelector(":target")?.scrollIntoView();
  }

  // Voilà sets window.jupyterapp when it has started.
  let app;
  Object.defineProperty(window, "jupyterapp", {
    get: () => app,
    set(started) {
      app = started;
      if (app.widgetManager) showWidgets(app.widgetManager);
    },
  });
  addEventListener("DOMContentLoaded", () => all(".live").length || finishLoading());

  // The kernel

  const CHECK_MS = 4000;
  const STUCK_MS = 20_000;
  let silences = 0;
  let timer;
  let isLeaving = false;
  let lastConnected = Date.now();

  function address(route) {
    const config = document.getElementById("jupyter-config-data");
    if (!config) return null;
    const { baseUrl, kernelId } = JSON.parse(config.textContent);
    return `${baseUrl}${route}/${kernelId}`;
  }

  async function askServer() {
    try {
      const { status } = await fetch(address("api/kernels"), { signal: AbortSignal.timeout(8000) });
      return { 200: "there", 403: "ended", 404: "ended" }[status] ?? "silent";
    } catch {
      return "silent";
    }
  }

  // Jupyter's own reconnecting waits ever longer, and then gives up for good.
  function reconnect(kernel) {
    if (!kernel || kernel.connectionStatus === "connected") lastConnected = Date.now();
    // After a silence it may only seem connected.
    if (silences || Date.now() - lastConnected > STUCK_MS) {
      lastConnected = Date.now();
      kernel?.reconnect().catch(() => {});
    }
  }

  async function check() {
    clearTimeout(timer);
    const answer = address("api/kernels") ? await askServer() : null;
    const kernel = app?.widgetManager?.kernel;
    if (isLeaving) return;
    const cannotStart = app && !kernel && answer === "there"; // the network failed just then
    if (answer === "ended" || cannotStart || kernel?.isDisposed) return offerToCarryOn();
    if (answer === "silent" && ++silences > 1) notice("lost");
    if (answer === "there") {
      reconnect(kernel);
      if (silences) notice("loading" in body.dataset ? "slow" : null);
      silences = 0;
    }
    clearTimeout(timer);
    timer = setTimeout(check, silences ? CHECK_MS / 2 : CHECK_MS);
  }

  let lastUsed;
  addEventListener("gofish:progress", ({ target }) => (lastUsed = target.closest("[data-carry-on]") ?? lastUsed));

  function offerToCarryOn() {
    clearTimeout(slow);
    const table = lastUsed?.isConnected ? lastUsed : document.querySelector("[data-carry-on]");
    const game = table?.dataset.carryOn;
    const line = document.querySelector('.notice [data-when="ended"]');
    if (game) line.firstElementChild.textContent = "The table has gone to sleep, but your game is safe.";
    line.lastElementChild.onclick = () => {
      const query = new URLSearchParams(game ?? location.search);
      const pace = new URLSearchParams(location.search).get("pace");
      if (pace) query.set("pace", pace);
      history.replaceState(null, "", `${location.pathname}?${query}`.replace(/\?$/, ""));
      location.reload();
    };
    body.dataset.ended = "";
    notice("ended");
  }

  function soon() {
    if (isLeaving || "ended" in body.dataset) return;
    clearTimeout(timer);
    timer = setTimeout(check, 500);
  }
  timer = setTimeout(check, CHECK_MS);
  addEventListener("online", soon);
  document.addEventListener("visibilitychange", soon);

  // Voilà frees the kernel on beforeunload, which phones never fire. That event can also be a
  // false alarm, so the checks start again if the page turns out to stay.
  addEventListener("beforeunload", () => {
    isLeaving = true;
    clearTimeout(timer);
    timer = setTimeout(() => ((isLeaving = false), check()), 5 * CHECK_MS);
  });
  addEventListener("pagehide", () => {
    isLeaving = true;
    if (address("api/kernels")) navigator.sendBeacon(address("voila/api/shutdown"));
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
