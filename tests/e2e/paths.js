import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(ROOT, process.env.TEST_DIST ?? "dist");
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** What Trunk wrote, before it was packaged. */
export const TRUNK_OUTPUT = resolve(TARGET, "page");
export const PACKAGER = resolve(TARGET, "debug/examples/package");
export const SERVER = resolve(TARGET, "debug/examples/serve");
export const REFEREE = resolve(TARGET, "debug/examples/referee");
