// Firefox and WebKit as the system ships them, which Playwright cannot drive, behind one interface:
//
//   goto(url)            run(fn, ...arguments)    screenshot() -> PNG bytes    close()
//   mouse(x, y, steps)   steps are "+left", "-left", "+right" and so on: a press and a release
//   key(...names)        held down in order, then let go
//   downloads            the folder that files are saved in

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const SCREEN = { width: 1280, height: 900 };

export async function firefox() {
  const downloads = await mkdtemp(join(tmpdir(), "firefox-"));
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr"], { encoding: "utf8" }).trim(),
    defaultViewport: SCREEN,
    timeout: 120_000,
    extraPrefsFirefox: {
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url, { timeout: 120_000 }),
    run: (fn, ...values) => page.evaluate(fn, ...values),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close().finally(() => rm(downloads, { recursive: true })),
    downloads,
    async mouse(x, y, steps) {
      await page.mouse.move(x, y);
      for (const step of steps) await page.mouse[step[0] === "+" ? "down" : "up"]({ button: step.slice(1) });
    },
    async key(...names) {
      for (const name of names) await page.keyboard.down(name);
      for (const name of names.toReversed()) await page.keyboard.up(name);
    },
  };
}

const PATIENTLY = { timeout: 30_000, intervals: [20] };
const BUTTONS = { left: 1, middle: 2, right: 3 };
const KEYS = {
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Escape: "\uE00C",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  F2: "\uE032",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit() {
  const home = await mkdtemp(join(tmpdir(), "webkit-"));
  // With no GPU, compositing only costs time.
  const env = { PATH: process.env.PATH, HOME: home, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const programs = [];
  async function start(command, options, settings) {
    // A process group of its own, so that its children end with it.
    const program = spawn(command, options, { detached: true, stdio: "ignore", ...settings });
    await once(program, "spawn");
    programs.unshift({ id: program.pid, ended: once(program, "exit") });
    return program;
  }
  async function stop() {
    for (const { id, ended } of programs) {
      try {
        process.kill(-id);
      } catch {
        // It has ended already.
      }
      await ended;
    }
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }

  const port = await freePort();
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  const post = (path, body) => send("POST", session + path, body);
  try {
    const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`];
    const xvfb = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", ...screen], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [display] = await once(xvfb.stdout, "data");
    env.DISPLAY = `:${Number(display)}`;
    await start("WebKitWebDriver", [`--port=${port}`], { env });
    await expect(() => send("GET", "/status")).toPass({ timeout: 120_000 });
    session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    await post("/window/rect", { x: 0, y: 0, ...SCREEN });
  } catch (error) {
    await stop();
    throw error;
  }

  const xdotool = (...words) => execFileSync("xdotool", words, { env, stdio: "pipe" });
  const run = (fn, ...args) => post("/execute/sync", { script: `return (${fn})(...arguments)`, args });
  return {
    goto: (url) => post("/url", { url }),
    run,
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
    downloads: home,
    // WebKitWebDriver releases the left button whichever was asked for, so the mouse is X's own.
    async mouse(x, y, steps) {
      const toolbar = await run(() => {
        window.pointer = { releases: 0 };
        window.onmousemove = ({ x, y }) => Object.assign(window.pointer, { x, y });
        window.onmouseup = () => window.pointer.releases++;
        return outerHeight - innerHeight;
      });
      const pointer = () => run(() => window.pointer);
      // A new window takes no events for a moment.
      const move = () => {
        xdotool("mousemove", x + 1, y + toolbar, "mousemove", x, y + toolbar);
        return pointer();
      };
      await expect.poll(move, PATIENTLY).toMatchObject({ x, y });
      for (const step of steps) xdotool(step[0] === "+" ? "mousedown" : "mouseup", BUTTONS[step.slice(1)]);
      await expect.poll(pointer, PATIENTLY).toMatchObject({ releases: steps.length / 2 });
    },
    key(...names) {
      const values = names.map((name) => KEYS[name] ?? name);
      const actions = [
        ...values.map((value) => ({ type: "keyDown", value })),
        ...values.toReversed().map((value) => ({ type: "keyUp", value })),
      ];
      return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}
