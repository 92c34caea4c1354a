// Starts the WebAssembly, and says so on the page if that fails.

/** @returns {Promise<void>} */
async function start() {
  const { js, wasm } = document.getElementById("boot")?.dataset ?? {};
  /** @type {{ default: (options: { module_or_path: string | undefined }) => Promise<unknown> }} */
  const bindings = await import(String(js));
  await bindings.default({ module_or_path: wasm });
}

start().catch((/** @type {unknown} */ error) => {
  console.error(error);
  const failure = document.getElementById("failure");
  if (failure && !failure.textContent) {
    failure.textContent =
      typeof WebAssembly === "object"
        ? "The game failed to load. Check the connection, then reload the page."
        : "The game failed to load: it needs WebAssembly, which is missing or switched off in this browser.";
  }
});
