// Leaves the static site in dist/ and the npm package's modules in lib/.

import { buildWeb } from "../lib/build.mjs";
import { setUp } from "../setup/index.mjs";

await setUp();
await buildWeb();
