/**
 * Async, so that a missing clipboard, as on a plain-HTTP site, is a rejection like any refusal.
 * @param {string} text
 */
export async function copyText(text) {
  await navigator.clipboard.writeText(text);
}

export const hasShareSheet = () => "share" in navigator;

/**
 * Says whether the sheet opened. The player may still have closed it again.
 * @param {ShareData} data
 */
export async function openShareSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * @param {string} title
 * @param {string} url
 */
export const shareLink = (title, url) => openShareSheet({ title, url });

/**
 * Any link goes inside the text, because some apps drop a text that comes beside one.
 * @param {string} text
 */
export const shareText = (text) => openShareSheet({ text });
