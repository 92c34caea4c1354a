// Runs the solver's jobs, or the reader's. The page puts that program's bindings before this text, and sends
// the compiled module with each job. It takes a message with no reply in it as a failure.

/** @typedef {"serve" | "check_export"} Task */

addEventListener(
  "message",
  (/** @type {MessageEvent<[WebAssembly.Module, Task, Uint8Array]>} */ { data }) => {
    const [module, task, request] = data;
    try {
      const { memory } = wasm_bindgen.initSync({ module });
      postMessage([wasm_bindgen[task](request), memory.buffer.byteLength]);
    } catch (error) {
      console.error(error);
      postMessage([]);
    }
  },
);
