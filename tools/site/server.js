import { once } from "node:events";
import { createServer } from "node:http";

import sirv from "sirv";

/**
 * Serves a folder on loopback, as a plain static host would.
 * @param {string} folder
 * @param {{ port?: number, base?: string }} [options] a free port and the root by default
 */
export async function serve(folder, { port = 0, base = "/" } = {}) {
  // As on GitHub Pages, which lets other sites import embed.js.
  const files = sirv(folder, {
    dev: true,
    gzip: true,
    setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
  });
  const server = createServer((request, response) => {
    if (request.url?.startsWith(base)) {
      request.url = request.url.slice(base.length - 1);
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
