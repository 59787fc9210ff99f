import path from "node:path";

import { generateSW } from "workbox-build";

/**
 * Writes a service worker that stores the whole site on the first visit, except `vendor/`: the
 * scanner's large libraries, which it keeps from their first use on. The embed is for other
 * sites, so players do not download it.
 * @param {string} site
 */
export async function writeServiceWorker(site) {
  const { warnings } = await generateSW({
    swDest: path.join(site, "sw.js"),
    globDirectory: site,
    globPatterns: ["**/*"],
    globIgnores: ["vendor/**", "embed.*", "embed-example/**"],
    dontCacheBustURLsMatching: /^assets\//,
    ignoreURLParametersMatching: [/.*/],
    runtimeCaching: [{ urlPattern: /\/vendor\//, handler: "CacheFirst", options: { cacheName: "ninefold-vendor" } }],
    cacheId: "ninefold",
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    sourcemap: false,
  });
  // Workbox skips a file that is too large with only a warning, which would break offline use.
  if (warnings.length > 0) throw new Error(warnings.join("\n"));
}
