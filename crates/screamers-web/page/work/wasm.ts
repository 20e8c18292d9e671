// The core's WebAssembly. It is packed, which more than halves the page.

import packed from "generated/core.wasm.gz";

export const wasm: Promise<ArrayBuffer> = (async () => {
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
})();
