// Times an action inside the page, so that Playwright's round trips are no part of it.

/** Runs in the page before it loads. It notes which workers have a job out, and how long they have worked. */
function watchWorkers() {
  const work = { busy: new Set(), millis: 0 };
  window.work = work;

  // A worker times itself, since its reply may wait long for a busy page.
  function addTimeToReplies() {
    const post = postMessage;
    addEventListener("message", () => {
      const start = performance.now();
      self.postMessage = (reply) => post([...reply, performance.now() - start]);
    });
  }
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const { type } = blob;
    const isScript = type === "text/javascript";
    return createObjectURL(isScript ? new Blob([`(${addTimeToReplies})();`, blob], { type }) : blob);
  };

  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => {
        work.millis += data.at(-1);
        work.busy.delete(this);
      });
    }

    postMessage(...message) {
      work.busy.add(this);
      super.postMessage(...message);
    }

    terminate() {
      work.busy.delete(this);
      super.terminate();
    }
  };
}

/** Runs in the page: waits until nothing is left over from the action before. */
async function rest() {
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (window.work.busy.size > 0 || document.querySelector(".working:not([hidden])"));
}

/** Runs in the page: times the next action, until `shows` matches and neither the page nor a worker is at work. */
function timeNextAction(shows) {
  const { work } = window;
  // The earlier of the two comes before the browser paints.
  const turn = () => new Promise((resolve) => [requestAnimationFrame(resolve), setTimeout(resolve)]);
  const measure = async ([start, workedBefore]) => {
    let [isWorking, sign] = [false, 0];
    do {
      await turn();
      isWorking = Boolean(document.querySelector(".working:not([hidden])"));
      if (isWorking) sign ||= performance.now() - start;
      if (performance.now() - start > 30_000) throw new Error(`the page never showed ${shows}`);
    } while (isWorking || work.busy.size > 0 || !document.querySelector(shows));
    document.body.offsetHeight;
    const laidOut = performance.now() - start;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return { laidOut, painted: performance.now() - start, worker: work.millis - workedBefore, sign };
  };
  const listening = new AbortController();
  window.timed = new Promise((resolve) => {
    const begin = () => {
      listening.abort();
      resolve([performance.now(), work.millis]);
    };
    for (const type of ["click", "contextmenu", "input", "drop", "wheel"]) {
      addEventListener(type, begin, { capture: true, signal: listening.signal });
    }
  }).then(measure);
}

/** Gives a function that times `act` with the processor slowed. What lies between two timings runs at full speed. */
export async function stopwatch(page, rate) {
  await page.addInitScript(watchWorkers);
  const session = await page.context().newCDPSession(page);
  return async (act, shows) => {
    await page.evaluate(rest);
    await page.evaluate(timeNextAction, shows);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await act();
    const times = await page.evaluate(() => window.timed);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return times;
  };
}
