/** The two ends of wasm's streams. Rust enforces the size limit. */

const BLOCK_BYTES = 64 << 10;

export const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class TextSource {
  readonly #text: string;
  #read = 0;
  /** Encoded and not yet pulled. A reader may have no room for a whole character. */
  #waiting = new Uint8Array();

  constructor(text: string) {
    if (typeof text !== "string") throw new TypeError("The text to read must be a string.");
    this.#text = text;
  }

  get length(): number {
    return this.#text.length;
  }

  pull(into: Uint8Array): number {
    if (!this.#waiting.length) {
      const block = new Uint8Array(BLOCK_BYTES);
      // One unit more than can fit, so that a surrogate pair is never cut in two.
      const part = this.#text.slice(this.#read, this.#read + BLOCK_BYTES + 1);
      const { read, written } = encoder.encodeInto(part, block);
      this.#read += read;
      this.#waiting = block.subarray(0, written);
    }
    const pulled = this.#waiting.subarray(0, into.length);
    this.#waiting = this.#waiting.subarray(pulled.length);
    into.set(pulled);
    return pulled.length;
  }
}

export class ByteSink {
  #bytes = new Uint8Array();
  #length = 0;

  reserve(bytes: number): void {
    if (this.#length + bytes <= this.#bytes.length) return;
    const larger = new Uint8Array(this.#length + bytes);
    larger.set(this.bytes);
    this.#bytes = larger;
  }

  push(block: Uint8Array): number {
    if (this.#length + block.length > this.#bytes.length) this.reserve(block.length + (this.#length >> 1));
    this.#bytes.set(block, this.#length);
    this.#length += block.length;
    return this.#length;
  }

  get bytes(): Uint8Array<ArrayBuffer> {
    return this.#bytes.subarray(0, this.#length);
  }

  text(mostBytes = this.#length): string {
    return decoder.decode(this.bytes.subarray(0, mostBytes));
  }
}
