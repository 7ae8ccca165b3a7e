// The ways in which people write a table's cells, and the rows that they are copies of.
import { describe, expect, test } from "vitest";
import { accused, decided, table } from "../testing/readme.ts";

const RATES = {
  "results/t.csv": "job,alpha_ops_per_sec,beta_ops_per_sec\nread,48213,17405\nwrite,9127,6338\nscan,731.4,265.9\n",
};

describe("a cell with a second figure", () => {
  test.each([
    ["after a comma", (ours) => `${ours} ops/s, 0 allocs`],
    ["as a remark", (ours, ratio) => `${ours} ✅ ${ratio}x faster`],
  ])("%s is aligned by its first", async (_, cell) => {
    // 48213 / 17405 = 2.8, 9127 / 6338 = 1.4 and 731.4 / 265.9 = 2.8.
    const rows = (write) =>
      table(
        "Job;Ours;Theirs",
        `a;${cell("48,213", 2.8)};17,405 ops/s`,
        `b;${cell(write, 1.4)};6,338 ops/s`,
        `c;${cell("731.4", 2.8)};265.9 ops/s`,
      );
    expect(await accused(rows("9,127"), RATES)).toEqual([]);
    expect(await accused(rows("9,827"), RATES)).toEqual([9827]);
  });

  test('after "vs" is two cells', async () => {
    const rows = table("Job;Details", "a;48,213 vs 17,405", "b;9,127 vs 5,338", "c;731.4 vs 265.9");
    expect(await accused(rows, RATES)).toEqual([5338]);
  });
});

test("bare figures may be in the file's own unit", async () => {
  const files = { "results/t.csv": "link,mode,gbps\na,tx,93.17\na,rx,88.42\nb,tx,41.96\nb,rx,37.55\n" };
  const rows = table("Link;Out;In", "copper;93.2;88.4", "radio;42.0;37.6");
  expect(await decided(rows, files)).toEqual([93.2, 88.4, 42, 37.6].map((one) => `${one} reproduced`));
});

test("a pasted table may number its runs", async () => {
  // The means are 612 / 3 = 204 and 1,269 / 3 = 423.
  const lines = [
    "lib   | 1     | 2     | 3     | avg",
    "alpha | 201ms | 207ms | 204ms | 204ms",
    "beta  | 420ms | 431ms | 418ms | 423ms",
  ];
  expect(await decided(["```", ...lines, "```"].join("\n"))).toEqual(["204 reproduced", "423 reproduced"]);
});

describe("a cell is not accused", () => {
  const sizes = ["Linux;7.52 MB", "macOS;3.41 MB", "Windows;8.47 MB", "FreeBSD;6.93 MB"];
  const files = { "RESULTS.md": table("Target;Size", ...sizes, "WASM;148 KB") };

  test("though it is where one row of the source is its own", async () => {
    expect(await accused(table("Target;Size", ...sizes, "WASM;55 KB"), files)).toEqual([55]);
  });

  test("where another row of its table has that source", async () => {
    expect(await accused(table("Target;Size", ...sizes, "WASM;148 KB", "WASM (gzipped);55 KB"), files)).toEqual([]);
  });

  test("where a page has other figures for its whole column", async () => {
    const rows = (...ours) =>
      table(
        "Job;Beta;Alpha",
        ...["Read;542 ms", "Write;371 ms", "Scan;156 ms"].map((row, i) => `${row};${ours[i]} ms`),
      );
    expect(await accused(rows(54.9, 19.4, 8.5), { "RESULTS.md": rows(68.2, 22.8, 8.7) })).toEqual([]);
    expect(await accused(rows(68.2, 22.8, 6.5), { "RESULTS.md": rows(68.2, 22.8, 8.7) })).toEqual([6.5]);
  });
});
