// True figures that some rows seem to contradict.
import { describe, expect, test } from "vitest";
import { accused, decided, table } from "../testing/readme.ts";

const CSV = { "results/t.csv": "lib,time_ms\nAlpha,12.5\nBeta,50.0\n" };

describe("a sentence is not accused", () => {
  test("though the same one is with no such sign", async () => {
    expect(await accused("Alpha is 6.5x faster than Beta.", CSV)).toEqual([6.5]);
  });

  test.each([
    ["under a release's heading", "## What's new in v0.4.0\n\nAlpha is 6.5x faster than Beta."],
    ["where it names a release", "Alpha is 6.5x faster than Beta since v0.4.0."],
    ["for a rival's value after a possessive", "Alpha takes 12.5 ms, beating Beta's 50.0 ms."],
    ["for a pair in brackets that is of something else", "Alpha is 4x faster at the same score (0.869 vs 0.860)."],
  ])("%s", async (_, text) => {
    expect(await accused(text, CSV)).toEqual([]);
  });

  test("where the results page has its value in a range or in prose", async () => {
    const page = (note) => ({ "RESULTS.md": `${table("Library;Time (ms)", "Alpha;12.5", "Beta;50.0")}\n\n${note}\n` });
    expect(await accused("Alpha takes 8.58 ms.", page("Alpha ran twice."))).toEqual([8.58]);
    expect(await accused("Alpha takes 8.58 ms.", page("Once warm, it ran in 8.58 to 9.10 of them."))).toEqual([]);
  });
});

describe("a table is not accused", () => {
  const sizes = ["a,1239.1,2553", "b,49.7,1451", "c,43.3,4806", "d,812.4,12834", "e,163.7,20194"];
  const files = { "results/t.csv": `case,alpha_ms,beta_ms\n${sizes.join("\n")}\n` };

  test("for zeros that pad figures of two significant digits", async () => {
    const rows = ["a;1200.0;2600.0", "b;50.0;1500.0", "c;43.0;4800.0", "d;810.0;13000.0", "e;160.0;20000.0"];
    const verdicts = await decided(table("Case;Alpha (ms);Beta (ms)", ...rows), files);
    expect(verdicts.filter((verdict) => verdict.endsWith(" reproduced"))).toHaveLength(10);
  });

  test("where another column of the source gives the whole of one of its own", async () => {
    const csv = "lib,max_s,total_s,rps\nAlpha,0.364,0.372,27.31\nBeta,1.121,1.124,8.912\nGamma,2.101,2.103,4.761\n";
    const rows = ["Alpha;0.37s;27.31", "Beta;1.12s;8.912", "Gamma;2.10s;4.761"];
    expect(await accused(table("Server;Durée;RPS", ...rows), { "results/t.csv": csv })).toEqual([]);
  });
});

test("a page's copy of a table does not bear out what a data file contradicts", async () => {
  const copy = table("Input;Alpha;Beta", "small;14.21 ms;388.4 ms", "large;93.05 ms;610.2 ms");
  const csv = "lib,input,time_ms\nAlpha,small,19.3\nBeta,small,401.7\nAlpha,large,120.8\nBeta,large,655.9\n";
  expect(await decided(copy, { "benchmarks/README.md": copy })).toContain("14.21 reproduced");
  expect(await decided(copy, { "benchmarks/README.md": copy, "benchmarks/t.csv": csv })).not.toContain(
    "14.21 reproduced",
  );
});

test("a table is not aligned with the rows of another size than its header gives", async () => {
  const rows = ["byte,27,1346.4,41.27", "byte,30,1479.5,38.09", "long,27,1446.4,97.31", "long,30,1612.8,105.7"];
  const files = { "results/t.csv": `type,length,stock_ns,alpha_ns\n${rows.join("\n")}\n` };
  const page = (length) =>
    table(`Type;Theirs (${length});Ours (${length})`, "byte;1,479.5 ns;38.09 ns", "long;1,612.8 ns;105.7 ns");
  expect(await decided(page(30), files)).toContain("1479.5 reproduced");
  expect(await decided(page(27), files)).not.toContain("1479.5 reproduced");
});

test("what a reader is asked to need is no claim", async () => {
  expect(await accused("Need <5 ms latency from Alpha", CSV)).toEqual([]);
  expect(await accused("Need speed? Alpha takes 5 ms.", CSV)).toEqual([5]);
});

test("an overhead in percent makes no load test of an experiment", async () => {
  const files = { "results/t.csv": "lib,images_per_sec,overhead_percent\nAlpha,8510,9.5\nBeta,4255,14.8\n" };
  expect(await decided("Alpha has 2x the throughput of Beta.", files)).toEqual(["2 reproduced"]);
});

test("queries that ran one at a time need no concurrency", async () => {
  // 4,000 × 0.25 ms = 1 and 2,000 × 0.5 ms = 1. With 4 ms and 8 ms, sixteen ran at once.
  const run = (rate, alpha, beta) => ({
    "results/t.csv": `lib,${rate},p50_ms\nAlpha,4000,${alpha}\nBeta,2000,${beta}\n`,
  });
  const text = "Alpha has 2x the throughput of Beta.";
  expect(await decided(text, run("qps", 0.25, 0.5))).toEqual(["2 reproduced"]);
  expect(await decided(text, run("qps", 4, 8))).toEqual(["2 unstated"]);
  expect(await decided(text, run("rps", 0.25, 0.5))).toEqual(["2 unstated"]);
});

test("a rank in one metric is not held to every column of times", async () => {
  const rows = table(
    "Queue;Time to send;Time to drain",
    "Alpha;5.65 s;612 s",
    "Beta;7.04 s;240 s",
    "Gamma;7.29 s;971 s",
  );
  expect(await accused(`${rows}\n\nAlpha is the fastest.`)).toEqual([null]);
  expect(await accused(`${rows}\n\nAlpha has the lowest latency.`)).toEqual([]);
});

test("a headline does not pass on the rows that a table further down picks", async () => {
  const jobs = ["read,10.3,52.1", "write,20.7,165.4", "scan,31.9,191.6", "merge,77.1,92.5"];
  const files = { "results/t.csv": `job,alpha_ms,beta_ms\n${jobs.join("\n")}\n` };
  // The first three rows give 5.06x to 7.99x, and the last 1.2x.
  const picked = table("Job;Alpha;Beta", "read;10.3 ms;52.1 ms", "write;20.7 ms;165.4 ms", "scan;31.9 ms;191.6 ms");
  const claim = "Alpha is 5-8x faster than Beta.";
  expect(await decided(`## Results\n\n${claim}\n\n${picked}`, files)).toContain("5 reproduced");
  expect(await decided(`${claim}\n\n## Results\n\n${picked}`, files)).not.toContain("5 reproduced");
});
