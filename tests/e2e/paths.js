import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.TEST_DIST ?? "dist");
export const SERVER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/examples/serve");
