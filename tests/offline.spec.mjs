// The site without a network, and from one release to the next, on a server of the test's own.

import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { markRelease } from "../scripts/bundle/release.mjs";
import { test as base, expect, Puzzle } from "./support.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const SCRIPTS = ["hanoi-lab.js", "page.js"];

/** A copy of the site whose scripts say which release they are of. */
async function release(name) {
  const folder = base.info().outputPath(name);
  cpSync("dist", folder, { recursive: true });
  for (const script of SCRIPTS) appendFileSync(join(folder, script), `;(self.ran??=[]).push("${name}")`);
  await markRelease(folder);
  return folder;
}

const test = base.extend({
  serviceWorkers: "allow",
  /** `folderOf` says where a file comes from, and the network is down while it is null. */
  host: async ({ page }, use) => {
    const host = { folderOf: null };
    const server = createServer((request, response) => {
      if (!host.folderOf) return request.destroy();
      const name = request.url.split("?")[0].replace("/a/b/", "") || "index.html";
      const path = join(host.folderOf(name), name);
      if (!existsSync(path)) return response.writeHead(404).end();
      response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(readFileSync(path));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    /** Opens a page, lets the worker settle, and returns the releases whose scripts ran. */
    host.visit = async (path = "", name = "hanoi.localhost") => {
      await page.goto("about:blank");
      await page.goto(`http://${name}:${server.address().port}/a/b/${path}`);
      return page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update().catch(() => {});
        while (registration.installing || registration.waiting || registration.active.state !== "activated")
          await new Promise((resolve) => setTimeout(resolve, 20));
        return self.ran;
      });
    };
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

test("after one visit, it can be installed and every page works offline", async ({ page, host, errors }) => {
  host.folderOf = () => "dist";
  await host.visit();
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(errors).toEqual([]);
  host.folderOf = null;
  for (const path of ["?from=mail#level=9", "embed.html#start=ACB"]) {
    await host.visit(path);
    await new Puzzle(page).has("state", "ACB");
  }
  await host.visit("learn.html");
  await expect(page.locator("hanoi-puzzle canvas").first()).toBeVisible();
  errors.length = 0;
});

test("a release arrives whole by the next visit, and half of one never", async ({ host, errors }) => {
  const [first, second] = [await release("first"), await release("second")];
  host.folderOf = () => first;
  expect(await host.visit()).toEqual(["first", "first"]);
  host.folderOf = (name) => (name === "hanoi-lab.js" ? first : second);
  for (const _ of [1, 2]) expect(await host.visit()).toEqual(["first", "first"]);
  host.folderOf = () => second;
  expect(await host.visit()).toEqual(["first", "first"]);
  expect(await host.visit()).toEqual(["second", "second"]);
  errors.length = 0;
});

test("on one's own machine, each build shows at once", async ({ host }) => {
  for (const name of ["first", "second"]) {
    const folder = await release(name);
    host.folderOf = () => folder;
    expect(await host.visit("", "127.0.0.1")).toEqual([name, name]);
  }
});
