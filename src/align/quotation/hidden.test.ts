// Figures that a heading, a table's shape or their markup might hide.
import { describe, expect, test } from "vitest";
import { accused, decided, JOBS, table } from "../../testing/readme.ts";

test("under a heading of goals, a figure that nobody would choose is still quoted", async () => {
  expect(await decided("## Goals\n\nThe ledger job of the port is at 14.21 ms.", JOBS)).toEqual(["14.21 reproduced"]);
  expect(await decided("## Goals\n\nThe ledger job of the port is at 14 ms.", JOBS)).toEqual([]);
});

test("a heading with the word plans need not be of prices", async () => {
  const files = { "results/t.csv": "lib,time_ms\nAlpha,12.5\nBeta,50.0\n" };
  const claim = "Alpha is 6x faster than Beta.";
  expect(await accused(`## Speed of cached query plans\n\n${claim}`, files)).toEqual([6]);
  expect(await accused(`## Plans\n\n${claim}`, files)).toEqual([]);
});

test("beside a column of targets, what was achieved is checked", async () => {
  const files = { "results/t.csv": "lib,p99_latency_ms,memory_mb\nAlpha,12.53,104.2\n" };
  const text = table("Metric;Target;Achieved", "p99 latency;20 ms;12.53 ms", "Memory;200 MB;64.2 MB");
  expect(await decided(text, files)).toEqual(["12.53 reproduced", "64.2 not-reproduced"]);
});

describe("a number in backticks", () => {
  test("is a figure where it fills a cell", async () => {
    // 1 − 1,422 / 2,832 = 49.8% and 1 − 2,127 / 4,211 = 49.5%.
    const text = table("Input (11 KB);Before;After;Saved", "log;`2,832`;`1,422`;49.8%", "dump;`4,211`;`2,127`;49.5%");
    expect(await decided(text)).toEqual(["49.8 reproduced", "49.5 reproduced"]);
  });

  test("may open a range", async () => {
    const files = { "results/t.csv": "lib,job,time_ms\nAlpha,a,37\nAlpha,b,93\n" };
    expect(await decided("Alpha takes `37`–`93` ms.", files)).toEqual(["37 reproduced"]);
  });
});

test("a label may write a name's words as one, or cut one short", async () => {
  const files = { "results/t.csv": "case,time_ms\nstoreapi,14.21\nseq_scan,6.712\nother,93.05\n" };
  expect(await decided("The Store API settles to 14.21 ms.", files)).toEqual(["14.21 reproduced"]);
  expect(await decided("A sequential pass settles to 6.712 ms.", files)).toEqual(["6.712 reproduced"]);
});

test("a range of rates must come near its top", async () => {
  const files = { "results/t.csv": "lib,job,throughput_mb_s\nAlpha,a,132\nAlpha,b,346\n" };
  expect(await decided("Alpha reaches 132–346 MB/s.", files)).toEqual(["132 reproduced"]);
  expect(await accused("Alpha reaches 132–520 MB/s.", files)).toEqual([132]);
});

test("a rank at high loads has to hold in the upper half of them", async () => {
  const rates = (alpha) =>
    `lib,concurrency,rps\n${[1, 8, 64, 256].map((load, i) => `Alpha,${load},${alpha[i]}\nBeta,${load},500`).join("\n")}\n`;
  const text = "Alpha is faster than Beta at high concurrency.";
  expect(await decided(text, { "results/t.csv": rates([100, 200, 700, 900]) })).toEqual(["null reproduced"]);
  expect(await decided(text, { "results/t.csv": rates([100, 200, 300, 900]) })).toEqual([]);
});

test("words for the writer's own machine pick no rows", async () => {
  const files = { "results/t.csv": "lib,time_ms\nAlpha,12.5\nBeta,50.0\n" };
  expect(await decided("Alpha is 4x faster than Beta in this environment.", files)).toEqual(["4 reproduced"]);
});

describe("output that no reader knows", () => {
  const output = "```\n$ ./alpha --sum\nsum finished in 509.286875ms, with no overflow\n```";
  test("bears out the prose that quotes it", async () => {
    expect(await decided(`The sum takes 509.29 ms.\n\n${output}`)).toEqual(["509.29 reproduced"]);
  });

  test("does not vouch for itself, or for a copy", async () => {
    expect(await decided(`${output}\n\n${output}`)).toEqual([]);
  });
});
