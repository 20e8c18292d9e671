// The WebAssembly module. It is embedded gzipped, which more than halves the size of the page.

import packed from "generated/core.wasm.gz";

export const wasm: Promise<ArrayBuffer> = (async () => {
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
})();
