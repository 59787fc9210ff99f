// Trunk's post-build hook: turns the staged WebAssembly modules into the finished site.

import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";

import { bundleAssets } from "./assets.js";
import { bundleEmbed } from "./embed.js";
import { writeNotices } from "./notices.js";
import { writeServiceWorker } from "./offline.js";
import { withContentSecurityPolicy } from "./policy.js";
import { copyVendor } from "./vendor.js";

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This is Trunk's post-build hook; run `trunk build`.");
// The policy would block Trunk's live reload, and the service worker would serve stale builds.
const isRelease = process.env.TRUNK_PROFILE === "release";

await bundleEmbed(site);
const assets = await bundleAssets(site, isRelease);
await copyVendor(site);
writeNotices(site);

const pagePath = path.join(site, "index.html");
const page = (await readFile(pagePath, "utf8")).replaceAll("ASSETS/", `${assets}/`);
await writeFile(pagePath, isRelease ? withContentSecurityPolicy(page) : page);

if (isRelease) await writeServiceWorker(site);
