const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/**
 * A static host sends no headers of ours, so the policy goes in the page, ahead of all that it loads.
 * @param {string} page
 */
export function withContentSecurityPolicy(page) {
  const tag = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  if (!page.includes("<title>")) throw new Error("The page has no title to put the policy before.");
  return page.replace("<title>", `${tag}<title>`);
}
