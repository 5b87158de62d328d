// Builds the page, serves it at http://127.0.0.1:8080, and rebuilds it on each change.
// Arguments go to "trunk serve", for instance --port 9000.

import { step } from "../lib/programs.mjs";
import { setUp } from "../setup/index.mjs";

await setUp();
await step("trunk", ["serve", "--open", ...process.argv.slice(2)]);
