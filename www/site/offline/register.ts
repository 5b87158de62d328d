/** Has the site kept for use without a network. From `file://` there is no worker, and no need for one. */
export function keepOffline(): void {
  if (!location.protocol.startsWith("http")) return;
  // From `file://`, a manifest in the page would be a failed request.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }),
  );
  // After the load, so that the first visit does not wait for it. A refusal costs only the keeping.
  addEventListener("load", async () => {
    try {
      await (await navigator.serviceWorker.register("worker.js")).update();
    } catch {}
  });
}
