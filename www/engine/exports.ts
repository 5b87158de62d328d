// This leaves out the glue's default export, a loader that would fetch the wasm from an address.
export * from "#wasm/glue";
