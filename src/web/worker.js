// Hands the page's jobs to the solver. The handler is set at once, so no job is lost while that loads.

importScripts("solver.js");
const loaded = wasm_bindgen({ module_or_path: "solver_bg.wasm" });

addEventListener("message", (/** @type {MessageEvent<Uint8Array>} */ { data }) => {
  // The page takes an empty reply as a failure.
  loaded.then(() => postMessage(wasm_bindgen.serve(data))).catch(() => postMessage(null));
});
loaded.catch(() => postMessage(null));
