// Cells that match, or differ from, something that they are not about.
import { describe, expect, test } from "vitest";
import { accused, checkReadme, decided, JOBS, table } from "../../testing/readme.ts";

test("a column is not placed under a neighbour of the subject that its header names", async () => {
  const times = { alpha: [50.2, 17.4, 74.3, 23.1], beta: [61.7, 33.2, 113.4, 29.9], gamma: [48.3, 48.1, 116.2, 32.1] };
  const cases = ["hit", "miss", "insert", "delete"];
  const rows = Object.entries(times).flatMap(([name, all]) => all.map((ns, i) => `${name},${cases[i]},${ns}`));
  const files = { "results.csv": `library,benchmark,time_ns\n${rows.join("\n")}\n` };
  // Gamma's column has Beta's figures.
  const copied = cases.map((name, i) => `${name};${times.alpha[i]};${times.beta[i]}`);
  const claims = await checkReadme(table("Case;Alpha;Gamma", ...copied), files);
  const passed = claims.filter(({ verdict }) => verdict === "reproduced").map(({ figure }) => figure);
  expect(passed).toEqual(times.alpha);
});

test("a time of few digits is no copy of a bare count", async () => {
  const page = table("Metric;Value", "Epochs;3", "Examples;12", "Layers;8", "Batch;4", "Loss;6.1");
  const stages = table("Stage;p50;p95", "Clean;~3 ms;~6 ms", "Extract;~4 ms;~12 ms", "Redact;~3 ms;~8 ms");
  expect(await decided(stages, { "docs/results.md": page })).toEqual([]);
});

test("an accuracy is no ratio of the column beside it", async () => {
  // 66.8 / 68.4 happens to be 97.7%.
  const rows = table("Model;Accuracy;Decode", "one;100%;66.8 tok/s", "two;97.7%;68.4 tok/s", "three;100%;55.0 tok/s");
  expect(await decided(rows)).toEqual([]);
});

describe("a table of a port and its original", () => {
  const withCell = (cell) =>
    table(
      "Job;Port (ms);Original (ms)",
      "ledger;14.21;388.4",
      "receipt;6.712;171.3",
      `invoice;${cell};310.2`,
      "parcel;41.37;512.6",
    );

  test("has a wrong cell accused", async () => {
    expect(await accused(withCell("71.48"), JOBS)).toEqual([71.48]);
  });

  test("has it left open where a row that fits its words as well gives it", async () => {
    const rerun = { "results/rerun.csv": "job,impl,mean_ms\ninvoice,port,71.48\n" };
    expect(await accused(withCell("71.48"), { ...JOBS, ...rerun })).toEqual([]);
  });
});

test("a dot may part the thousands", async () => {
  const files = {
    "results.csv": "library,ops_per_sec,memory_mb\nAlpha,912,41.7\nBeta,12480,88.3\nGamma,655,19.2\nDelta,738,27.9\n",
  };
  const rows = table(
    "Library;ops/s;Memory (MB)",
    "Alpha;912;41.7",
    "Beta;12.480;88.3",
    "Gamma;655;19.2",
    "Delta;738;27.9",
  );
  expect(await decided(rows, files)).toContain("912 reproduced");
  expect(await accused(rows, files)).toEqual([]);
});

describe("a range with one row inside it, far from its top", () => {
  const claim = "Alpha starts 2x to 3x faster than Beta.";

  test("falls short of a data file", async () => {
    // 59 / 27 = 2.19, which is over a fifth below 3.
    expect(await accused(claim, { "results.csv": "tool,startup_ms\nAlpha,27\nBeta,59\n" })).toEqual([2]);
  });

  test("is left open by a page", async () => {
    const [result] = await checkReadme(claim, { "RESULTS.md": table("Tool;Startup (ms)", "Alpha;27", "Beta;59") });
    expect(result.verdict).toBe("unclear");
  });
});

test("a G before a rate is a thousand million", async () => {
  const files = { "results.csv": "library,ops_per_sec\nAlpha,1240000000\nBeta,310000000\n" };
  expect(await decided("Alpha reaches 1.24G ops/s.", files)).toEqual(["1240000000 reproduced"]);
});
