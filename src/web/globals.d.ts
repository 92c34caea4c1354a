/** The solver's or the reader's bindings, which `worker.js` follows in one script. */
declare const wasm_bindgen: {
  initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };
  serve(request: Uint8Array): Uint8Array | undefined;
  /** Only the reader has it. */
  check_export(file: Uint8Array): Uint8Array | undefined;
};

/** What `examples/package` writes at the top of the service worker. */
declare const RELEASE: string;
/** The SHA-256 of each file of the offline copy, in base64, by its path. */
declare const HASHES: Record<string, string>;
