/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * Installs the service worker, and calls back whenever a newer release is ready to take over.
 * @param {() => void} onUpdate
 */
export async function workOffline(onUpdate) {
  // Development builds have no service worker, and browsers offer none on plain http.
  if (!IS_RELEASE || !("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;

  // The release that takes over deletes this page's files, in every tab, so each starts afresh.
  let wasControlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (wasControlled) location.reload();
    wasControlled = true;
  });

  const offer = () => registration?.waiting && registration.active && onUpdate();
  const watch = () => registration?.installing?.addEventListener("statechange", offer);
  registration = await serviceWorker.register("sw.js").catch(() => undefined);
  registration?.addEventListener("updatefound", watch);
  watch();
  offer();

  // An installed app may stay open for weeks. Offline, the check fails and the next one will do.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}

export function applyUpdate() {
  registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
}

/** Asks the browser not to evict saved games. It may say no. */
export function persistStorage() {
  navigator.storage?.persist?.().catch(() => {});
}
