import { describe, expect, test } from "vitest";
import { type Files, latencies, project } from "../testing/project.ts";
import type { ScanReport } from "./contract.ts";

const TASKS = "parse render encode decode sort merge scan index hash pack split join".split(" ");
const timesOf = (row: number): number[] => [101.3 + 17 * row, 412.7 + 31 * row, 903.1 + 43 * row];
const NAMES = ["alpha", "beta", "gamma"];
const CSV = TASKS.flatMap((task, row) => timesOf(row).map((ms, i) => `${NAMES[i]},${task},${ms.toFixed(1)}`));
const RESULTS = { "results/a.csv": `library,benchmark,time_ms\n${CSV.join("\n")}\n` };

/** A table of 36 cells, from line 3. Each of the first `wrong` rows has one at half its value. */
function tableWith(wrong: number): string {
  const rows = TASKS.map((task, row) => {
    const cells = timesOf(row).map((ms, i) => `${(row < wrong && i === row % 3 ? ms / 2 : ms).toFixed(1)} ms`);
    return `| ${task} | ${cells.join(" | ")} |`;
  });
  return ["# Alpha", "", "| Benchmark | Alpha | Beta | Gamma |", "|---|---|---|---|", ...rows, ""].join("\n");
}

/** The output with its wrapped lines joined. */
async function printed(files: Files, ...args: string[]): Promise<string> {
  const { run } = project(files, { terminal: { isTTY: true, columns: 400 }, env: { NO_COLOR: "1" } });
  return (await run(...args)).stdout.replace(/\s+/g, " ");
}
const checked = (readme: string, ...args: string[]) =>
  printed({ ...RESULTS, "README.md": readme }, "check", "README.md", "-e", "results", ...args);

describe("a table", () => {
  test("that matches takes one line", async () => {
    const text = await checked(tableWith(0));
    expect(text).toMatch(/^README\.md:3: 36 of 36 cells match results\/a\.csv /);
    expect(text).not.toContain("101.3");
    expect(text).toContain("All pass. No figure was passed over.");
  });

  test("has a wrong cell told first and in full, with its grounds", async () => {
    expect(await checked(tableWith(1))).toMatch(
      /^README\.md:5:\d+: not reproduced.* \^+ .*101.*a\.csv:2 Grounds: the figures around it.*README\.md:3: 35 of 36 cells match results\/a\.csv; 1 not reproduced/,
    );
  });

  test("has many wrong cells told a line each, unless --verbose", async () => {
    const text = await checked(tableWith(3));
    expect(text).toMatch(
      /^README\.md:3: 3 cells of the table.* do not hold 5 not reproduced .*50\.6 ms.* found 101\.3 ms a\.csv:2 6 /,
    );
    expect(text).not.toContain("^");
    expect((await checked(tableWith(3), "--verbose")).match(/README\.md:\d+:\d+: (?:not )?reproduced/g)).toHaveLength(
      36,
    );
  });
});

test("many sentences that hold share a line, after the one that does not", async () => {
  const sentences = TASKS.slice(0, 5).map(
    (task, row) => `Alpha takes ${row === 4 ? "20.0" : timesOf(row)[0]?.toFixed(1)} ms on ${task}.`,
  );
  expect(await checked(["# Alpha", ...sentences].join("\n\n"))).toMatch(
    /^README\.md:11:1: not reproduced.* README\.md: 4 claims outside tables hold, on lines 3, 5, 7 and 9 /,
  );
});

test("beside a large table, even one sentence that holds is not told in full", async () => {
  const sentence = "Alpha takes 101.3 ms on parse.";
  expect(await checked(`# Alpha\n\n${sentence}`)).toContain("The one row gives");
  expect(await checked(`${tableWith(0)}\n${sentence}`)).toMatch(
    /README\.md: 1 claim outside tables holds, on line 18 /,
  );
});

test("unchecked claims of one cause share a heading and a hint", async () => {
  const sentences = ["Omega", "Sigma", "Kappa", "Theta", "Iota"].map((name) => `Alpha is 3x faster than ${name}.`);
  const readme = ["# Alpha", ...sentences].join("\n\n");
  const text = await checked(readme);
  expect(text).toMatch(/^5 claims not checked: .* README\.md:3: .*Omega.* and 2 more hint for line 3: /);
  expect(text.match(/hint/g)).toHaveLength(1);
  expect((await checked(readme, "--verbose")).match(/hint/g)).toHaveLength(5);
});

describe("a figure that is passed over", () => {
  const readme = "# Alpha\n\nAlpha has 4x lower p99 latency than Beta.\n\nSet the timeout to 30 s.\n";
  const files = { "README.md": readme, "results/a.csv": latencies() };
  const figure = { text: "30 s", reason: expect.any(String), location: { file: "README.md", line: 5, column: 20 } };

  test.each(["terminal", "markdown", "html", "github"])("is counted in the summary of %s", async (format) => {
    expect(await printed(files, "check", "README.md", "-f", format)).toContain("1 other figure was passed over.");
  });

  test("is in the JSON of check and of scan", async () => {
    const { json } = project(files);
    expect(await json("check", "README.md")).toMatchObject({ summary: { passedOver: 1 }, passedOver: [figure] });
    expect((await json<ScanReport>("scan", "README.md")).passedOver).toEqual([figure]);
  });

  test("is listed by scan --all and by check --verbose", async () => {
    expect(await printed(files, "scan", "README.md")).not.toContain("30 s");
    expect(await printed(files, "scan", "README.md", "--all")).toContain("README.md:5: 30 s");
    expect(await printed(files, "check", "README.md", "--verbose")).toContain("README.md:5: 30 s");
  });
});

test("a claim that matches only by its tolerance says so", async () => {
  const claims = ["Alpha has a p99 latency of 10.3 ms", "Beta has a p99 latency of 40.0 ms"];
  const files = {
    "a.claims.yaml": JSON.stringify({ evidence: "a.csv", tolerance: "5%", claims }),
    "a.csv": latencies(),
  };
  for (const format of ["terminal", "markdown"])
    expect(
      (await printed(files, "check", "-f", format)).match(/matches only within the tolerance of 5%/g),
    ).toHaveLength(1);
  const report = await project(files).json("check");
  expect(report.claims.map(({ comparisons }) => comparisons[0]?.tolerated)).toEqual([true, false]);
});

test("tables whose source states no concurrency are told together, once there are more than two", async () => {
  const runs = [0, 1, 2].map((run) =>
    NAMES.map((name, i) => [name, 10_117 * (run + 1) + 1_303 * i, 3.17 + run + i / 4]),
  );
  const files = runs.map((rows, run) => [
    `results/${TASKS[run]}.csv`,
    `server,requests_per_sec,p99_ms\n${rows.map(([name, rate, ms]) => `${name},${rate},${ms.toFixed(2)}`).join("\n")}\n`,
  ]);
  const tables = runs.map((rows) => {
    const lines = rows.map(([name, rate, ms]) => `| ${name} | ${rate} | ${ms.toFixed(2)} |`);
    return ["| Server | Req/s | p99 (ms) |", "|---|---|---|", ...lines].join("\n");
  });
  const told = (count: number) =>
    printed(
      { ...Object.fromEntries(files), "README.md": ["# Alpha", ...tables.slice(0, count)].join("\n\n") },
      "check",
      "README.md",
    );
  expect(await told(3)).toContain("18 cells of 3 tables do not hold");
  expect(await told(2)).not.toContain("tables do not hold");
});
