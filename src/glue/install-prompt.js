// The browser offers installation once, long before the `screens` module is there to hear it. Taking
// the offer also stops the browser's own banner, which would cover the keypad. install.js does the rest.

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  globalThis.installPrompt = /** @type {typeof installPrompt} */ (event);
});
addEventListener("appinstalled", () => (globalThis.installPrompt = "installed"));
