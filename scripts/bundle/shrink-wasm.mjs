// Shrinks the wasm with Binaryen's npm package, so that no wasm-opt of any version has to be installed.

import binaryen from "binaryen";

/**
 * Code that only words a panic, or serde's complaint about a value of the wrong type. Nobody reads
 * either: a panic aborts without a word, and `www/` checks the types. It is a sixteenth of the whole.
 */
const UNREAD_MESSAGES =
  /::panicking::|::fmt::(float|builders)::|::fmt::Debug>::fmt|::de::Unexpected|::invalid_type|_fail(ed)?(_rt)?$/;

/**
 * Blanks where each panic is in the source, which only that code reads. With that go the builder's
 * folders. A location is four words: a path's address and length, a line and a column.
 */
function withoutLocations(bytes) {
  const module = binaryen.readBinary(bytes);
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const constants = Buffer.from(data);
  const blanked = bytes.subarray(bytes.indexOf(constants));
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const begin = constants.readUInt32LE(at) - offset;
    const end = begin + constants.readUInt32LE(at + 4);
    if (begin >= 0 && begin < end && constants.toString("latin1", end - 3, end + 1) === ".rs\0")
      blanked.fill(0, begin, end).fill(0, at, at + 16);
  }
  module.dispose();
  return bytes;
}

export function shrinkWasm(bytes) {
  const module = binaryen.readBinary(withoutLocations(bytes));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const defined = module.getFunctionByIndex(index);
    if (UNREAD_MESSAGES.test(binaryen.Function.getName(defined)))
      binaryen.Function.setBody(defined, module.unreachable());
  }
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  // The first kilobyte is the far end of Rust's stack.
  binaryen.setLowMemoryUnused(true);
  // These make the code shorter and less alike, and so larger once it is packed.
  for (const pass of ["local-cse", "merge-similar-functions"]) binaryen.addPassToSkip(pass);
  // Small functions stay apart, so that alike ones can lie side by side, where they pack better.
  binaryen.setOneCallerInlineMaxSize(30);
  // The second round removes what the first has left unused.
  module.optimize();
  module.optimize();
  module.runPasses(["reorder-functions-by-name", "strip-debug", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}
