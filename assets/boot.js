// Starts the app, says so plainly if it cannot run, and stores a release for offline use.
// An old browser must parse this file to be told that it is old, so no `??` or `?.` here.
(async () => {
  "use strict";

  const RETRIED = "wartable:retried";
  const BROWSERS = "Chrome or Edge 103, Firefox 114, or Safari 16.4 (iOS 16.4 on an iPhone or iPad)";
  // In milliseconds. Storing the release takes a core, which the first taps should have.
  const STORING_DELAY = 600;
  const bar = document.getElementById("progress");
  let received = 0;

  // A browser that has module workers reads their `type`, and the throw keeps this one from starting.
  function lacksModuleWorkers() {
    try {
      new Worker("", { get type() { throw new Error("probe"); } }).terminate();
      return true;
    } catch {
      return false;
    }
  }

  // Of all that the app uses, these came last: AbortSignal.timeout to Chrome, module workers to Firefox, SIMD to Safari.
  function isNewEnough() {
    // (module (func (param externref) (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))
    const probe = Uint8Array.of(
      0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0,
      10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
    );
    return WebAssembly.validate(probe) && "timeout" in AbortSignal && !lacksModuleWorkers();
  }

  function tell(text) {
    const message = document.getElementById("loading") || document.createElement("div");
    message.id = "loading";
    message.className = "notice";
    message.setAttribute("role", "alert");
    message.textContent = text;
    if (!message.isConnected) document.body.prepend(message);
  }

  // A deploy deletes the files that a cached page names, so fetch the page afresh, once.
  async function retryOnce() {
    try {
      if (sessionStorage.getItem(RETRIED)) return false;
      sessionStorage.setItem(RETRIED, "1");
      await fetch(location.pathname, { cache: "reload" });
      location.reload();
      return true;
    } catch {
      return false;
    }
  }

  // The browser looks for a new release by itself as the page loads, and may have it before the app has started.
  function whenUpdated() {
    return new Promise((announce) => {
      const workers = navigator.serviceWorker;
      let hadRelease = Boolean(workers.controller);
      workers.addEventListener("controllerchange", () => {
        if (hadRelease) announce();
        hadRelease = true;
      });
    });
  }

  async function workOffline() {
    // Only a release has the policy, and only a release has a service worker.
    if (!document.querySelector("meta[http-equiv=Content-Security-Policy]")) return;
    // Not awaited: on a later visit it queues behind the check for a release, which may take seconds.
    navigator.serviceWorker.register("service-worker.js", { updateViaCache: "none" }).catch(() => {});
    const registration = await navigator.serviceWorker.ready;
    // The app names the file of the language that it has loaded, if any.
    const refill = () => registration.active.postMessage(document.documentElement.dataset.catalogue);
    // An installed app may stay open for weeks without a page load.
    const keepCurrent = () => {
      if (document.hidden) return;
      refill();
      registration.update().catch(() => {});
    };
    document.addEventListener("visibilitychange", keepCurrent);
    addEventListener("wartable:language", refill);
    keepCurrent();
  }

  // A worker may start long after a new release has replaced these files, so its script stays in
  // memory. It is the page's own glue, and its first message is the page's compiled module.
  async function keepWorkerScript(glue) {
    const response = await fetch(glue);
    if (!response.ok) throw new Error(`${glue}: ${response.status}`);
    const parts = [await response.text(), "\n;onmessage = ({ data }) => initSync({ module: data });"];
    window.wartableWorkerScript = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  }

  // The bar's `max` is the size of a release's files.
  async function showProgress(response) {
    if (!bar.isConnected || !bar.hasAttribute("max")) return;
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      bar.value = received;
    }
  }

  // A download that breaks off also fails the start, which reports it.
  const watch = (response) => showProgress(response).catch(() => {});

  async function fetchModule() {
    const response = await fetch(document.querySelector("link[href*='_bg.wasm']").href);
    watch(response);
    return response;
  }

  // Only a release is split into parts, and compressed.
  async function importApp(glue) {
    const app = await import(glue);
    if (app.prefetch) bar.max += app.prefetch(location.hash, watch);
    return app;
  }

  if (typeof WebAssembly !== "object") {
    return tell("Wartable needs WebAssembly, which this browser lacks or has switched off.");
  }
  if (!isNewEnough()) return tell(`This browser is too old for Wartable, which needs at least ${BROWSERS}.`);
  const updated = whenUpdated().then(() => true, () => false);
  try {
    const glue = document.querySelector("link[rel=modulepreload]").href;
    // Without that script the page does its long work itself.
    const kept = keepWorkerScript(glue).catch(console.error);
    const [app, module] = await Promise.all([importApp(glue), fetchModule(), kept]);
    await app.default({ module_or_path: app.inflated ? app.inflated(module) : module });
    await app.mount();
  } catch (error) {
    console.error(error);
    if (await retryOnce()) return;
    return tell("Wartable could not start. Check your connection and reload.");
  }
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) tell("Wartable has stopped. Reload the page to go on.");
  });
  // Storage and service workers may be blocked; the app works without either.
  try {
    sessionStorage.removeItem(RETRIED);
  } catch {}
  updated.then((isUpdated) => isUpdated && dispatchEvent(new Event("wartable:update")));
  // By then the app has fetched its parts, so that storing them downloads nothing twice.
  addEventListener("wartable:loaded", () => setTimeout(() => workOffline().catch(() => {}), STORING_DELAY));
})();
