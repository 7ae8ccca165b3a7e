import { describe, expect, test } from "vitest";
import { accused, decided } from "../../testing/readme.ts";

// 50.5 / 12.5 = 4.04.
const claim = (figure) => `Alpha is ${figure}x faster than Beta.`;

describe.each([
  ["a label and a time", "Alpha: 12.5 ms\nBeta: 50.5 ms\n"],
  ["a label and a rate", "Alpha: 50,500 ops/s\nBeta: 12,500 ops/s\n"],
  ["keys and values", "lib=Alpha mean_ms=12.5\nlib=Beta mean_ms=50.5\n"],
])("lines of %s", (_, text) => {
  const files = { "results/run.txt": text };

  test("are the rows of a table", async () => {
    expect(await decided(claim(4.04), files)).toEqual(["4.04 reproduced"]);
    expect(await accused(claim(9), files)).toEqual([9]);
  });
});

test.each([
  ["a file that does not speak of results", "notes.txt", "Alpha: 12.5 ms\nBeta: 50.5 ms\n"],
  ["a chart of bars", "results/run.txt", "Alpha █ 12.5 ms\nBeta ████  50.5 ms\nGamma ██████  75.5 ms\n"],
  ["round settings", "results/run.txt", "Alpha: 10 ms\nBeta: 40 ms\n"],
  ["a label that comes twice", "results/run.txt", "Alpha: 12.5 ms\nBeta: 50.5 ms\nAlpha: 5.61 ms\n"],
  ["pairs with words beside them", "results/run.txt", "cold lib=Alpha mean_ms=12.5\nwarm lib=Beta mean_ms=50.5\n"],
])("%s makes no table", async (_, path, text) => {
  expect(await decided(claim(9), { [path]: text })).toEqual([]);
});

test("two lists with titles are not repeats of each other", async () => {
  const list = (title, alpha, beta) => `${title}\n======\nAlpha: ${alpha} ms\nBeta: ${beta} ms\n`;
  const files = { "results/run.txt": `${list("Parsing", 12.5, 50.5)}\n${list("Writing", 30.5, 61.5)}` };
  expect(await decided("Alpha is 4.04x faster than Beta at parsing.", files)).toEqual(["4.04 reproduced"]);
  // The means of both lists give 56 / 21.5 = 2.6.
  expect(await decided(claim(2.6), files)).not.toContain("2.6 reproduced");
});

describe("lines of keys and values", () => {
  test.each([
    ["a name in front", "Alpha runs=5 mean_ms=12.5\nBeta runs=5 mean_ms=50.5\n"],
    ["a unit after a space", "lib=Alpha mean= 12.5 ms\nlib=Beta  mean= 50.5 ms\n"],
    ["a remark in brackets", "lib=Alpha mean_ms=12.5 (best of 5)\nlib=Beta mean_ms=50.5 (best of 5)\n"],
  ])("may have %s", async (_, text) => {
    expect(await decided(claim(4.04), { "results/run.txt": text })).toEqual(["4.04 reproduced"]);
  });

  test.each([
    ["titles", "== parse ==\nlib=Alpha ms=12.5\nlib=Beta ms=50.5\n== render ==\nlib=Alpha ms=20.5\nlib=Beta ms=41.0\n"],
    ["groups", "parse:\n  lib=Alpha ms=12.5\n  lib=Beta ms=50.5\nrender:\n  lib=Alpha ms=20.5\n  lib=Beta ms=41.0\n"],
  ])("are told apart by their %s", async (_, text) => {
    // 41.0 / 20.5 = 2.
    const files = { "results/run.txt": text };
    expect(await decided("Alpha is 4.04x faster than Beta on parse.", files)).toEqual(["4.04 reproduced"]);
    expect(await accused("Alpha is 4.04x faster than Beta on render.", files)).toEqual([4.04]);
  });

  test("are no table in a log of events", async () => {
    const text = "12:00:01 lib=Alpha mean_ms=12.5\n12:00:02 lib=Beta mean_ms=50.5\n";
    expect(await decided(claim(4.04), { "results/run.txt": text })).toEqual([]);
  });
});
