// A static host of a test's own, which it can update, break and stop.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test as base } from "./game.js";
import { DIST, PACKAGER, ROOT, TRUNK_OUTPUT } from "./paths.js";

const UNDER = "/mines/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".ftl": "text/plain",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

class Host {
  /** The files that are being served. */
  folder = DIST;
  /** Takes a file's name and its proper reply, and may give fields that replace the reply's. */
  interfere = () => {};
  #server = createServer((request, response) => this.#answer(request, response));
  #scratch;

  constructor(scratch) {
    this.#scratch = scratch;
  }

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${this.#server.address().port}${UNDER}`;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Publishes a release whose title starts with "New". */
  release() {
    const [source, site] = [join(this.#scratch, "page"), join(this.#scratch, "site")];
    cpSync(TRUNK_OUTPUT, source, { recursive: true });
    const page = join(source, "index.html");
    writeFileSync(page, readFileSync(page, "utf8").replace("<title>", "<title>New "));
    execFileSync(PACKAGER, [source, site, ""]);
    this.folder = site;
  }

  /** Publishes this game, titled "Old", with the scripts by which release 1 started and kept its offline copy. */
  releaseOne() {
    const site = join(this.#scratch, "release-1");
    cpSync(DIST, site, { recursive: true });
    const code = readdirSync(site).find((name) => name.startsWith("app-"));
    renameSync(join(site, code), join(site, "app-1"));
    const old = (name) => readFileSync(join(ROOT, "tests/data/release-1", name), "utf8");
    const page = readFileSync(join(site, "index.html"), "utf8").replaceAll(code, "app-1");
    const programs = readdirSync(join(site, "app-1")).filter((name) => name !== "locales");
    const cached = ["./", "boot.js", ...programs.map((name) => `app-1/${name}`)];
    const files = {
      "index.html": page.replace("<title>", "<title>Old ").replace("data-offline-js", "data-offline"),
      "boot.js": old("boot.js"),
      "app-1/offline.js": old("offline.js"),
      "service-worker.js": `const RELEASE = "1", FILES = ${JSON.stringify(cached)};\n${old("service-worker.js")}`,
    };
    for (const [name, text] of Object.entries(files)) writeFileSync(join(site, name), text);
    this.folder = site;
  }

  #answer(request, response) {
    const name = new URL(request.url, this.address).pathname.slice(UNDER.length);
    const file = join(this.folder, name || "index.html");
    // A short lifetime, as on GitHub Pages, lets the browser's cache keep a bad reply.
    const headers = { "Content-Type": TYPES[extname(file)], "Cache-Control": "max-age=600" };
    const proper = existsSync(file) ? { status: 200, headers, body: readFileSync(file) } : NOT_FOUND;
    const reply = { ...proper, ...this.interfere(name, proper) };
    response.writeHead(reply.status, reply.headers).end(reply.body);
  }
}

export const NOT_FOUND = { status: 404, headers: {}, body: "" };

export const cut = ({ body }) => ({ body: body.subarray(0, body.length / 2) });

/** What a host for single-page apps gives for a file that it lacks. */
export const fallbackPage = ({ headers }) => ({
  headers: { ...headers, "Content-Type": "text/html" },
  body: "<!doctype html><title>Not found</title>",
});

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    const host = new Host(info.outputPath());
    await host.start();
    await use(host);
    host.stop();
  },
});
