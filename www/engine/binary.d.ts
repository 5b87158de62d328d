declare module "#wasm/binary" {
  /** The wasm module, deflated by the bundler. */
  const deflated: Uint8Array;
  export default deflated;
}
