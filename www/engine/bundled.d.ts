declare module "#wasm/binary" {
  /** The wasm module, which the bundler has sorted into piles and packed with LZMA. */
  const packed: Uint8Array;
  export default packed;
}

declare module "#wasm/layout" {
  const layout: import("./piles.ts").Layout;
  export default layout;
}

declare module "lzma1/lib/streams.js" {
  export class InputBuffer {
    constructor(bytes: Uint8Array);
  }
  export class OutputBuffer {
    toArray(): Uint8Array<ArrayBuffer>;
  }
}

declare module "lzma1/lib/decoder.js" {
  import type { InputBuffer, OutputBuffer } from "lzma1/lib/streams.js";

  export class Decoder {
    decompress(input: InputBuffer, output: OutputBuffer): void;
  }
}

declare module "#wasm/new-glue" {
  /** Runs wasm-bindgen's glue anew. The glue keeps its instance to itself, so each needs its own. */
  export default function newGlue(): typeof import("#wasm/glue");
}
