// Serves dist/ on PORT. The port stays the same from run to run, because saved games belong to it.

import { serve } from "./site/server.js";

const { url } = await serve("dist", { port: Number(process.env.PORT ?? 8080) });
console.log(`Ninefold is at ${url}`);
