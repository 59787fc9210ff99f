// Both are async so that a missing API, as on a plain-HTTP site, is a rejection like any refusal.

/** @param {string} text */
export async function copyText(text) {
  await navigator.clipboard.writeText(text);
}

export const hasShareSheet = () => "share" in navigator;

/**
 * @param {string} title
 * @param {string} url
 */
export async function openShareSheet(title, url) {
  try {
    await navigator.share({ title, url });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) throw error;
  }
}
