// Installing the app, by the offer that install-prompt.js has caught or by hand.

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const isIos = () =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export function wayToInstall() {
  const isStandalone = matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone");
  if (isStandalone || globalThis.installPrompt === "installed") return "installed";
  if (globalThis.installPrompt) return "prompt";
  return isIos() ? "ios" : "menu";
}

/** Opens the browser's own question, which can be asked only once for each offer. */
export async function promptToInstall() {
  const offer = globalThis.installPrompt;
  if (typeof offer !== "object") return;
  const answer = await offer.prompt().catch(() => undefined);
  if (globalThis.installPrompt === offer) {
    globalThis.installPrompt = answer?.outcome === "accepted" ? "installed" : undefined;
  }
}
