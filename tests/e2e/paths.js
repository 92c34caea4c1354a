import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.TEST_DIST ?? "dist");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const SERVER = resolve(TARGET, "debug/examples/serve");
