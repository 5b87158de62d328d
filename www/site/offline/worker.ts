/**
 * The service worker. It keeps each release whole in a cache of its own, and serves the latest.
 * A page names its scripts with its release, so one that is still loading gets those of its own.
 */

/** From the build: the release's hash, and each file's address with its integrity. Pages have none. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Several copies of the site may share an origin. */
const PREFIX = `hanoi-lab ${scope} `;
/** Whoever serves the site to their own machine is working on it, and must see each build at once. */
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Fails while the server has only a part of the release, and the browser then tries on the next visit. */
async function install(): Promise<void> {
  const fetchOne = async ([path, integrity]: [string, string]) => {
    const response = await fetch(path, { cache: "no-cache", integrity });
    // Some hosts add to a page, so that is known by the release which it names.
    if (!response.ok || !(integrity || (await response.clone().text()).includes(RELEASE)))
      throw new Error(`${path} is not of this release.`);
    // A copy, because a browser refuses a redirected response for a page.
    return [path, new Response(await response.blob(), response)] as const;
  };
  const files = await Promise.all(Object.entries(FILES).map(fetchOne));
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await worker.skipWaiting();
}

/** The release before stays, for pages that are loading it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function respond(request: Request, path: string): Promise<Response> {
  const kept = () => caches.match(path, path in FILES ? { cacheName: PREFIX + RELEASE } : {});
  if (IS_LOCAL) return fetch(request).catch(async () => (await kept()) ?? Response.error());
  return (await kept()) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const name = (origin + pathname).slice(scope.length) || "index.html";
  // Anything else in the folder is somebody else's.
  const page = [name, `${name}.html`].find((path) => path in FILES);
  if (page || `${name}?release=${RELEASE}` in FILES)
    event.respondWith(respond(request, page ?? name + search));
});

export {};
