// A first run from a fresh copy of the project, on a machine with Rust and no micromamba.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { BEGINNER, expect, test } from "../game.js";
import { ROOT } from "../paths.js";

const HIDDEN = ["micromamba", "trunk", "wasm-bindgen", "wasm-opt"];

let scratch;
const inScratch = (...parts) => join(scratch, ...parts);

function copyProject() {
  const list = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
  });
  const files = String(list).split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), inScratch("project", file));
}

/** Fills one folder with links to all the programs on PATH, but for the hidden ones. */
function linkPrograms() {
  mkdirSync(inScratch("bin"));
  const taken = new Set(HIDDEN);
  for (const folder of process.env.PATH.split(delimiter).filter(existsSync)) {
    for (const name of readdirSync(folder).filter((name) => !taken.has(name))) {
      taken.add(name);
      symlinkSync(join(folder, name), inScratch("bin", name));
    }
  }
}

/** Puts a program on PATH that can do nothing but give its version. */
function pretend(name, version) {
  rmSync(inScratch("bin", name), { force: true });
  const script = `#!/bin/sh\n[ "$1" = --version ] && echo "${version}"\n`;
  writeFileSync(inScratch("bin", name), script, { mode: 0o755 });
}

function options() {
  const folders = { MINESWEEPER_TOOLS: inScratch("tools"), CARGO_TARGET_DIR: inScratch("target") };
  return {
    cwd: inScratch("project"),
    env: { ...process.env, ...folders, PATH: inScratch("bin"), NO_COLOR: "1" },
  };
}

const build = (...flags) => spawnSync("scripts/build", flags, { ...options(), encoding: "utf8" });

/** Plays on the page that `scripts/run` serves, and gives what the script said. */
async function runAndPlay(game) {
  const [start, run] = [Date.now(), spawn("scripts/run", ["--port", "0"], options())];
  let said = "";
  run.stderr.on("data", (text) => {
    said += text;
  });
  try {
    let address;
    for await (const line of createInterface(run.stdout)) {
      address = line.match(/^Minesweeper is at (\S+)/)?.[1];
      if (address) break;
    }
    expect(address, said).toBeDefined();
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(
      `\nscripts/run served after ${seconds} s, at a five-minute load of ${loadavg()[1].toFixed(1)}`,
    );
    await game.load(`${address}#${BEGINNER}`);
    await game.press("Hint");
    await expect(game.page.locator("[data-badge]").first()).toBeVisible();
    await game.winQuickly();
    return said;
  } finally {
    run.kill();
  }
}

test.describe.configure({ mode: "serial", timeout: 2_400_000 });

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), "minesweeper-"));
  copyProject();
  linkPrograms();
  execFileSync("npm", ["install", "--silent", "--prefix", inScratch("npm"), "binaryen@116.0.0"]);
  symlinkSync(inScratch("npm/node_modules/.bin/wasm-opt"), inScratch("bin/wasm-opt"));
});

test.afterAll(() => rmSync(scratch, { recursive: true }));

test("with Binaryen 116 and other tools too old, scripts/run builds those and serves the game", async ({
  game,
}) => {
  pretend("trunk", "trunk 0.17.5");
  pretend("wasm-bindgen", "wasm-bindgen 0.2.87");
  const said = await runAndPlay(game);
  expect(said).toContain("is: trunk 0.17.5");
  expect(said).not.toContain("will be larger");
  expect(said).toContain("unsplit build");
});

test("with Binaryen 116, scripts/build splits the page, and both parts work", async ({ game }) => {
  const { status, stderr } = build();
  expect(status, stderr).toBe(0);
  expect(stderr).not.toContain("will be larger");
  const fetched = [];
  game.page.on("response", (response) => response.ok() && fetched.push(response.url()));
  expect(await runAndPlay(game)).not.toContain("unsplit build");
  expect(fetched).toContainEqual(expect.stringContaining("/split_later.wasm"));
});

test("with Binaryen 108, it serves a larger page and says so", async ({ game }) => {
  const wasmSize = () => readFileSync(inScratch("target/page/minesweeper_bg.wasm")).length;
  const optimised = wasmSize();
  pretend("wasm-opt", "wasm-opt version 108");
  const said = await runAndPlay(game);
  expect(said).toContain("will be larger");
  expect(said).not.toContain("with cargo");
  expect(wasmSize()).toBeGreaterThan(optimised);
});

test("with no Binaryen, scripts/build writes an archive whose link preview has the address given", () => {
  rmSync(inScratch("bin/wasm-opt"));
  expect(build("--address", "mines/").stderr).toContain("whole address");
  const { status, stderr } = build("--unsplit", "--archive", "--address", "https://example.org/mines");
  expect(status, stderr).toBe(0);
  const page = execFileSync("tar", ["-xzOf", inScratch("project/minesweeper.tar.gz"), "./index.html"]);
  expect(String(page)).toContain('"og:image" content="https://example.org/mines/preview.png"');
});
