export const quantile = (times, share) =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

export function medianOf(runs, figure) {
  const values = runs.map((run) => run[figure]);
  return quantile(values, 0.5);
}

export function printTable(head, rows) {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n${lines.join("\n")}`);
}

/** An isolated page's clock ticks in 5 µs, and any other's in 100. */
export function isolate(page) {
  return page.route(/\/$/, async (route) => {
    const response = await route.fetch();
    const isolation = {
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    };
    await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
  });
}
