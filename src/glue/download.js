/**
 * Offers JSON text to the player as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
