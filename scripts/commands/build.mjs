// Builds everything: dist/, lib/ and target/release/hanoi.

import { buildAll } from "../lib/build.mjs";
import { setUp } from "../setup/index.mjs";

await setUp();
await buildAll();
